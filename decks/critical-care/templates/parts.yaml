# What this game's cards and boards share.

extends: clinic-parts

let:
  settings: "{{ game.parameters }}"
  faces: "{{ game.terms.token | values | selectattr('face') | sort(attribute='face') }}"
  # In millimetres. A card with much to say sets it lower.
  largest_icon: 7
  least_picture_height: 9mm

styles:
  rules: {size: 9pt, min_size: 8pt, line_height: 1.14, quotes: curly}
  flavor: {italic: true, size: 7.5pt, min_size: 7pt, line_height: 1.15, color: muted, quotes: curly}
  note: {size: 8.5pt, min_size: 8pt, line_height: 1.15}

components:
  effects:
    about: >-
      What always happens has its icons first. What may not happen is in a dashed box, with its icons
      after the condition.
    params: {effects: , words: "{{ none }}"}
    draw:
      column:
        - for: effect in ([effects] if words else effects)
          let:
            said: "{{ words or effect.text }}"
            steps: "{{ effects if words else [effect] }}"
            inner: "{{ steps | where(it.kind in ('each_patient', 'either')) | map(it.then | default(it.this | default([])) | list + it.that | default([]) | list) | flatten }}"
            is_conditional: "{{ (steps | list + inner | list) | any(it.kind[:3] == 'if_' or it.kind == 'on_play') }}"
            kept: "{{ said | replace('1 ', '1\u00a0') | replace('2 ', '2\u00a0') | replace('3 ', '3\u00a0') | replace('4 ', '4\u00a0') | replace('6 ', '6\u00a0') }}"
          column:
            - {use: plain-effect, if: not is_conditional, with: {names: "{{ effect.icons }}", words: "{{ kept }}"}}
            - use: conditional-effect
              if: is_conditional
              let:
                branches: "{{ not words and effect.kind[:3] == 'if_' }}"
                others: "{{ effect.otherwise | default([]) if branches else [] }}"
                firsts: "{{ (effect.then or others) if branches else effect }}"
              with:
                words: "{{ kept }}"
                names: "{{ firsts.icons }}"
                otherwise: "{{ others.icons if others and effect.then else () }}"
                forks: "{{ kept | find_all(' If not, ') | length == 1 and others and effect.then }}"
      gap: 0.9mm

  plain-effect:
    about: Many icons take two lines, and so do a few beside a long sentence.
    params: {names: , words: }
    draw:
      let:
        many: "{{ names | length }}"
        is_long: "{{ many > 2 and words | length > 55 }}"
        size: "{{ [7 if many < 3 else 6 if many < 4 and not is_long else 5.2 if many < 5 else 4.4, largest_icon] | min }}mm"
      row:
        - column:
            - for: line in names | batch((many + 1) // 2 if many > 4 or is_long else 4)
              use: icons
              with: {names: "{{ line }}", size: "{{ size }}"}
          gap: 0.4mm
        - {text: "{{ words }}", style: rules, balance: true, grow: 1}
      gap: 1.6mm
      valign: middle

  conditional-effect:
    about: If it `forks` at "If not", each outcome is followed by its own icons.
    params: {words: , names: , otherwise: , forks: }
    draw:
      let:
        one: "{{ names | map('\u00a0{' ~ it ~ '}') | join }}"
        other: "{{ otherwise | map('\u00a0{' ~ it ~ '}') | join }}"
      column:
        - text: >-
            {% if forks %}{{ words | replace(' If not, ', (one or '') ~ '\n{otherwise} If not, ') }}{% else %}{{ words }}{{ one }}{% endif
            %}{{ other }}
          style: rules
          line_height: 1.2
          icon_scale: 1.25
      stroke: "{{ tint }}"
      stroke_width: 0.6pt
      dash: 2pt 1.5pt
      radius: 1mm
      padding: 0.7mm 1.4mm

  caution:
    about: A line that comes before all that the card does.
    params: {words: }
    draw:
      row:
        - {text: "{{ words }}", style: note, size: 8pt, grow: 1}
      fill: "{{ tint }} 13%"
      radius: 1mm
      padding: 0.6mm 1.4mm

  findings:
    draw: {use: caution, if: findings, with: {words: "Has **{{ findings | listing }}**."}}

  timed:
    about: A labelled list of effects, if there are any.
    params: {label: , effects: , words: "{{ none }}"}
    draw:
      use: section
      if: effects or words
      with: {label: "{{ label }}"}
      draw: {use: effects, with: {effects: "{{ effects }}", words: "{{ words }}"}}

  now-and-rounding:
    about: Hand-written text takes the place of the first part's.
    draw:
      - {use: timed, with: {label: Now, effects: "{{ now }}", words: "{{ text if now or not rounding }}"}}
      - use: timed
        with: {label: Each Rounding, effects: "{{ rounding }}", words: "{{ text if not now }}"}

  priced:
    about: A labelled row of tokens.
    params: {label: , tokens: }
    draw:
      use: section
      with: {label: "{{ label }}"}
      draw: {use: icons, with: {names: "{{ tokens | map(attribute='icon') }}", size: 6.5mm}}

  badge:
    about: A number on a white disc, with its unit.
    params: {value: , unit: }
    draw:
      column:
        - {text: "{{ value }}", style: title, size: 15pt, line_height: 0.9, align: center}
        - {text: "{{ unit }}", style: label, size: 7pt, min_size: 7pt, tracking: 0, line_height: 1, align: center}
      width: 10.5mm
      height: 10.5mm
      radius: 50%
      fill: white
      color: "{{ tint }}"
      valign: middle

  corner-box:
    params: {label: , names: }
    draw:
      column:
        - {text: "{{ label }}", style: label, size: 7.5pt, min_size: 7.5pt, tracking: 0.01, color: "{{ tint }}"}
        - {use: icons, with: {names: "{{ names }}", size: "{{ 5.6 if names | length < 3 else 4.8 if names | length < 4 else 4.3 }}mm"}}
      fill: white
      radius: 1.5mm
      padding: 0.8mm 1.2mm 1.1mm
      align: center

  token-place:
    about: A little larger than a token.
    params: {color: , picture: "{{ none }}", mark: "{{ none }}", solid: false}
    draw:
      column:
        - {icon: "{{ picture }}", size: "{{ 7 if mark else 9 }}mm", color: "{{ 'white' if solid else color ~ ' 25%' }}"}
        - text: "{{ mark }}"
          style: title
          size: "{{ 8 if picture else 15 }}pt"
          min_size: 7pt
          align: center
          color: "{{ 'white' if solid else color }}"
      width: "{{ game.decks.token.width }}pt + 1mm"
      height: "{{ game.decks.token.height }}pt + 1mm"
      fill: "{{ color if solid else 'white' }}"
      stroke: "{{ color }}"
      stroke_width: 1pt
      radius: 1.2mm
      valign: middle

  card-place:
    params: {label: , color: , picture: , note: "{{ none }}"}
    draw:
      column:
        - {icon: "{{ picture }}", size: 16mm, color: "{{ color }} 45%"}
        - {text: "{{ label }}", style: label, size: 12pt, align: center, color: "{{ color }}"}
        - {text: "{{ note }}", style: note, align: center, color: muted}
      width: "{{ game.decks.therapy.width }}pt + 2mm"
      height: "{{ game.decks.therapy.height }}pt + 2mm"
      fill: white
      stroke: "{{ color }}"
      stroke_width: 1pt
      dash: 4pt 3pt
      radius: 3mm
      padding: 6mm
      gap: 2mm
      valign: middle

  heading:
    params: {label: , color: , note: "{{ none }}"}
    draw:
      row:
        - {text: "{{ label }}", style: label, size: 9.5pt, color: "{{ color }}"}
        - {text: "{{ note }}", style: note, color: muted}
      gap: 2.5mm
      valign: middle

  banner:
    params: {aside: "{{ none }}"}
    draw:
      row:
        - {text: "{{ name }}", style: title, size: 19pt, case: upper, tracking: 0.05}
        - row:
            - path: M 0 24 H 14 L 22 18 L 30 24 H 38 L 47 0 L 58 44 L 65 24 H 100
              view_box: 0 0 100 48
              width: 20mm
              stroke: trace
              stroke_width: 1.2pt
              cap: round
            - {line: trace, stroke_width: 1.2pt, cap: round, grow: 1}
          grow: 1
          height: 8mm
        - {text: "{{ aside }}", style: label, size: 9pt}
      fill: night
      color: white
      padding: 4.5mm 5mm 2.5mm
      gap: 4mm
      valign: middle
