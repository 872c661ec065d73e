draw:
  - rect: night
  - {rect: "radial-gradient(#5a3a22, #1c120c 85%)", x: 3.5mm, y: 3.5mm, right: 3.5mm, bottom: 3.5mm, radius: 2.5mm, stroke: gilt, stroke_width: 0.5mm}
  - {star: "radial-gradient(closest-side, #ffd27a / 45%, transparent)", points: 24, inner: 35%, size: 56mm}
  - box:
      - {circle: "radial-gradient(#2a1a12, night)", stroke: gilt, stroke_width: 0.8mm, shadow: 0 0.6mm 2mm black}
      - {circle: none, size: 31mm, stroke: gilt, stroke_width: 0.35mm}
      - {text: "{{ game.title }}", curve: 220, x: 1.6mm, right: 1.6mm, y: 1.6mm, font: display, bold: true, size: 12pt, min_size: 7pt, align: center, color: "#f0d27a"}
      - {text: "{{ game.subtitle }}", curve: -180, x: 2.4mm, right: 2.4mm, bottom: 2.4mm, font: display, size: 7.5pt, tracking: 0.08, align: center, color: "#f0d27a"}
      - {star: gilt, points: 4, inner: 24%, size: 29mm}
      - {icon: R, size: 8mm, x: 12.3mm, y: 12.3mm}
      - {icon: G, size: 8mm, right: 12.3mm, y: 12.3mm}
      - {icon: U, size: 8mm, x: 12.3mm, bottom: 12.3mm}
      - {icon: B, size: 8mm, right: 12.3mm, bottom: 12.3mm}
    x: center
    y: center
    width: 46mm
    height: 46mm
