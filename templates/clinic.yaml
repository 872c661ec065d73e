# A card with a coloured header, an icon on a pulse line, and labelled sections.
# Extend it: set `tint`, `subtitle` and `picture`, and fill the slots.

extends: clinic-parts

let:
  subtitle: "{{ deck.title }}"
  picture: "{{ art }}"
  least_picture_height: 13mm

draw:
  - column:
      - row:
          - slot: badge
          - column:
              - {text: "{{ name }}", style: title, wrap_size: 11.5pt, max_lines: 2, balance: true}
              - {text: "{{ subtitle }}", style: label, min_size: 6pt, max_lines: 1}
            grow: 1
            gap: 0.5mm
          - slot: corner
        height: 17.5mm
        padding: 3.6mm 4.2mm 1.6mm
        gap: 2mm
        valign: middle
        fill: "{{ tint }}"
        color: white
      - box:
          - {use: pulse, with: {stroke: "{{ tint }} 42%"}, y: center, width: 100%, height: 10mm}
          - {use: portrait, with: {picture: "{{ picture }}"}, y: 1.4mm, bottom: 1.4mm}
          - {box: {slot: art-corner}, x: 4.2mm, y: 1.2mm}
        fill: "{{ tint }} 13%"
        height: "{{ least_picture_height }}"
        grow: 1
      - column:
          - column:
              - slot: body
            gap: 1.9mm
            grow: 1
          - {text: "{{ flavor }}", style: flavor, space: 0.8mm}
          - row:
              - {text: "{{ id }}", style: small}
              - {rect: none, grow: 1}
              - slot: footer
            gap: 1mm
            valign: middle
            min_height: 3.6mm
            color: "{{ tint }}"
        min_height: 38.5mm
        padding: 2.4mm 4.2mm 3.8mm
        gap: 1.1mm
