extends: rulebook

components:
  cover:
    draw:
      - rect: linear-gradient(170deg, accent, night)
      - let: {unit: "{{ paper.width / 100 }}"}
        column:
          - {text: "{{ title or game.title }}", style: title, size: "{{ unit * 14 }}pt", min_size: 12pt, max_lines: 2}
          - row:
              - {line: trace, stroke_width: 1.6pt, cap: round, grow: 1}
              - path: M 0 24 H 14 L 22 18 L 30 24 H 38 L 47 0 L 58 44 L 65 24 H 100
                view_box: 0 0 100 48
                width: "{{ unit * 18 }}pt"
                stroke: trace
                stroke_width: 1.6pt
                cap: round
              - {line: trace, stroke_width: 1.6pt, cap: round, grow: 1}
            height: "{{ unit * 8 }}pt"
          - {text: "{{ game.subtitle }}", size: "{{ [unit * 2.8, 12] | max }}pt", balance: true}
          - box:
              - {for: picture in pictures | where(it.image), image: "{{ picture.image }}", fit: contain}
              - box:
                  - for: place in [0, 2, 1]
                    let: {shown: "{{ pictures | where(it.card) | map(it.card) | list }}"}
                    if: place < shown | length
                    card: "{{ shown[place] }}"
                    x: "{{ 1 + place * 32 }}%"
                    y: "{{ unit * (0 if place == 1 else 4) }}pt"
                    width: 34%
                    height: "{{ unit * 42 }}pt"
                    rotate: "{{ (place - 1) * 7 }}"
                y: center
                width: 100%
                height: "{{ unit * 47 }}pt"
            height: 0
            grow: 1
          - {for: line in lines, text: "{{ line }}", style: title, size: "{{ [unit * 2.8, 12] | max }}pt"}
          - {text: "Rules{{ ' · version ' ~ game.version if game.version }}", style: label, size: 9pt}
        style: {color: white, align: center}
        padding: "{{ unit * 15 }}pt {{ unit * 6 }}pt {{ unit * 11 }}pt"
        gap: 2.5mm

  table-plan:
    about: As the bundled one, with the cards that lie on the Station and on a chart.
    draw:
      box:
        - for: piece in pieces
          box:
            - {card: "{{ piece.card }}", side: "{{ piece.side }}"}
            - for: card in game.decks.specialist.cards | where(it.starts) | first(1)
              if: piece.card in game.decks.station.cards
              card: "{{ card }}"
              x: 2.6%
              y: 14.6%
              width: 17.8%
              height: 55.6%
            - for: card in (game.decks.diagnosis.cards | first(1) | list + game.decks.patient.cards | first(1) | list)
              if: piece.card in game.decks.chart.cards
              card: "{{ card }}"
              x: "{{ 3.2 + loop.index0 * 36 }}%"
              y: 7.2%
              width: 33.4%
              height: 34.2%
          x: "{{ piece.x }}pt"
          y: "{{ piece.y }}pt"
          width: "{{ piece.width }}pt"
          height: "{{ piece.height }}pt"
          rotate: "{{ piece.angle }}"
        - for: label in labels
          row:
            - {use: key-number, if: label.number, with: {number: "{{ label.number }}"}, width: 3.8mm, height: 3.8mm}
            - {text: "{{ label.caption }}", size: 8pt, line_height: 1.1, align: "{{ 'start' if label.number else 'center' }}"}
          x: "{{ label.x }}pt"
          y: "{{ label.y }}pt"
          width: "{{ label.width }}pt"
          align: center
          valign: middle
          gap: 0.8mm
      height: "{{ height }}pt"
      fill: accent 9%
      radius: 3mm

  # The cards of the examples. Each fills the width that the rules give it.
  example-cards:
    params: {pile: , names: }
    draw:
      row:
        - for: name in names
          column: [{card: "{{ pile }}/{{ name }}", width: 100%}]
          grow: 1
      gap: 3mm
      padding: 1mm 0

  two-complications:
    draw: {use: example-cards, with: {pile: complication, names: [Pulmonary Edema, Shock]}}

  two-therapies:
    draw: {use: example-cards, with: {pile: therapy, names: [POCUS, Cardioversion]}}

  a-patient:
    draw:
      row:
        - for: side in ['front', 'back']
          column: [{card: "{{ game.decks.patient.cards | last }}", side: "{{ side }}", width: 100%}]
          grow: 1
      gap: 3mm
      padding: 1mm 0

  numbered:
    params: {number: }
    draw:
      box:
        - slot: content
        - box:
            - {circle: ink, stroke: white, stroke_width: 1pt}
            - {text: "{{ number }}", style: title, size: 9pt, color: white, align: center, valign: middle}
          x: -3.6mm
          y: -3mm
          width: 5mm
          height: 5mm

  # The table at three tenths of full size, for the rules of an expansion.
  setup:
    draw:
      column:
        - box:
            - use: numbered
              with: {number: 3}
              x: 37mm
              y: 4mm
              draw:
                row:
                  - for: card in (game.decks.specialist.cards | rejectattr('starts') | list)[:5]
                    card: "{{ card }}"
                    width: 19mm
                gap: 2mm
            - {card: specialist/, side: back, x: 12mm, y: 4mm, width: 19mm}
            - {use: numbered, with: {number: 1}, x: 35mm, y: 34mm, draw: {card: station/, width: 107mm}}
            - use: numbered
              with: {number: 2}
              x: 38mm
              y: 40.6mm
              draw: {card: "{{ game.decks.specialist.cards | selectattr('starts') | first }}", width: 19mm}
            - use: numbered
              with: {number: 4}
              x: 147mm
              y: 4mm
              draw:
                grid:
                  - for: pile in ['therapy', 'pager', 'complication', 'code-blue']
                    card: "{{ game.decks[pile].cards[-1] }}"
                    side: back
                width: 32mm
                gap: 2mm
            - use: numbered
              with: {number: 1}
              x: 147mm
              y: 58mm
              width: 32mm
              height: 22mm
              draw:
                column:
                  - {text: "{blood} {brain} {heart} {inflammation}\\n{lung} {crisis} {wild}", icon_scale: 1.2}
                  - {text: Basin, style: label, color: accent}
                style: {align: center, size: 10pt}
                fill: accent 18%
                stroke: accent
                radius: 6mm
                valign: middle
                gap: 1mm
            - {use: numbered, with: {number: 5}, x: 60mm, y: 87mm, draw: {card: chart/, width: 57mm}}
            - {card: diagnosis/, x: 61.8mm, y: 92.6mm, width: 19mm}
            - {use: numbered, with: {number: 6}, x: 82.3mm, y: 92.6mm, draw: {card: patient/, width: 19mm}}
            - use: numbered
              with: {number: 8}
              x: 37mm
              y: 100mm
              draw: {card: "{{ game.decks.complication.cards | selectattr('history') | first }}", width: 19mm}
            - {use: numbered, with: {number: 5}, x: 146mm, y: 87mm, draw: {card: badge/, width: 28.5mm}}
            - {card: reference/, x: 146mm, y: 131mm, width: 19mm}
            - {icon: die, size: 7mm, x: 168mm, y: 140mm}
            - use: numbered
              with: {number: 9}
              x: 9mm
              y: 134mm
              draw:
                box:
                  - for: index in range(6)
                    card: "{{ game.decks.therapy.cards[index * 11 + 1] }}"
                    x: "{{ index * 5.4 }}mm"
                    width: 19mm
            - text: Therapies that stay go on this side.
              style: caption
              x: 120mm
              y: 104mm
              width: 21mm
          height: 169mm
          fill: accent 7%
          radius: 3mm
        - {text: "{{ caption }}", style: caption}
      gap: 1.5mm
