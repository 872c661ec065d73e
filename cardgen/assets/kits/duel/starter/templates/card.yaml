# Creatures swim in green water, and spells in violet.
let:
  shallow: "{{ '#2bb3b1' if type == 'creature' else '#a07ad6' }}"
  water: "{{ '#0b5a72' if type == 'creature' else '#43307f' }}"

styles:
  reminder: {italic: true, size: 8pt}
  number: {font: display, bold: true, size: 16pt, align: center, valign: middle}

draw:
  - rect: "linear-gradient(deep, {{ water }} 18%, {{ shallow }} 62%)"
  - {circle: white / 13%, size: 36mm, x: center, y: 14mm}
  - for: bubble in [[6, 36, 4], [9, 29, 2.6], [6.5, 23, 1.6], [53, 27, 3.4], [55, 21, 2], [52, 39, 1.6]]
    circle: none
    stroke: white / 55%
    x: "{{ bubble[0] }}mm"
    y: "{{ bubble[1] }}mm"
    size: "{{ bubble[2] }}mm"
  - {icon: "{{ art }}", size: 29mm, x: center, y: 17mm, color: foam}
  - {path: M 0 60 Q 15 0 32 45 T 66 45 T 100 30 V 100 H 0 Z, fill: white / 45%, x: -4mm, right: -4mm, y: 46.5mm, height: 8mm}
  - {path: M 0 30 Q 18 80 36 40 T 70 35 T 100 50 V 100 H 0 Z, fill: sand, x: -4mm, right: -4mm, y: 48.5mm, height: 6mm}
  - {rect: sand, y: 54mm, bottom: 0}

  - box: [circle: foam, {text: "{{ cost }}", style: number, color: deep}]
    x: 4mm
    y: 4mm
    width: 9.5mm
    height: 9.5mm
  - {text: "{{ name }}", font: display, bold: true, size: 15pt, max_lines: 1, valign: middle, color: white, x: 15.5mm, right: 4mm, y: 4mm, height: 9.5mm}

  - column:
      - {text: "{{ text }}", size: 10pt, min_size: 8pt, align: center, balance: true, line_height: 1.08, quotes: curly}
      - {text: "{{ flavor }}", size: 8pt, italic: true, align: center, balance: true, color: "#6a5533", keywords: false}
    x: 5mm
    right: 5mm
    y: 54mm
    bottom: 12.5mm
    gap: 1.3mm
    valign: middle

  - {text: "{{ type }}", font: display, bold: true, size: 8pt, case: upper, tracking: 0.12, align: center, color: "{{ water }}", x: 20mm, right: 20mm, bottom: 6mm}
  - if: type == 'creature'
    row:
      - row: [{icon: game/crab-claw, size: 5mm}, {text: "{{ attack }}", style: number}]
        fill: sun
        radius: 4mm
        padding: 0 2.4mm
        gap: 1mm
        valign: middle
      - row: [{icon: general/heart, size: 4.5mm}, {text: "{{ health }}", style: number}]
        fill: coral
        color: white
        radius: 4mm
        padding: 0 2.4mm
        gap: 1mm
        valign: middle
    align: spread
    x: 4mm
    right: 4mm
    bottom: 4mm
    height: 8mm
