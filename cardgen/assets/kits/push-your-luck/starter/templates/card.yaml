# A porthole above the sea bed. Points and danger run down the left, to show when cards overlap.

draw:
  - rect: "linear-gradient({{ type.color }}, deep 80%)"
  - {path: M 55 0 L 20 100 H 45 L 68 0 Z M 78 0 L 65 100 H 92 L 88 0 Z, fill: white / 6%, x: 0, right: 0, y: -4mm, height: 70mm}
  - for: bubble in [[54, 8, 3.4], [50, 5, 1.8], [56, 14, 1.6], [54, 50, 2.4], [9, 50, 3], [13, 46, 1.6]]
    circle: none
    stroke: "{{ type.glow }} / 50%"
    x: "{{ bubble[0] }}mm"
    y: "{{ bubble[1] }}mm"
    size: "{{ bubble[2] }}mm"
  - box:
      - {circle: "radial-gradient({{ type.color }}, deep 130%)", stroke: "{{ type.glow }}", stroke_width: 1pt}
      - {icon: "{{ picture }}", size: 28mm, color: "{{ type.glow }}"}
    x: 16mm
    y: 13mm
    width: 41mm
    height: 41mm

  - column:
      - if: points
        box:
          - circle: pearl
          - {text: "{{ points }}", bold: true, size: 20pt, align: center, valign: middle}
        width: 11mm
        height: 11mm
      - {for: n in range(danger), icon: general/alert, size: 10mm, color: alarm}
      - {if: text, icon: "{{ picture }}", size: 9mm, color: "{{ type.glow }}"}
    x: 4mm
    y: 4.5mm
    width: 11mm
    gap: 1mm
    align: center

  - {path: M 0 10 Q 15 -4 35 5 T 70 5 T 100 4 V 100 H 0 Z, fill: sand, x: -4mm, right: -4mm, y: 57mm, bottom: -4mm}
  - column:
      - {text: "{{ name }}", font: display, bold: true, size: 15pt, max_lines: 1, color: "{{ type.color }}"}
      - {text: "{{ text }}", size: 10.5pt, line_height: 1.05}
      - {text: "{{ flavor }}", size: 9.5pt, italic: true}
    style: {align: center, balance: true}
    x: 5mm
    right: 5mm
    y: 62mm
    bottom: 4.5mm
    gap: 1mm
    valign: middle
