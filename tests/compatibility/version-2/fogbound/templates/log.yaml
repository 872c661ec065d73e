draw:
  - column:
      - row:
          - {icon: game/lighthouse, size: 18mm}
          - {text: "{{ name }}", style: title, size: 34pt, grow: 1}
          - {text: "{{ game.title }}", style: title, size: 14pt}
        color: accent
        gap: 4mm
        valign: middle
      - {text: "After each game, write your names and ring your scores.", size: 12pt, italic: true}
      - for: voyage in range(6)
        column:
          - {line: rule, height: 12mm, grow: 1}
          - track: [{text: "{{ space.number }}", size: 10pt, color: accent, align: center, valign: middle}]
            first: 0
            last: 23
            shape: circle
            stroke: accent 40%
            gap: 0.8mm
        grow: 1
        padding: 3mm
        fill: sand 50%
        radius: 3mm
    padding: 16mm
    gap: 4mm
