# Clean: dark type on white, with the card's colour as an accent.
extends: design-parts
theme:
  colors: {accent: "#0b6e75"}
  fonts: {display: Source Sans 3}

draw:
  - rect: white
  - column:
      - if: has_header
        row:
          - use: cost
          - column:
              - {text: "{{ title }}", style: heading, size: "{{ title_size }}"}
              - {text: "{{ kinds }}", style: kinds, size: "{{ kinds_size }}", color: "{{ deep }}"}
            grow: 1
          - {use: lone-stat, fill: "{{ tint }} 15%", color: "{{ deep }}"}
        min_height: "{{ header_height }}"
        gap: 2mm
        valign: middle
      - {rect: "{{ tint }}", height: 0.8mm, radius: 0.4mm}
      - {use: window, fill: "{{ tint }} 10%", radius: 2mm}
      - use: stat-rows
      - use: words
      - use: stats
      - {use: footer, color: muted}
    padding: "{{ edge_margin }}"
    gap: "{{ spacing }}"
    style: {markup: tags}
