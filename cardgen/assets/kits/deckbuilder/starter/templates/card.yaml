extends: envelope

let:
  tint: "{{ {'treasure': '#8f5a08', 'action': '#1f4788', 'victory': '#25683f'}[type] }}"

draw:
  - {text: "{{ name }}", font: display, bold: true, size: 12.5pt, max_lines: 1, valign: middle, color: "{{ tint }}", x: 17mm, right: 5mm, y: 5mm, height: 6.5mm}
  - {text: "{{ type }}", size: 9pt, case: small-caps, tracking: 0.1, x: 17mm, y: 11mm}
  - box:
      - {circle: "#f3c64f", stroke: "#8f5a08", stroke_width: 0.4mm}
      - {text: "{{ cost }}", size: 17pt, bold: true, features: lnum, align: center, valign: middle}
    x: 5.3mm
    y: 5.3mm
    width: 9.6mm
    height: 9.6mm

  # A postage stamp. A dotted line in the paper's colour makes its perforations.
  - box:
      - {rect: "{{ tint }} 28%", stroke: paper, stroke_width: 1.6mm, dash: 0.01mm 2.49mm, cap: round}
      - {rect: "linear-gradient({{ tint }}, white 30% on {{ tint }} 100%)", x: 2.4mm, y: 2.4mm, right: 2.4mm, bottom: 2.4mm}
      - {icon: "{{ art }}", size: 25mm, color: paper}
    x: center
    y: 17.5mm
    width: 50mm
    height: 35mm

  - column:
      - {text: "{{ text }}", size: 12pt, min_size: 8.5pt, markup: rich, features: lnum, line_height: 1.05, align: center, valign: middle, balance: true, grow: 1}
      - {line: "{{ tint }} 50%", dash: 1mm 1mm}
      - {text: "{{ flavor }}", size: 8.5pt, italic: true, line_height: 1.05, align: center, balance: true, quotes: curly, color: "#595244"}
      - {if: start, text: "Each player starts with {{ start }}", size: 8pt, bold: true, features: lnum, align: center, color: "{{ tint }}"}
    x: 6mm
    right: 6mm
    y: 54mm
    bottom: 5mm
    gap: 1mm
