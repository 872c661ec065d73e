extends: parts

draw:
  - rect: wash
  - column:
      - use: banner
        with:
          aside: "{chevron-up} {{ settings.on_call }} on-call Specialists lie above this board"
      - column:
          - row:
              - for: slot in range(settings.specialist_slots)
                use: card-place
                with:
                  label: Specialist
                  color: specialist
                  picture: "{{ 'icu' if loop.first else 'doctor-female' }}"
                  note: "{{ 'The Specialist with this mark starts here.' if loop.first }}"
              - for: slot in range(settings.shared_slots)
                use: card-place
                with: {label: Specialist or Therapy, color: night, picture: swap-horizontal}
              - for: slot in range(settings.therapy_slots)
                use: card-place
                with:
                  label: Therapy
                  color: therapy
                  picture: stethoscope
                  note: Store a card as your shift ends. Anyone may play it, for its usual hours.
            gap: 4.5mm
            align: center
          # Each half lies on one tile.
          - row:
              - row:
                  - column:
                      - use: heading
                        with: {label: The week, color: night, note: Move a Crisis token on as each Rounding begins.}
                      - row:
                          - for: day in (game.terms.day | values)[:settings.days]
                            use: token-place
                            with: {color: night, mark: "{{ day.label[:3] }}"}
                        gap: 1.5mm
                    gap: 2mm
                    grow: 1
                  - column:
                      - {use: heading, with: {label: Injury die, color: night, note: or a d6}}
                      - grid:
                          - for: token in faces
                            row:
                              - {text: "**{{ token.face }}**", style: rules}
                              - {icon: "{{ token.icon }}", size: 7.5mm}
                            gap: 0.6mm
                            valign: middle
                        columns: 3
                        gap: 1mm 2mm
                    gap: 2mm
                    width: 35mm
                width: 50%
                padding: 0 5mm 0 0
              - column:
                  - use: heading
                    with: {label: Hours left, color: therapy, note: For the doctor on shift.}
                  - row:
                      - for: left in range([settings.shift_hours + 6, 18] | min // 3 * 3, -1, -3)
                        use: token-place
                        with: {color: therapy, mark: "{{ left }}", solid: "{{ left == settings.shift_hours }}"}
                      - text: >-
                          Start each shift with a spare token on **{{ settings.shift_hours }}**. Move it as you
                          spend, gain or lose hours.
                        style: note
                        color: muted
                        grow: 1
                        space: 1.5mm
                    gap: 1.5mm
                    valign: middle
                gap: 2mm
                width: 50%
                padding: 0 0 0 5mm
        grow: 1
        padding: 6mm 5mm 8mm
        valign: spread
