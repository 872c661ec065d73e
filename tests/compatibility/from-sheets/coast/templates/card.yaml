# yaml-language-server: $schema=../.schemas/template.json
# The automatic design. `design` holds a card's values, sorted by the roles of their fields, and
# what was chosen for its whole deck. The manual's page on the automatic design lists them.

let:
  layout: "{{ design.layout }}"
  tint: "{{ design.tint }}"
  deep: "{{ design.deep }}"
  title: "{{ design.title }}"
  kinds: "{{ design.kinds }}"
  corner: "{{ design.corner }}"
  corner_label: "{{ design.corner_label }}"
  emblem: "{{ design.emblem }}"
  stats: "{{ design.stats }}"
  stat_layout: "{{ design.stat_layout }}"
  stat_columns: "{{ design.stat_columns }}"
  picture: "{{ design.art }}"
  picture_height: "{{ design.art_height }}"
  picture_fit: "{{ design.art_fit }}"
  facts: "{{ design.facts }}"
  label_letters: "{{ design.label_letters }}"
  paragraphs: "{{ design.paragraphs }}"
  flavors: "{{ design.flavor }}"
  size: "{{ design.size }}"
  fact_size: "{{ design.fact_size }}"
  align: "{{ design.align }}"
  footer: "{{ design.footer }}"

styles:
  figure: {font: display, bold: true, min_size: 6pt, line_height: 1, align: center, valign: middle, markup: false}
  caption: {font: display, bold: true, size: 6.5pt, min_size: 5pt, line_height: 1, align: center, markup: false}

components:
  badge:
    params: {label: , value: }
    draw:
      column:
        - {text: "{{ value }}", style: figure, size: "{{ 20 if label | length < 13 else 15 }}pt", wrap_size: 9pt, min_size: 4.5pt, max_lines: 2}
        - {text: "{{ label | truncate(28, true, '…', 0) }}", style: caption, size: 6pt, min_size: 4pt, max_lines: 2}
      width: "{{ 11.5 if value | length < 4 and label | length < 10 else 15 if value | length < 8 else 19 }}mm"
      height: 11.5mm
      padding: 0 0.8mm
      valign: middle
      fill: white
      color: "{{ deep }}"
      radius: 3mm

  header:
    draw:
      row:
        - {use: badge, if: corner, with: {label: "{{ corner_label or ' ' }}", value: "{{ corner }}"}}
        - column:
            - {text: "{{ title }}", style: title, size: "{{ 12 if layout == 'dense' else 16 }}pt", wrap_size: 11pt, min_size: 6.5pt}
            - {text: "{{ kinds }}", style: label, size: 7.5pt, wrap_size: 6pt, min_size: 6pt, tracking: 0.05, line_height: 1.1}
          grow: 1
          gap: 0.5mm
        - for: label, value, color in stats if stat_layout == 'header' else ()
          use: badge
          with: {label: "{{ label or ' ' }}", value: "{{ value }}"}
      fill: "{{ tint }}"
      color: "on {{ tint }}"
      padding: "3.4mm 3.6mm {{ 1.2 if layout == 'dense' else 2.2 }}mm"
      min_height: "{{ 0 if layout == 'dense' else 17.1 }}mm"
      gap: 2.2mm
      valign: middle

  stat:
    about: A number that a card lacks keeps its place, so that each is always in the same one.
    params: {label: , value: , color: , height: }
    draw:
      column:
        - box:
            - {text: "{{ value }}", style: figure, size: "{{ height * 2.15 }}pt", max_lines: 1}
          height: "{{ height }}mm"
          padding: 0 0.6mm
          radius: 2mm
          fill: "{{ color if value and value != '0' else color ~ (' 25%' if value else ' 16%') }}"
          color: "{{ 'ink' if value == '0' else 'on ' ~ color }}"
        - {text: "{{ label }}", style: caption, color: "{{ 'ink' if value else 'muted' }}"}
      gap: 0.5mm

  rail:
    draw:
      column:
        - for: label, value, color in stats
          use: stat
          with: {label: "{{ label }}", value: "{{ value }}", color: "{{ color }}", height: "{{ 10 if stats | length < 4 else 8 if stats | length < 6 else 6.6 }}"}
      width: 11.5mm
      gap: "{{ 2 if stats | length < 5 else 1 }}mm"

  strip:
    draw:
      grid:
        - for: label, value, color in stats
          use: stat
          with: {label: "{{ label }}", value: "{{ value }}", color: "{{ color }}", height: "{{ 7.5 if stats | length == stat_columns else 6 }}"}
      columns: "{{ [stat_columns, 3] | max }}"
      gap: 1.2mm 0.8mm

  rows:
    draw:
      grid:
        - for: label, value, color in stats
          row:
            - box:
                - {text: "{{ value }}", style: figure, size: "{{ 34 if stats | length < 5 else 20 }}pt", max_lines: 1}
              width: 17mm
              padding: 0 1mm
              radius: 2mm
              fill: "{{ color if value else color ~ ' 16%' }}"
              color: "on {{ color }}"
            - {text: "{{ label }}", style: title, size: 15pt, min_size: 5.5pt, valign: middle, markup: false, color: "{{ 'ink' if value else 'muted' }}", grow: 1}
          fill: white
          radius: 2mm
          gap: 3mm
      columns: 1
      gap: 1.2mm
      height: 0
      grow: 1

  window:
    draw:
      box:
        - if: picture_fit == 'icon'
          box:
            - {circle: white, if: not picture_height or picture_height > 14}
            - {image: "{{ picture }}", placeholder: true, fit: contain, x: 13%, y: 15%, right: 13%, bottom: 15%}
          y: 1.2mm
          bottom: 1.2mm
        - {if: picture_fit != 'icon', image: "{{ picture }}", placeholder: true, fit: "{{ picture_fit }}"}
      height: "{{ picture_height }}mm"
      grow: "{{ 0 if picture_height else 1 }}"
      fill: "{{ tint }} 24%"
      color: "{{ deep }}"
      radius: 2mm
      clip: true

  facts:
    draw:
      column:
        - for: label, value in facts
          row:
            - text: "{{ label }}"
              style: caption
              size: "{{ fact_size * 0.85 }}pt"
              line_height: 1.1
              align: start
              color: "{{ deep }}"
              width: "{{ [label_letters * fact_size * 0.15 + 1, 21] | min if label_letters else 0 }}mm"
            - {text: "{{ value }}", size: "{{ fact_size }}pt", min_size: 5pt, line_height: 1.1, grow: 1}
          gap: "{{ 1.2 if label_letters else 0 }}mm"
          valign: middle
        - {line: "{{ tint }} 35%", if: paragraphs or emblem, space: 0.4mm}
      gap: "{{ 0.3 if layout == 'dense' else 1 }}mm"

  words:
    draw:
      column:
        - if: emblem
          text: "{{ emblem }}"
          style: title
          size: "{{ 110 if emblem | length < 3 else 60 if emblem == corner else 30 if emblem | length < 20 else 20 }}pt"
          min_size: 6pt
          line_height: 1
          align: center
          balance: true
          color: "{{ deep }}"
        - for: lead, words in paragraphs
          column:
            - {line: "{{ tint }} 35%", if: not (loop.first or lead or layout == 'dense'), height: 1.6mm}
            - {text: "{{ lead }}", font: display, bold: true, color: "{{ deep }}", line_height: 1.15}
            - {text: "{{ words }}"}
          style: {size: "{{ size }}pt", min_size: 5pt, line_height: "{{ 1.08 if layout == 'dense' else 1.18 }}", align: "{{ align }}", balance: "{{ align == 'center' }}"}
      gap: "{{ 0.7 if layout == 'dense' else 1.6 }}mm"
      valign: middle
      grow: 1

  flavor:
    draw:
      for: words in flavors
      text: "{{ words }}"
      style: flavor
      size: "{{ [[size * 0.8, 7] | max, 9.5] | min }}pt"
      min_size: 5pt
      align: center

draw:
  - if: layout != 'prompt'
    column:
      - use: header
      - row:
          - {use: rail, if: stats and stat_layout == 'rail'}
          - column:
              - {use: window, if: picture}
              - {use: strip, if: stats and stat_layout == 'strip'}
              - {use: rows, if: stats and stat_layout == 'rows'}
              - if: paragraphs or facts or flavors or not (picture or stat_layout == 'rows')
                column:
                  - {use: facts, if: facts}
                  - use: words
                  - use: flavor
                # With no height of its own, it takes what is left, and only its text shrinks.
                height: "{{ '0' if stat_layout != 'rows' }}"
                grow: "{{ 1 if stat_layout != 'rows' }}"
                fill: white
                radius: 2mm
                padding: "{{ '0.6mm 0.8mm' if layout == 'dense' else '2mm 2.2mm' }}"
                gap: "{{ 0.6 if layout == 'dense' else 1.4 }}mm"
            gap: "{{ 0.8 if layout == 'dense' else 1.6 }}mm"
            grow: 1
        height: 0
        grow: 1
        padding: "{{ 1 if layout == 'dense' else 2.2 }}mm 3.4mm {{ 0.6 if footer else 3.4 }}mm"
        gap: 1.8mm
      - if: footer
        box: [{text: "{{ footer }}", style: small, size: 6pt, min_size: 5pt, line_height: 1, align: right, markup: false}]
        padding: 0 4mm 3.2mm
    fill: "{{ tint }} 11%"
    # Braces may be another tool's, so only emphasis and its tags are markup here.
    style: {markup: tags}

  - if: layout == 'prompt'
    column:
      - column:
          - {if: picture, image: "{{ picture }}", placeholder: true, fit: contain, height: "{{ [picture_height, 30] | min }}mm", grow: "{{ 0 if picture_height else 1 }}", color: "{{ deep }}"}
          - use: words
          - {use: facts, if: facts}
          - use: flavor
        height: 0
        grow: 1
        fill: white
        radius: 3mm
        padding: 3mm 2.4mm
        gap: 2mm
      - {text: "{{ [kinds, footer] | select | join(' · ') }}", style: label, size: 8pt, min_size: 6pt, align: center, color: "on {{ tint }}"}
    fill: "{{ tint }}"
    padding: 3.6mm
    gap: 1.6mm
    style: {markup: tags}
