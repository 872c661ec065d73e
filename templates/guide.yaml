# The first page of a game's PDF. It is given `paper`, `flip`, `fold`, `split`, `cutter`, `booklet`,
# `ink`, `parts`, `sheets`, `is_glued`, `for_players` in a release, `dropped`: the titles of the decks
# whose backs say something and are left out, and `say`: its phrases in the game's language.

styles:
  body: {size: 10pt, min_size: 6pt, line_height: 1.25}
  cell: {size: 9pt, min_size: 6pt}

let:
  roomy: "{{ paper.width > 520 and paper.height > 740 }}"
  decks: "{{ parts | map(attribute='deck') | select | list }}"
  shown: "{{ (decks | selectattr('height', 'lt', 400) | selectattr('width', 'gt', 100) | sort(attribute='total'))[-1:] }}"
  listed: "{{ parts[:20] if roomy else () }}"
  # Sizes on Letter or A4, and on smaller paper.
  when_roomy: {title: 38, head: 52, inset: 8, columns: 2, step_gap: 4, margin: 14, gap: 6, cm: 10, cm_width: 112, inches: 2, inch_width: 57}
  when_tight: {title: 18, head: 26, inset: 3, columns: 1, step_gap: 1.5, margin: 7, gap: 2.5, cm: 3, cm_width: 42, inches: 1, inch_width: 31}
  page_sizes: "{{ when_roomy if roomy else when_tight }}"

components:
  step:
    params: {number: , heading: , words: }
    draw:
      row:
        - box:
            - {circle: accent, size: 7mm}
            - {text: "{{ number }}", style: title, size: 12pt, color: white, align: center, valign: middle}
          width: 7mm
          height: 7mm
          if: roomy
        - column:
            - {text: "{{ heading }}", style: title, size: 12pt, min_size: 8pt, color: accent}
            - {text: "{{ words }}", style: body}
          grow: 1
          gap: 0.8mm
      gap: 3mm
      valign: top

  drawing:
    params: {caption: }
    draw:
      column:
        - {box: {slot: content}, width: 34mm, height: 44mm, stroke: muted}
        - {text: "{{ caption }}", style: flavor, size: 9pt}
      align: center
      gap: 1.5mm

  ruler:
    params: {unit: , count: , parts: , caption: }
    draw:
      box:
        - {line: ink, height: 0, y: 0, width: "{{ count }}{{ unit }}"}
        - for: tick in range(count * parts + 1)
          line: ink
          stroke_width: 0.4pt
          from: "{{ tick / parts }}{{ unit }}, 0"
          to: "{{ tick / parts }}{{ unit }}, {{ 3 if tick % parts == 0 else 2 if tick % (parts / 2) == 0 else 1.2 }}mm"
        - for: mark in range(count + 1)
          text: "{{ mark }}{{ ' ' ~ caption if loop.last }}"
          style: small
          color: ink
          x: "{{ mark }}{{ unit }} - 0.6mm"
          y: 3.3mm
      height: 6.5mm

draw:
  - column:
      - box:
          - column:
              - {text: "{{ say.print_and_play }}", style: label, size: 9pt, color: white 80% on accent}
              - {text: "{{ game.title }}", style: title, size: "{{ page_sizes.title }}pt", max_lines: 2, markup: false}
              - {text: "{{ game.subtitle }}", size: 12pt, min_size: 7pt}
            x: "{{ page_sizes.inset }}mm"
            right: "{{ 88 if roomy and shown else 3 }}mm"
            y: 3mm
            bottom: 3mm
            gap: 1.5mm
            valign: middle
          - for: deck in shown if roomy else ()
            box:
              - for: place in ([0, 2, 1] if deck.cards | length > 2 else [1])
                card: "{{ deck.cards[(deck.cards | length - 1) * place // 2] }}"
                x: "{{ place * 22 }}mm"
                y: "{{ 4 if place == 1 else 6.5 }}mm"
                width: 30mm
                height: 42mm
                rotate: "{{ (place - 1) * 9 }}"
            right: 8mm
            width: 74mm
        height: "{{ page_sizes.head }}mm"
        fill: accent
        color: white
        radius: 3mm

      - grid:
          - use: step
            with:
              number: 1
              heading: "{{ say.actual_size }}"
              words: "{{ say.sheets if sheets > 1 else say.one_sheet }} {{ say.stock ~ ' ' if decks }}{{ say.never_fit }}"
          - use: step
            with:
              number: 2
              heading: "{{ say.one_side if flip == 'none' else say.both_sides }}"
              words: >-
                {% if fold %}{{ say.fold }}{% elif flip == 'none' %}{{ say.no_backs }} {{ say.sleeve
                if decks }}{% else %}{{ say.split if split else say.flip }}{% endif %}
          - {use: step, if: decks, with: {number: 3, heading: "{{ say.check_scale }}", words: "{{ say.ruler }}"}}
          - use: step
            if: decks
            with:
              number: 4
              heading: "{{ say.cut_from_front }}"
              words: "{{ say.machine if cutter else say.knife }}"
        columns: "{{ page_sizes.columns }}"
        gap: "8mm {{ page_sizes.step_gap }}mm"

      - if: roomy
        column:
          - {text: "{{ say.glue }}", if: is_glued}
          - {text: "{{ say.booklet }}", if: booklet}
          - {text: "{{ say.other_files }}", if: for_players and ink != 'low'}
          - slot: lighter
            if: not for_players
            draw: [{text: "{{ say.low_ink }}", if: ink != 'low'}]
          - {text: "{{ say.dropped }}", if: dropped}
        style: body
        gap: 1.5mm

      - row:
          - {use: ruler, with: {unit: cm, count: "{{ page_sizes.cm }}", parts: 10, caption: cm}, width: "{{ page_sizes.cm_width }}mm"}
          - {use: ruler, with: {unit: in, count: "{{ page_sizes.inches }}", parts: 8, caption: in}, width: "{{ page_sizes.inch_width }}mm"}
        if: decks
        align: spread
        padding: 0 1mm

      - table:
          - row: ["{{ say.part }}", "{{ say.pieces }}", "{{ say.size }}", "{{ say.sheets_heading }}", "{{ say.pages }}", ""]
            style: [label, {color: accent}]
            padding: 1mm 2mm
            gap: 4mm
          - for: part in listed
            row:
              - {text: "{{ part.title | truncate(60) }}", bold: true, markup: false}
              - {text: "{{ part.pieces or '–' }}"}
              - {text: "{{ part.size or '–' }}"}
              - {text: "{{ part.sheets }}"}
              - {text: "{{ part.first }}{{ '–' ~ part.last if part.last > part.first }}"}
              - {text: "{{ part.about | default('', true) | truncate(70) }}", color: muted}
            style: cell
            padding: "{{ 1.1 if listed | length < 12 else 0.45 }}mm 2mm"
            gap: 4mm
          - {text: "{{ say.bookmarks }}", style: cell, if: parts | length > listed | length}
        columns: auto auto auto auto auto grow
        lines: rule
        if: roomy

      - box:
          - row:
              - use: drawing
                if: decks and not (fold or cutter)
                with: {caption: "{{ say.cut_order }}"}
                draw:
                  - {path: "M 9 7 H 76 V 103 H 9 Z", view_box: 0 0 85 110, fill: accent 15%}
                  - path: "{% for i in range(4) %}M {{ 9 + i * 22.33 }} 2 V 108 M 2 {{ 7 + i * 32 }} H 83 {% endfor %}"
                    view_box: 0 0 85 110
                    stroke: accent
                    dash: 2pt 1.5pt
              - use: drawing
                if: flip != 'none'
                with: {caption: "{{ say.turns_over }}"}
                draw:
                  - {rect: accent, width: "{{ '1.2mm' if flip == 'long-edge' }}", height: "{{ '1.2mm' if flip != 'long-edge' }}"}
                  - {icon: "swap-{{ 'horizontal' if flip == 'long-edge' else 'vertical' }}", size: 18mm, color: accent 60%}
            if: roomy and listed | length < 8
            y: center
            width: 100%
            align: center
            gap: 10mm
        grow: 1
      - {text: "{{ game.credits }}", size: 8.5pt, min_size: 6pt, color: muted}
    padding: "{{ page_sizes.margin }}mm"
    gap: "{{ page_sizes.gap }}mm"
