draw:
  - rect: "linear-gradient(#12889a, deep)"
  - for: n in range(10)
    path: M 0 50 Q 8 0 16 50 T 32 50 T 48 50 T 64 50 T 80 50 T 96 50
    view_box: 0 0 96 100
    stroke: white / 20%
    stroke_width: 0.7mm
    x: -4mm
    right: -4mm
    y: "{{ n * 9 }}mm"
    height: 7mm
  - {circle: sand, stroke: sun, stroke_width: 1.2mm, size: 36mm, x: center, y: 16mm}
  - {icon: game/crab, color: coral, size: 25mm, x: center, y: 21mm}
  - {text: "{{ game.title }}", font: display, bold: true, size: 21pt, min_size: 9pt, case: upper, line_height: 1, align: center, valign: middle, balance: true, color: white, keywords: false, x: 6mm, right: 6mm, y: 56mm, height: 20mm}
