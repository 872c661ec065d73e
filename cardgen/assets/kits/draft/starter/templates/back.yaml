draw:
  - rect: hedge
  - grid:
      - for: n in range(24)
        icon: "game/{{ ['carrot', 'daisy', 'peas', 'bee', 'tomato', 'snail'][n % 6] }}"
        size: 9mm
    columns: 4
    color: white 22% on hedge
    padding: 4mm
  - {star: "#f2c14e", points: 24, inner: 90%, radius: 0.8mm, size: 52mm, x: center, y: center}
  - {circle: cream, size: 42mm, x: center, y: center}
  - {icon: game/sunflower, size: 13mm, x: center, y: 27mm, color: hedge}
  - {text: "{{ game.title }}", font: display, bold: true, size: 19pt, min_size: 8pt, line_height: 0.95, align: center, valign: middle, balance: true, color: hedge, x: center, width: 32mm, y: 41mm, height: 16mm}
