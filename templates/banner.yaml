# Banner: the title on a band of the card's colour, above white panels.
extends: design-parts
theme:
  colors: {accent: "#1d4f73"}

draw:
  - rect: "{{ tint }} 13%"
  - column:
      - row:
          - {use: cost, fill: white, color: "{{ deep }}", radius: 3mm}
          - column:
              - {text: "{{ title }}", style: heading, size: "{{ title_size }}"}
              - {text: "{{ kinds }}", if: has_header, style: kinds, size: "{{ kinds_size }}"}
            grow: 1
            gap: 0.4mm
          - {use: lone-stat, fill: white, color: "{{ deep }}", radius: 3mm}
        fill: "{{ tint }}"
        color: "on {{ tint }}"
        padding: "3.4mm 3.6mm {{ spacing }}"
        min_height: "{{ badge_size + 5 if has_header and not is_dense else 6 }}mm"
        gap: 2.2mm
        valign: middle
      - column:
          - {use: window, fill: "{{ tint }} 26%", radius: 2mm}
          - {use: stat-rows, with: {paper: white}}
          - {use: words, fill: white, radius: 2mm, padding: "{{ inset }}"}
          - use: stats
          - {use: footer, color: muted}
        height: 0
        grow: 1
        padding: "{{ spacing }} 3.4mm 3.4mm"
        gap: "{{ spacing }}"
    style: {markup: tags}
