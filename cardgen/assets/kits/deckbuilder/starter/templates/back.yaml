extends: envelope

draw:
  - {rect: "linear-gradient(#4a83c4, navy 70%)", x: 4.6mm, y: 4.6mm, right: 4.6mm, bottom: 4.6mm, radius: 0.8mm}
  - {icon: general/cloud, size: 12mm, x: 7mm, y: 7mm, color: white / 35%}
  - {icon: general/cloud, size: 9mm, right: 7mm, y: 46mm, color: white / 35%}
  - {circle: none, stroke: paper, stroke_width: 0.4mm, dash: 1.4mm 1mm, size: 38mm, x: center, y: 14mm}
  - {icon: game/zeppelin, size: 28mm, x: center, y: 19mm, color: paper}
  - {text: "{{ game.title }}", font: display, bold: true, size: 19pt, min_size: 8pt, align: center, valign: middle, balance: true, color: paper, x: 8mm, right: 8mm, y: 57mm, height: 21mm}
