# A rosette on a gingham cloth.

draw:
  - rect: paper
  - box:
      - rect: accent
      - {for: n in range(6), rect: white / 10%, x: "{{ n * 10 + 0.25 }}mm", width: 5mm, y: 0, bottom: 0}
      - {for: n in range(8), rect: white / 10%, y: "{{ n * 10 + 3 }}mm", height: 5mm, x: 0, right: 0}
    x: 4mm
    y: 4mm
    right: 4mm
    bottom: 4mm
    radius: 2mm
    clip: true
  - {path: M 25 0 L 0 88 L 20 80 L 32 100 L 50 30 L 68 100 L 80 80 L 100 88 L 75 0 Z, fill: "#b81d2c", stroke: paper, x: 15mm, right: 15mm, y: 46mm, height: 32mm}
  - box:
      - {star: straw, points: 24, inner: 86%, radius: 0.6mm}
      - {circle: paper, size: 37mm, stroke: accent, stroke_width: 1pt}
      - {icon: watering-can, size: 10mm, x: center, y: 8mm, color: accent}
      - {text: "{{ game.title }}", x: 9mm, right: 9mm, y: 19mm, height: 15mm, font: display, bold: true, size: 17pt, min_size: 7pt, line_height: 0.95, align: center, valign: middle, color: accent}
    x: center
    y: 14mm
    width: 47mm
    height: 47mm
