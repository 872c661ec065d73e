# A diver's helmet, under rows of waves.

draw:
  - rect: "linear-gradient(accent, deep)"
  - path: >-
      {% for row in range(13) %}M {{ -5 * (row % 2) }} {{ row * 8 }}
      {% for wave in range(8) %} q 5 6 10 0 {% endfor %}{% endfor %}
    view_box: 0 0 70 100
    stroke: white / 16%
    stroke_width: 1pt
    x: -4mm
    right: -4mm
    y: -4mm
    bottom: -4mm
  - {circle: deep, size: 50mm, stroke: "#e6c275", stroke_width: 1.6mm}
  - {circle: none, size: 45.5mm, stroke: "#e6c275", stroke_width: 1mm, dash: 0.01pt 4.467mm, cap: round}
  - {icon: game/diving-helmet, size: 18mm, x: center, y: 26mm, color: "#e6c275"}
  - {text: "{{ game.title }}", x: 15mm, right: 15mm, y: 45.5mm, height: 13mm, font: display, bold: true, size: 14pt, min_size: 7pt, line_height: 1, align: center, valign: middle, color: sand}
