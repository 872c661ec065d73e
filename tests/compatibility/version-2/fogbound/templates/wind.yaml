draw:
  - rect: sand
  - box:
      - {circle: white 55% on sea, size: 27mm}
      - {icon: "{{ art }}", size: 19mm, color: accent}
    height: 38mm
    fill: linear-gradient(180deg, accent 55% on sea, sea)
  - box:
      - {circle: lamp, stroke: accent, stroke_width: 1pt}
      - {text: "{{ spaces }}", style: title, size: 15pt, color: accent, align: center, valign: middle}
    x: 3.2mm
    y: 3.2mm
    width: 9mm
    height: 9mm
  - column:
      - {text: "{{ name }}", style: title, size: 13pt, color: accent}
      - {line: lamp, stroke_width: 1pt}
      - {text: "{{ text }}", size: 9.5pt, line_height: 1.1, balance: true}
    x: 4mm
    right: 4mm
    y: 41mm
    bottom: 4mm
    gap: 1.4mm
    style: {align: center}
