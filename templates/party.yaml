# Party: large bold words on one bright colour.
extends: design-parts
theme:
  colors: {accent: "#c2185b"}
  fonts: {display: Source Sans 3}
let:
  lead_color: "on {{ tint }}"
  line_color: "on {{ tint }}"
  # A name alone is printed once, in the middle, with no window round it.
  has_window: "{{ (picture or design.icon or design.sign or design.has_ornament) and true }}"
  heading: "{{ title if has_window or emblem != title }}"

draw:
  - rect: "{{ tint }}"
  - {circle: black / 12%, x: 45%, y: 62%, width: 85%, height: 61%}
  - column:
      - if: has_header
        row:
          - {use: cost, fill: white, color: "{{ deep }}", radius: "{{ round }}"}
          - column:
              - text: "{{ heading }}"
                style: heading
                size: "{{ large_title_size }}"
                wrap_size: 14pt
                line_height: 0.98
              - {text: "{{ kinds }}", style: kinds, size: "{{ kinds_size }}"}
            grow: 1
          - {use: lone-stat, fill: white, color: "{{ deep }}", radius: "{{ round }}"}
        gap: 2mm
        valign: middle
      - {use: window, fill: white, radius: "{{ curve }}"}
      - {use: stat-rows, with: {paper: white}}
      - {use: words, style: {bold: "{{ size > 11 }}"}}
      - {use: stats, with: {corners: 3mm, edge: white}}
      - use: footer
    color: "on {{ tint }}"
    padding: "{{ edge_margin }}"
    gap: "{{ spacing }}"
    style: {markup: tags}
