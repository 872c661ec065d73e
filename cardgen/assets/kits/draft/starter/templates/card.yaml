# A seed packet, in the colour of the card's kind.
let:
  tint: "{{ type.color }}"

draw:
  - rect: cream
  - {rect: "{{ tint }}", y: 0, height: 14.5mm}
  - for: n in range(11)
    circle: "{{ tint }}"
    size: 7mm
    x: "{{ n * 7 - 6.75 }}mm"
    y: 10mm
  - box:
      - circle: cream
      - {text: "{{ points }}", size: 17pt, bold: true, align: center, valign: middle, color: "{{ tint }}"}
    x: 4mm
    y: 4mm
    width: 9.5mm
    height: 9.5mm
  - {text: "{{ name }}", font: display, bold: true, size: 17pt, max_lines: 1, valign: middle, color: white, x: 15.5mm, right: 4mm, y: 4mm, height: 9.5mm}

  - {star: "{{ tint }} 22%", points: 20, inner: 86%, radius: 1mm, size: 40mm, x: center, y: 18mm}
  - {circle: white, size: 31mm, x: center, y: 22.5mm}
  - {icon: "{{ art }}", size: 23mm, x: center, y: 26mm, color: "{{ tint }}"}
  - row:
      - {icon: "{{ type.icon }}", size: 4mm}
      - {text: "{{ type.label }}", size: 10pt, bold: true, case: upper, tracking: 0.1}
    fill: "{{ tint }}"
    color: white
    radius: 3mm
    gap: 1.5mm
    align: center
    valign: middle
    x: center
    y: 52.5mm
    width: 29mm
    height: 6mm

  - column:
      - {text: "{{ text }}", size: 10.5pt, min_size: 8pt, line_height: 1.08, align: center, valign: middle, balance: true, grow: 1}
      - {text: "{{ flavor }}", font: display, size: 9pt, italic: true, line_height: 1, align: center, balance: true, quotes: curly, color: "#63553c"}
      - {text: "{{ count }} in the deck", size: 7.5pt, bold: true, align: center, color: "{{ tint }}"}
    x: 5mm
    right: 5mm
    y: 60mm
    bottom: 4mm
    gap: 1mm
