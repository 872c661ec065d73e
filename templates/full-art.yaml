# Full art: the picture fills the card, and the words lie over it on dark glass.
extends: design-parts
theme:
  colors: {accent: "#4a3a8c", glass: "#10141c"}
let:
  is_backdrop: "{{ picture_fit == 'cover' }}"
  lead_color: "{{ tint }} 30%"
  line_color: white / 40%

draw:
  - rect: "linear-gradient(200deg, white 12% on {{ tint }}, black 70% on {{ tint }})"
  - {image: "{{ picture }}", if: is_backdrop, placeholder: true, fit: cover, focus: 50% 40%}
  - column:
      - if: has_header
        row:
          - {use: cost, radius: "{{ round }}", stroke: white, stroke_width: 1pt}
          - column:
              - {text: "{{ title }}", style: heading, size: "{{ title_size }}", case: upper}
              - {text: "{{ kinds }}", style: kinds, size: "{{ kinds_size }}", color: "{{ lead_color }}"}
            grow: 1
          - {use: lone-stat, stroke: white, stroke_width: 1pt}
        fill: glass / 72%
        padding: "3.4mm 3.6mm {{ spacing }}"
        gap: 2mm
        valign: middle
      - {use: window, with: {shows_art: "{{ not is_backdrop }}"}, color: white, grow: 1}
      - if: has_words or stats or footer or kinds and not has_header
        column:
          - {use: stat-rows, with: {paper: white}}
          - {use: words, with: {fills: "{{ not has_window }}"}}
          - {use: stats, with: {edge: white}}
          - use: footer
        fill: glass / 78%
        padding: "{{ 0.7 if is_dense else 2.4 * zoom if has_header else 4 }}mm {{ 3.4 if is_dense else 4.2 }}mm 3.6mm"
        gap: "{{ spacing }}"
        height: "{{ '0' if not has_window or stat_layout == 'rows' }}"
        grow: "{{ 1.5 if not has_window or stat_layout == 'rows' }}"
    color: white
    style: {markup: tags}
