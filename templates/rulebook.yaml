# A rulebook's page, and a component for each kind of Markdown block.

styles:
  body: {size: 10pt, min_size: 10pt, line_height: 1.27}
  cell: {size: 9pt, min_size: 7pt, line_height: 1.18}
  link: {color: accent}
  caption: {style: flavor, size: 8pt, align: center}

components:
  heading1:
    draw:
      column:
        - {text: "{{ content }}", style: title, size: 30pt}
        - {text: "{{ game.subtitle }}", size: 11pt}
      fill: accent
      color: white
      radius: 3mm
      padding: 6mm 7mm
      gap: 1mm

  heading2:
    draw:
      column:
        - {text: "{{ content }}", style: title, size: 15pt, color: accent}
        - {line: accent 45%, stroke_width: 0.8pt}
      gap: 0.8mm
      space: 3mm

  heading3:
    draw: {text: "{{ content }}", style: title, size: 11pt, space: 1.5mm}

  paragraph:
    draw: {text: "{{ content }}", style: body}

  item:
    draw:
      row:
        - {text: "{{ marker }}", bold: true, color: accent, width: "{{ 4.5 + depth * 4.5 }}mm", align: right}
        - {text: "{{ content }}", grow: 1}
      style: body
      gap: 1.5mm

  quote:
    draw:
      column:
        - {text: "{{ content }}", style: body, size: 9.5pt}
      fill: accent 8%
      radius: 1.5mm
      padding: 2.5mm 3mm

  table:
    draw:
      table:
        - row:
            - {for: cell in head, text: "{{ cell.content }}", align: "{{ cell.align }}"}
          if: head | map(attribute='content') | select | list
          style: [label, {color: accent, size: 7.5pt}]
          fill: accent 10%
          padding: 1.2mm 1.5mm
          gap: 2.5mm
        - for: cells in rows
          row:
            - {for: cell in cells, text: "{{ cell.content }}", align: "{{ cell.align }}", icon_scale: 1.35}
          style: cell
          padding: 1mm 1.5mm
          gap: 2.5mm
      lines: rule

  figure:
    draw:
      row:
        - for: picture in pictures
          column:
            - {card: "{{ picture.card }}", side: "{{ picture.side }}"}
            - {image: "{{ picture.image }}", fit: contain}
            - {text: "{{ picture.caption }}", style: caption}
          grow: 1
          gap: 1mm
      gap: 3mm
      padding: 1mm 0

  box:
    about: It is drawn behind the blocks of a side box.
    draw: {rect: accent 8%, stroke: accent 60%, radius: 1.5mm}

  box-title:
    draw: {text: "{{ content }}", style: label, size: 8.5pt, color: accent}

  contents:
    draw:
      column:
        - for: entry in entries
          row:
            - {text: "{{ entry.content }}", bold: "{{ not entry.depth }}"}
            - {line: rule, dash: 0.1pt 2.5pt, cap: round, stroke_width: 1pt, height: 2.5mm, grow: 1}
            - {text: "{{ entry.page }}", bold: "{{ not entry.depth }}"}
          padding: "0 0 0 {{ entry.depth * 4 }}mm"
          gap: 1.5mm
          valign: bottom
      style: body
      gap: 0.3mm

  cover:
    draw:
      - rect: linear-gradient(170deg, accent, black 45% on accent)
      - let:
          is_small: "{{ paper.width < 350 }}"
          deck: "{{ game.decks | values | where(it.total and it.height < 400 and it.width > 100) | highest(it.total) }}"
          shown: "{{ pictures | where(it.card) | map(it.card) | list or (deck.cards[::deck.cards | length // 3 or 1][:3] if deck and not pictures else ()) }}"
        column:
          - {text: "{{ title or game.title }}", style: title, size: "{{ paper.width / 9 }}pt", min_size: 12pt, max_lines: 3}
          - {text: "{{ game.subtitle }}", size: "{{ 10 if is_small else 14 }}pt", balance: true}
          - box:
              - {for: picture in pictures | where(it.image), image: "{{ picture.image }}", fit: contain}
              - for: card in shown
                let: {place: "{{ loop.index0 - (loop.length - 1) / 2 }}"}
                card: "{{ card }}"
                x: "{{ 28 + place * 56 / [loop.length - 1, 2] | max }}%"
                y: "{{ 12 + place * place * 16 / loop.length ** 2 * 2 }}%"
                width: 44%
                height: 72%
                rotate: "{{ place * 30 / loop.length }}"
            height: 0
            grow: 1
          - {for: line in lines, text: "{{ line }}", size: "{{ 9 if is_small else 12 }}pt"}
        style: {color: on accent, align: center}
        padding: "{{ paper.width / 8 }}pt {{ paper.width / 12 }}pt"
        gap: 2.5mm

  key-number:
    params: {number: }
    draw:
      box:
        - {circle: accent}
        - {text: "{{ number }}", style: title, size: 8.5pt, min_size: 6pt, color: on accent, align: center, valign: middle}
      width: 4.6mm
      height: 4.6mm

  key-item:
    draw:
      row:
        - {use: key-number, with: {number: "{{ number }}"}}
        - {text: "{{ content }}", style: body, grow: 1}
      gap: 1.8mm
      valign: top

  callouts:
    draw:
      column:
        - box:
            - {card: "{{ card }}", side: "{{ side }}", x: "{{ at.x }}pt", y: 0, width: "{{ at.width }}pt", height: "{{ at.height }}pt"}
            - for: mark in marks
              box:
                - {for: "color, thick in [('white', 2), ('ink', 0.7)]", line: "{{ color }}", stroke_width: "{{ thick }}pt", cap: round, from: "{{ mark.x }}pt, {{ mark.y }}pt", to: "{{ mark.to_x }}pt, {{ mark.to_y }}pt"}
                - {circle: ink, stroke: white, x: "{{ mark.to_x - 1.6 }}pt", y: "{{ mark.to_y - 1.6 }}pt", width: 3.2pt, height: 3.2pt}
                - {use: key-number, with: {number: "{{ mark.number }}"}, x: "{{ mark.x }}pt - 2.3mm", y: "{{ mark.y }}pt - 2.3mm"}
          width: "{{ width }}pt"
          height: "{{ height }}pt"
      align: center
      padding: 1mm 0

  table-plan:
    draw:
      box:
        - for: piece in pieces
          card: "{{ piece.card }}"
          side: "{{ piece.side }}"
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

  divider:
    draw: {line: rule, height: 3mm}

draw:
  - let: {margin: "{{ [paper.width / 14, 39.7] | min }}pt"}
    box:
      - flow: "{{ columns }}"
        x: "{{ margin }}"
        y: "{{ margin }}"
        right: "{{ margin }}"
        bottom: 18mm
        gap: 7mm 1.7mm
      - row:
          - {text: "{{ game.title }}", style: label, color: muted, markup: false}
          - {line: rule, grow: 1}
          - {text: "{{ page }} / {{ pages }}", style: label, color: muted}
        x: "{{ margin }}"
        right: "{{ margin }}"
        bottom: 10mm
        gap: 2mm
        valign: middle
