# A seed packet. The vegetable grows with its rank.

let:
  tint: "{{ suit.color }}"

draw:
  - rect: paper
  - box:
      - rect: "{{ tint }} 12% on paper"
      - {star: "{{ tint }} 22% on paper", points: 16, inner: 55%, size: 62mm}
      - {circle: paper, size: 35mm, stroke: "{{ tint }}", stroke_width: 0.6pt}
      - {icon: "{{ suit.icon }}", size: "{{ [11 + rank * 1.7, 32] | min }}mm", color: "{{ tint }}"}
    x: 14mm
    right: 4.5mm
    y: 4.5mm
    height: 49mm
    radius: 22mm 22mm 0 0
    clip: true
    stroke: "{{ tint }}"
    stroke_width: 1.2pt

  - box:
      - {text: "{{ name }}", font: display, bold: true, size: 13pt, min_size: 9pt, max_lines: 1, align: center, valign: middle, color: paper}
    fill: "{{ tint }}"
    x: 4.5mm
    right: 4.5mm
    y: 53mm
    height: 8.5mm
    padding: 0 2mm
    radius: 1.2mm

  - {text: "{{ text }}", x: 6mm, right: 6mm, y: 62.5mm, height: 13.5mm, size: 10.5pt, line_height: 1.05, align: center, valign: middle, balance: true}
  - if: not text
    row: [{for: n in range(3), icon: "{{ suit.icon }}", size: 6mm}]
    color: "{{ tint }} 45% on paper"
    gap: 3mm
    align: center
    x: 6mm
    right: 6mm
    y: 67mm

  # The corner indexes.
  - column:
      - {text: "{{ rank }}", font: display, bold: true, size: 23pt, max_lines: 1, line_height: 1, features: lnum, underline: "{{ rank in [6, 9] }}", width: 9.5mm, align: center}
      - {icon: "{{ suit.icon }}", size: 7.5mm}
      - {if: badge, icon: "{{ badge }}", size: 6mm, color: ink, space: 2mm}
    color: "{{ tint }}"
    x: 3.5mm
    y: 4mm
    width: 9.5mm
    align: center
  - row:
      - {text: "{{ rank }}", font: display, bold: true, size: 16pt, line_height: 1, features: lnum, underline: "{{ rank in [6, 9] }}"}
      - {icon: "{{ suit.icon }}", size: 5.5mm}
    color: "{{ tint }}"
    right: 4.5mm
    bottom: 4.5mm
    width: 15mm
    height: 7mm
    gap: 1mm
    valign: middle
    rotate: 180
  - {line: "{{ tint }}", x: 6mm, right: 19mm, bottom: 7.5mm, height: 1mm, stroke_width: 1.4pt, dash: 0.01pt 4pt, cap: round}
