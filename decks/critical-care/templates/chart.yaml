extends: parts

components:
  injury-row:
    params: {token: }
    draw:
      row:
        - {icon: "{{ token.icon }}", size: 11mm}
        - {text: "{{ token.label }}", style: label, size: 10pt, tracking: 0.03, color: "{{ token.color }}", grow: 1}
        - for: slot in range(settings.injury_slots)
          use: token-place
          with: {color: "{{ token.color }}", picture: "{{ token.picture }}"}
      fill: "{{ token.color }} 10%"
      radius: 2mm
      padding: 0.6mm 1mm 0.6mm 2.5mm
      gap: 1.8mm
      valign: middle
      grow: 1

draw:
  - rect: wash
  - column:
      - {use: banner, with: {aside: "{{ game.title }}"}}
      - column:
          - row:
              - {use: card-place, with: {label: Diagnosis, color: diagnosis, picture: clipboard-pulse}}
              - {use: card-place, with: {label: Patient, color: patient, picture: account}}
              - column:
                  - {use: heading, with: {label: Rapport, color: rapport}}
                  - row:
                      - column:
                          - for: slot in range(settings.rapport_slots)
                            use: token-place
                            with: {color: rapport, picture: handshake}
                        gap: 1.2mm
                      - column:
                          - text: When it is full, empty it to use your patient’s bonus. Once a day.
                          - {use: token-place, with: {color: rapport, picture: check, mark: Used today}}
                          - text: Leave one token here until the next Rounding.
                        style: [note, {color: muted}]
                        gap: 2mm
                        grow: 1
                    gap: 2mm
                    valign: top
                grow: 1
                gap: 1.5mm
            gap: 3mm
          - row:
              - column:
                  - use: heading
                    with:
                      label: Injuries
                      color: night
                      note: "Row full? Roll the die. Full again? Add a Crisis."
                  - {for: token in faces, if: token != 'crisis', use: injury-row, with: {token: "{{ token }}"}}
                grow: 1
                gap: 1mm
              - column:
                  - {use: heading, with: {label: Crisis, color: crisis}}
                  - row:
                      - for: slots in range(1, settings.crisis_slots + 1) | batch(5)
                        column:
                          - for: slot in slots
                            let: {is_last: "{{ slot == settings.crisis_slots }}"}
                            use: token-place
                            with:
                              color: "{{ 'code' if is_last else 'crisis' }}"
                              picture: "{{ 'heart-flash' if is_last }}"
                              mark: "{{ 'CODE BLUE' if is_last else slot }}"
                              solid: "{{ is_last }}"
                        valign: "{{ 'spread' if slots | length == 5 else 'top' }}"
                        gap: 1.2mm
                      - text: >-
                          Each day, draw a Complication for each Crisis and SD.
                        if: settings.crisis_slots <= 5
                        style: note
                        color: muted
                        width: 20mm
                    fill: crisis 9%
                    radius: 2mm
                    padding: 1.2mm 2mm
                    gap: 2mm
                    grow: 1
                gap: 1mm
            gap: 3mm
            grow: 1
          - column:
              - use: heading
                with:
                  label: Goals of Care
                  color: goals
                  note: Start on 1. To advance, move one space for each Crisis and SD.
              - row:
                  - for: space in range(1, settings.goals_length + 1)
                    let: {is_last: "{{ space == settings.goals_length }}"}
                    use: token-place
                    with:
                      color: goals
                      picture: "{{ 'hand-heart' if is_last }}"
                      mark: "{{ 'HOSPICE' if is_last else space }}"
                      solid: "{{ is_last }}"
                wrap: true
                gap: 1.1mm 0.6mm
            gap: 1mm
          - row:
              - {text: "{chevron-left} Complications stay on this side", color: complication}
              - {text: "Therapies stay on this side {chevron-right}", color: therapy}
            if: settings.goals_length <= 10
            style: [label, {size: 8.5pt}]
            align: spread
        grow: 1
        padding: 2.5mm 5mm 4.5mm
        gap: "{{ 3 if settings.goals_length <= 10 else 1 }}mm"
