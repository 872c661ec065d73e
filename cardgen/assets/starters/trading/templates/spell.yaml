extends: frame

slots:
  scene:
    box:
      - {circle: "radial-gradient({{ deep }} / 75%, {{ deep }})", stroke: "{{ glow }}", stroke_width: 0.3mm, shadow: "0 0 3mm {{ glow }}"}
      - {circle: none, size: 26.5mm, stroke: "{{ glow }}", stroke_width: 0.2mm}
      - {star: none, points: 8, inner: 76%, size: 26.5mm, stroke: "{{ glow }} / 45%", stroke_width: 0.2mm}
      - {text: "{{ faction.label }} · {{ kind }}", curve: 180, x: 0.7mm, right: 0.7mm, y: 0.7mm, style: ring}
      - {text: "{{ name }}", curve: -180, x: 0.7mm, right: 0.7mm, bottom: 0.7mm, style: ring}
      - {icon: "{{ art }}", size: 18mm, color: "{{ glow }}", shadow: "0 0 1.6mm {{ tint }}"}
    x: center
    y: center
    width: 35mm
    height: 35mm

styles:
  ring: {font: display, bold: true, size: 6.5pt, tracking: 0.2, case: upper, align: center, color: "{{ glow }}", keywords: false}
