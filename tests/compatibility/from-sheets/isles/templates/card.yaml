# yaml-language-server: $schema=../.schemas/template.json
let:
  # Which field goes where.
  title: "{{ name if is_named }}"
  kicker: "{{ none }}"
  price: "{{ Cost }}"
  picture: "{{ none }}"
  own_color: "{{ none }}"
  labelled: "{{ card | items | selectattr(0, 'in', ['Speed']) | selectattr(1) }}"
  # The rest follows from those.
  palette: >-
    {{ ['#1d4f73', '#a6440f', '#2b6e36', '#4a3a8c', '#b21e2b', '#0b6e75',
        '#7a5d00', '#9c2a66', '#3d4650', '#1d59a8', '#5f6b17', '#6b4226'] }}
  tint: "{{ own_color or (palette[deck.types[type] % 12] if type else 'accent') }}"
  tint_text: "{{ 'ink' if own_color else tint }}"
  wordiness: "{{ [text, flavor] | select | join | length + labelled | map('last') | join | length + 12 * labelled | length }}"
  is_long: "{{ wordiness > 420 }}"

draw:
  - column:
      - row:
          - column:
              - text: "{{ title }}"
                style: title
                size: "{{ 11 if is_long else 14 }}pt"
                wrap_size: 11pt
                min_size: 7pt
              - {text: "{{ [type, kicker] | select | join(' · ') }}", style: label, min_size: 6pt}
            grow: 1
            gap: 0.5mm
          - if: price
            column:
              - {text: "{{ price }}", style: title, size: "{{ 14 if price | string | length < 3 else 9 }}pt"}
            fill: white
            color: "{{ tint_text }}"
            radius: 4.2mm
            padding: "1.6mm {{ 3 if price | string | length < 2 else 2 }}mm"
        fill: "{{ tint }}"
        color: "on {{ tint }}"
        padding: 4mm 4.2mm {{ 1.2 if is_long else 2.5 }}mm
        min_height: "{{ 0 if is_long or not title else 15 }}mm"
        gap: 2mm
        valign: middle
      - if: picture
        box:
          - {image: "{{ picture }}", placeholder: true}
        fill: "{{ tint }} 12%"
        color: "{{ tint_text }}"
        height: "{{ 6 if is_long else 13 }}mm"
        grow: 3
      - column:
          - column:
              - text: "{{ text }}"
                size: "{{ 16 if wordiness < 120 and not title else 12 if wordiness < 300 and not picture else 9.5 }}pt"
                min_size: 5.5pt
                line_height: "{{ 1.1 if is_long else 1.2 }}"
                align: "{{ 'center' if wordiness < 120 and not title else 'start' }}"
              - for: label, value in labelled
                if: value | string | length > 16 or label | length > 20
                text: "**{{ label }}:** {{ value }}"
                size: "{{ 9.5 if wordiness < 300 and not picture else 8 }}pt"
                min_size: 5.5pt
            gap: 1.5mm
            grow: 1
            valign: "{{ 'top' if title else 'middle' }}"
          - if: labelled
            row:
              - for: label, value in labelled
                if: value | string | length <= 16 and label | length <= 20
                row:
                  - {text: "{{ label }}", style: label, case: none, tracking: 0, min_size: 6pt, color: "{{ tint_text }}"}
                  - {text: "{{ value }}", bold: true, size: 9pt, min_size: 6pt, markup: false}
                fill: "{{ tint }} 10%"
                radius: 1.2mm
                padding: 0.4mm 1.4mm
                gap: 1.2mm
                valign: middle
            wrap: true
            gap: 1mm
          - {text: "{{ flavor }}", style: flavor, size: 8pt, min_size: 5.5pt}
          - {text: "{{ id }}", style: small}
        grow: 1
        padding: "{{ 1.5 if is_long else 3 }}mm 4.2mm 4mm"
        gap: "{{ 0.8 if is_long else 1.5 }}mm"
    # Braces and tags may be another tool's, so only **bold** and *italic* are markup here.
    style: {markup: emphasis}
