extends: frame

components:
  gem:
    params: {value: , fill: }
    draw:
      box:
        - {circle: "{{ fill }}", stroke: gilt, stroke_width: 0.45mm}
        - {text: "{{ value }}", font: symbols, bold: true, size: 14pt, color: white, outline: 0.3mm night, align: center, valign: middle, line_height: 1}
      width: 8mm
      height: 8mm
      shadow: 0 0.4mm 0.8mm black / 70%
      # The rules flow round it.
      keep_clear: 0.6mm

slots:
  scene:
    - {path: M0 62 L12 44 L21 56 L33 36 L47 60 L60 50 L72 34 L86 55 L100 42 V100 H0 Z, fill: "linear-gradient({{ tint }}, {{ deep }})", y: 14mm, bottom: 0, opacity: 70%}
    - {icon: "{{ art }}", color: "{{ deep }}", y: 3mm, bottom: 2.5mm, shadow: "0 0 2.5mm {{ glow }}"}
    - {path: M0 30 Q18 0 38 42 T74 40 T100 14 V100 H0 Z, fill: "linear-gradient({{ deep }}, night)", height: 7mm, bottom: 0}
  corner:
    - {use: gem, with: {value: "{{ attack }}", fill: "radial-gradient(at 35% 30%, #f0b24a, #6b3a08)"}, right: 12.4mm, bottom: 3.4mm}
    - {use: gem, with: {value: "{{ health }}", fill: "radial-gradient(at 35% 30%, #e8504a, #5c0a10)"}, right: 3.6mm, bottom: 3.4mm}
