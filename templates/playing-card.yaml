# Playing card: white, with an index in two corners, so that it reads either way up.
extends: design-parts
theme:
  colors: {accent: "#b21e2b"}
  fonts: {display: Alegreya, text: Alegreya}

components:
  index:
    draw:
      if: corner or design.suit
      row:
        - use: cost
          fill: none
          color: "{{ deep }}"
          style: {size: 30pt}
          width: "{{ badge_size * (0.8 if (corner or '') | length < 3 and (corner_label or '') | length < 7 else 1.4) }}mm"
          padding: 0
        - {icon: "{{ design.suit }}", if: design.suit, size: "{{ badge_size * 0.5 }}mm", color: "{{ deep }}"}
      valign: middle

draw:
  - rect: "#fffdf8"
  - column:
      - if: has_header
        row:
          - use: index
          - column:
              - {text: "{{ title }}", style: heading, size: "{{ title_size }}", case: small-caps}
              - {text: "{{ kinds }}", italic: true, size: "{{ kinds_size }}", min_size: 5pt, line_height: 1}
            style: {align: center, color: "{{ deep }}"}
            grow: 1
          - use: lone-stat
        gap: 1.5mm
        valign: middle
      - column:
          - use: window
          - use: stat-rows
          - use: words
          - use: stats
        stroke: "{{ tint }}"
        stroke_width: 0.9pt
        radius: "{{ curve }}"
        padding: "{{ inset }}"
        gap: "{{ spacing }}"
        height: 0
        grow: 1
      - row:
          - {use: footer, align: start, color: muted, grow: 1}
          - {use: index, if: not is_dense, rotate: 180}
        valign: bottom
    padding: 3.4mm
    gap: "{{ spacing }}"
    style: {markup: tags}
