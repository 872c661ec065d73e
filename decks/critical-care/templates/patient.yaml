# Art from the folder portraits/ fills the card's width. Any other art is an icon on a disc.

extends: parts

let:
  tint: patient
  has_portrait: "{{ art is matching('^portraits/') }}"

draw:
  - column:
      - row:
          - column:
              - {text: "{{ name }}", style: title, wrap_size: 11.5pt, max_lines: 2, balance: true}
              - {text: "Patient · age {{ age }}", style: label, min_size: 6pt, max_lines: 1}
            grow: 1
            gap: 0.5mm
          - {use: corner-box, with: {label: SD on, names: "{{ [sd.icon] }}"}}
        height: 17.5mm
        padding: 3.6mm 4.2mm 1.6mm
        gap: 2mm
        valign: middle
        fill: patient
        color: white
      - box:
          - {image: "{{ art }}", if: has_portrait, focus: 50% 10%}
          - box:
              - {use: pulse, with: {stroke: patient 42%}, y: center, width: 100%, height: 10mm}
              - {use: portrait, with: {picture: "{{ art }}"}, y: 1.4mm, bottom: 1.4mm}
            if: not has_portrait
        fill: patient 13%
        height: 13mm
        grow: 1
      - column:
          - column:
              - {use: timed, with: {label: Rapport bonus, effects: "{{ bonus }}"}}
            grow: 1
          - {text: "{{ flavor }}", style: flavor, space: 0.8mm}
          - row:
              - {text: "{{ id }}", style: small}
              - {text: "**{{ role }}**", style: note, align: right, grow: 1}
            gap: 2mm
            valign: middle
            min_height: 3.6mm
            color: patient
        min_height: 33mm
        padding: 2.4mm 4.2mm 3.8mm
        gap: 1.1mm
