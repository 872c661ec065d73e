extends: parts

let:
  tint: patient

draw:
  - column:
      - row:
          - {use: portrait, with: {picture: "{{ art }}"}, width: 11mm, height: 11mm}
          - column:
              - {text: "{{ name }}", style: title, max_lines: 1}
              - {text: "{{ role }}", style: label, max_lines: 1}
            grow: 1
            gap: 0.5mm
        fill: patient
        color: white
        padding: 4.2mm 4.2mm 2.5mm
        gap: 2mm
        valign: middle
      - column:
          - {text: "{{ story }}", size: 10.5pt, min_size: 8pt, line_height: 1.28, quotes: curly}
        fill: patient 8%
        grow: 1
        padding: 3.5mm 4.8mm 4.5mm
        valign: middle
