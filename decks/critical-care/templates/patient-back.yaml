extends: parts

let:
  tint: patient
  has_portrait: "{{ art is matching('^portraits/') }}"

draw:
  - column:
      - row:
          - box:
              - {image: "{{ art }}", x: center, y: -0.4mm, width: 25mm, height: 15mm}
            if: has_portrait
            width: 11mm
            height: 11mm
            radius: 50%
            clip: true
          - {use: portrait, if: not has_portrait, with: {picture: "{{ art }}"}, width: 11mm, height: 11mm}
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
