# The parts that the designs are made of. `design` holds a card's values, sorted by the roles of
# their fields, and what was chosen for its deck. The manual's page on designs lists them.

theme:
  fonts: {narrow: Roboto Condensed}

let:
  tint: "{{ design.tint }}"
  # A template may give the card another tint, and this follows.
  deep: "{{ design.deep if tint == design.tint else tint if tint in design.dark_tints else 'ink' }}"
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
  layout: "{{ design.layout }}"

  is_dense: "{{ layout == 'dense' }}"
  zoom: "{{ design.scale * (0.78 if is_dense else 1) }}"
  has_header: "{{ (title or corner or stats and stat_layout == 'header' or kinds and layout != 'prompt') and true }}"
  has_window: "{{ (picture or design.icon or design.sign or design.has_ornament or emblem) and true }}"
  has_words: "{{ (paragraphs or facts or flavors or emblem and not has_window) and true }}"
  # Sizes that suit the card, and that give way on a wordy one.
  large_title_size: "{{ [19 * zoom, 8] | max }}pt"
  small_title_size: "{{ [12.5 * zoom, 7] | max }}pt"
  title_size: "{{ [15 * zoom, 8] | max }}pt"
  kinds_size: "{{ [7.5 * zoom, 6] | max }}pt"
  badge_size: "{{ [11.5 * zoom, 7] | max }}"
  round: "{{ badge_size / 2 }}mm"
  curve: "{{ 3 * zoom }}mm"
  header_height: "{{ 0 if is_dense else badge_size }}mm"
  edge_margin: "{{ 3.4 if is_dense else 3.4 + zoom }}mm"
  spacing: "{{ 0.7 if is_dense else 1.7 * zoom }}mm"
  inset: "{{ '0.5mm 0.9mm' if is_dense else 1.9 * zoom ~ 'mm' }}"
  # Of labels among the words, and of the lines between them.
  lead_color: "{{ deep }}"
  line_color: "{{ tint }} 35%"

styles:
  figure: {font: display, bold: true, features: lnum, min_size: 5pt, line_height: 1, align: center, valign: middle, markup: false}
  caption: {font: narrow, bold: true, size: 6.5pt, min_size: 4.5pt, line_height: 1, align: center, markup: false}
  heading: {font: display, bold: true, wrap_size: 11pt, min_size: 5pt, line_height: 1.05, keywords: false}
  kinds: {font: display, bold: true, case: upper, tracking: 0.05, wrap_size: 6pt, min_size: 5pt, line_height: 1.1, keywords: false}

components:
  number:
    about: A value over its label.
    params: {label: , value: }
    draw:
      column:
        - {text: "{{ value }}", style: figure, size: "{{ badge_size * (1.7 if label | length < 13 else 1.25) }}pt", wrap_size: 8pt, min_size: 4.5pt, max_lines: 2}
        - {text: "{{ label | default('') | truncate(28, true, '…', 0) }}", style: caption, size: "{{ [badge_size * 0.53, 5] | max }}pt", min_size: 4pt, max_lines: 2}
      width: "{{ badge_size * (1 if label | length < 9 and value | length < 3 else 1.3 if value | length < 8 else 1.65) }}mm"
      height: "{{ badge_size }}mm"
      padding: 0 1.1mm
      valign: middle
      fill: "{{ tint }}"
      color: "on {{ tint }}"
      radius: 2mm

  stats:
    about: A number that a card lacks leaves a gap, so that each is always in the same place.
    params: {corners: 1.5mm, edge: none}
    draw:
      if: stats and stat_layout == 'strip'
      grid:
        - for: label, value, color in stats
          let: {paint: "{{ color ~ (' 22%' if value == '0' else '') if value else 'none' }}"}
          column:
            - {text: "{{ value }}", style: figure, size: "{{ badge_size * (1.5 if stats | length <= stat_columns else 1.15) }}pt", wrap_size: 7pt, max_lines: 2}
            - {text: "{{ label }}", if: value, style: caption, size: "{{ [badge_size * 0.55, 5] | max }}pt", wrap_size: 5.5pt, max_lines: 3}
          padding: 0.5mm 0.5mm 0.8mm
          valign: middle
          radius: "{{ corners }}"
          fill: "{{ paint }}"
          stroke: "{{ edge if value else 'none' }}"
          color: "{{ 'on ' ~ paint if value else 'ink' }}"
      columns: "{{ stat_columns }}"
      gap: 1mm

  stat-rows:
    about: The numbers of a card that has little else.
    params: {paper: wash}
    draw:
      if: stats and stat_layout == 'rows'
      grid:
        - for: label, value, color in stats | where(it[1])
          row:
            - box: [{text: "{{ value }}", style: figure, size: "{{ zoom * (26 if stats | length < 5 else 17) }}pt", max_lines: 1}]
              width: 30%
              padding: 0 1mm
              radius: 2mm
              fill: "{{ color }}"
              color: "on {{ color }}"
            - {text: "{{ label }}", style: heading, size: "{{ zoom * 14 }}pt", min_size: 5pt, valign: middle, markup: false, color: ink, grow: 1}
          fill: "{{ paper }}"
          radius: 2mm
          gap: "{{ 2.5 * zoom }}mm"
      columns: 1
      gap: "{{ 1.1 * zoom }}mm"
      height: 0
      grow: "{{ (stats | where(it[1]) | length or 1) / 3 }}"

  emblem:
    about: The name or number of a card that has little else.
    draw:
      if: emblem
      text: "{{ emblem }}"
      style: [heading, {align: center, valign: middle, balance: true, features: lnum}]
      size: "{{ zoom * (100 if emblem | length < 3 else 56 if emblem == corner else 30 if emblem | length < 20 else 20) }}pt"
      wrap_size: "{{ zoom * 24 }}pt"

  window:
    about: The card's art. Without any, an icon or a sign that suits it.
    params: {shows_art: true, ornament: "{{ tint }} 45%"}
    draw:
      if: has_window
      box:
        - {rect: "{{ deep }}", if: design.is_art_white}
        - {if: picture and picture_fit != 'icon' and shows_art, image: "{{ picture }}", placeholder: true, fit: "{{ picture_fit }}", focus: 50% 35%}
        - {if: picture_fit == 'icon' or design.icon and not design.pips, image: "{{ picture or design.icon }}", placeholder: true, fit: contain, x: 10%, y: 10%, right: 10%, bottom: 10%}
        - if: design.pips
          column:
            - for: across in design.pips
              row: [{for: pip in range(across), image: "{{ design.icon }}", placeholder: true, fit: contain, grow: 1}]
              height: 0
              grow: 1
          padding: "{{ 3 * zoom }}mm"
          gap: 2mm
        - {use: emblem, if: not design.icon, x: 5%, right: 5%, y: 3%, bottom: 3%}
        - if: design.has_ornament
          box:
            - {circle: none, stroke: "{{ ornament }}", stroke_width: 0.8pt}
            - {star: none, points: 16, inner: 82%, stroke: "{{ ornament }}", stroke_width: 0.8pt, size: 90%}
            - {star: "{{ ornament }}", points: 8, inner: 45%, size: 66%}
          y: 14%
          bottom: 14%
        - if: design.sign
          let: {is_short: "{{ design.sign | length < 3 }}"}
          column:
            - {line: "{{ ornament }}", width: 30%, stroke_width: 1.2pt, if: not is_short}
            - box:
                - {polygon: none, sides: 6, radius: 1.5mm, stroke: "{{ ornament }}", stroke_width: 1.6pt, if: is_short}
                - {text: "{{ design.sign }}", style: figure, size: "{{ zoom * (36 if is_short else 22) }}pt", case: upper}
              width: 88%
              height: "{{ zoom * (24 if is_short else 11) }}mm"
            - {line: "{{ ornament }}", width: 30%, stroke_width: 1.2pt, if: not is_short}
          align: center
          valign: middle
      height: "{{ picture_height }}mm"
      grow: "{{ 0 if picture_height else 1 }}"
      color: "{{ deep }}"
      clip: true

  facts:
    draw:
      if: facts
      column:
        - for: label, value in facts
          row:
            - text: "{{ label }}"
              style: caption
              size: "{{ fact_size * 0.85 }}pt"
              line_height: 1.1
              align: start
              color: "{{ lead_color }}"
              width: "{{ [label_letters * fact_size * 0.15 + 1, 21 * zoom] | min if label_letters else 0 }}mm"
            - {text: "{{ value }}", size: "{{ fact_size }}pt", min_size: 5pt, line_height: 1.1, grow: 1}
          gap: "{{ 1.2 if label_letters else 0 }}mm"
          valign: middle
        - {line: "{{ line_color }}", if: paragraphs, space: 0.4mm}
      gap: "{{ 0.3 if is_dense else zoom }}mm"

  paragraphs:
    draw:
      for: lead, words in paragraphs
      column:
        - {line: "{{ line_color }}", if: not (loop.first or lead or is_dense), height: "{{ size * 0.18 }}mm"}
        - {text: "{{ lead }}", font: display, bold: true, color: "{{ lead_color }}", line_height: 1.15}
        - {text: "{{ words }}"}
      style: {size: "{{ size }}pt", min_size: 5pt, line_height: "{{ 1.05 if is_dense else 1.16 }}", align: "{{ align }}", balance: "{{ align == 'center' }}"}

  words:
    about: With no height of its own it takes what is left, so that only its text shrinks.
    params: {fills: true}
    draw:
      if: has_words
      let: {takes_the_rest: "{{ fills and stat_layout != 'rows' }}"}
      column:
        - use: facts
        - {use: emblem, if: not has_window}
        - use: paragraphs
        - {for: words in flavors, text: "{{ words }}", italic: true, size: "{{ [[size * 0.8, 6.5] | max, 9.5 * design.scale] | min }}pt", min_size: 5pt, line_height: 1.1, align: center}
      height: "{{ '0' if takes_the_rest }}"
      grow: "{{ 1 if takes_the_rest }}"
      gap: "{{ 0.5 if is_dense else 1.4 * zoom }}mm"
      valign: middle

  cost:
    draw: {use: number, if: corner, with: {label: "{{ corner_label or ' ' }}", value: "{{ corner }}"}}

  lone-stat:
    about: A deck's only stat, which stands beside the title.
    draw: {use: number, for: "label, value, color in stats if stat_layout == 'header' else ()", with: {label: "{{ label or ' ' }}", value: "{{ value }}"}}

  footer:
    about: A card with no title has its type here.
    draw: {text: "{{ [kinds if not has_header, footer] | select | join(' · ') }}", size: "{{ 6 if has_header else 8 * zoom }}pt", min_size: 5pt, line_height: 1, align: right, markup: false}
