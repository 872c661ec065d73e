extends: parts

draw:
  - rect: wash
  - column:
      - use: banner
      - column:
          - row:
              - {icon: stethoscope, size: 9mm, color: night}
              - {text: Dr., style: title, color: night}
              - {line: muted, grow: 1, height: 0}
            gap: 1.5mm
            valign: bottom
          - {use: heading, with: {label: Critical Care XP, color: night, note: Pays for Specialists and Code Blue.}}
          - box:
              - {icon: star, size: 28mm, color: night 9%}
            fill: white
            stroke: night
            stroke_width: 1pt
            radius: 2.5mm
            grow: 1
          - row:
              - column:
                  - {use: heading, with: {label: Once a game, color: specialist}}
                  - text: >-
                      In Consulting, tuck up to **{{ settings.badge_tucks }}** on-call Specialists under this
                      badge, and deal new ones in their places.
                    style: rules
                grow: 1
                gap: 1mm
              - {use: token-place, with: {color: night, picture: flag, mark: First player}}
            gap: 4mm
            valign: middle
        grow: 1
        padding: 3mm 5mm 5mm
        gap: 1.8mm
