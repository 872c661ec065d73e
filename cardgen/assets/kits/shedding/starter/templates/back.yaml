# A map of the four lines, behind a station sign.

draw:
  - rect: accent
  - box:
      - for: route in [['#4aa3e0', 0], ['#5dbb73', 1], ['#b08be0', 2], ['#f0705a', 3]]
        path: M {{ 6 + route[1] * 5 }} 0 V {{ 22 - route[1] * 2 }} L {{ 34 + route[1] * 5 }} {{ 64 - route[1] * 2 }} V 80
        view_box: 0 0 55 80
        stroke: "{{ route[0] }}"
        stroke_width: 2mm
      - {rect: ticket, x: 3mm, y: 7mm, width: 21mm, height: 4mm, radius: 2mm}
      - {rect: ticket, right: 3mm, bottom: 7mm, width: 21mm, height: 4mm, radius: 2mm}
    x: 4.25mm
    right: 4.25mm
    y: 4.45mm
    bottom: 4.45mm
    clip: true
    radius: 2mm
    stroke: brass
    stroke_width: 1pt
  - column:
      - {icon: steam-locomotive, size: 15mm}
      - {text: "{{ game.title }}", font: display, bold: true, case: upper, size: 15pt, min_size: 7pt, max_lines: 2, line_height: 1, align: center}
    color: accent
    fill: ticket
    stroke: brass
    stroke_width: 1.2mm
    radius: 5mm
    padding: 2mm 3mm
    valign: middle
    x: 9mm
    right: 9mm
    y: center
    height: 33mm
