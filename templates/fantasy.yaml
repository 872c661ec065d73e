# Fantasy: parchment plates with gold edges, in a dark frame of the card's colour.
extends: design-parts
theme:
  colors: {accent: "#7a2a22", parchment: "#f6ecd3", gold: "#d9b45f"}
  fonts: {display: Cinzel, text: Alegreya}
let:
  lead_color: "black 25% on {{ deep }}"
  line_color: gold

draw:
  - rect: "linear-gradient(160deg, black 25% on {{ tint }}, black 65% on {{ tint }})"
  - {rect: none, x: 2.2mm, y: 2.2mm, right: 2.2mm, bottom: 2.2mm, stroke: gold, radius: 2mm}
  - column:
      - if: has_header
        row:
          - {use: cost, radius: "{{ round }}", stroke: gold, stroke_width: 1.2pt}
          - column:
              - {text: "{{ title }}", style: heading, size: "{{ small_title_size }}", wrap_size: 9pt}
              - text: "{{ kinds }}"
                if: not has_window
                italic: true
                size: "{{ kinds_size }}"
                min_size: 5pt
                line_height: 1
            style: {align: center, color: "{{ lead_color }}"}
            fill: parchment
            stroke: gold
            stroke_width: 1pt
            radius: "{{ curve }}"
            padding: 0.6mm 1.6mm
            valign: middle
            grow: 1
          - {use: lone-stat, radius: 1mm 1mm 4mm 4mm, stroke: gold, stroke_width: 1.2pt}
        min_height: "{{ header_height }}"
        gap: 1mm
      - use: window
        with: {ornament: gold}
        fill: "radial-gradient(white 25% on {{ deep }}, black 45% on {{ deep }})"
        color: parchment
        stroke: gold
        stroke_width: 1pt
        radius: "{{ curve }} {{ curve }} 0 0"
      - text: "{{ kinds }}"
        if: has_window and has_header
        style: kinds
        size: "{{ kinds_size }}"
        align: center
        color: parchment
      - {use: stat-rows, with: {paper: parchment}}
      - {use: words, fill: parchment, stroke: gold, stroke_width: 1pt, radius: 1mm, padding: "{{ inset }}"}
      - {use: stats, with: {corners: 1mm 1mm 4mm 4mm, edge: gold}}
      - {use: footer, color: parchment}
    padding: 3.5mm
    gap: "{{ spacing }}"
    style: {markup: tags}
