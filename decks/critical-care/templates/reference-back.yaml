extends: reference-frame

let:
  heading: At a Glance

components:
  key:
    params: {picture: , label: }
    draw:
      row:
        - {icon: "{{ picture }}", size: 3.7mm, color: night}
        - "{{ label }}"
      gap: 0.8mm
      valign: middle

  keys:
    params: {pairs: , columns: 3}
    draw:
      table:
        - for: line in pairs | batch(columns)
          row:
            - {for: pair in line, use: key, with: {picture: "{{ pair[0] }}", label: "{{ pair[1] }}"}}
          gap: 0.6mm
      gap: 0.45mm

  term-keys:
    params: {terms: , columns: 3}
    draw:
      table:
        - for: line in terms | values | batch(columns)
          row:
            - {for: term in line, use: key, with: {picture: "{{ term.icon }}", label: "{{ term.label }}"}}
          gap: 0.6mm
      gap: 0.45mm

slots:
  body:
    - "**Row full?** Roll the die, and add what it shows. If that row is full too, add a Crisis."
    - line: rule
    - column:
        - "{heart+healed} **Heal:** to your XP, or the patient’s Rapport."
        - "{heart+out} **Remove:** to the supply."
        - "{heart+earned} **Gain XP:** from the supply. {wild} is any kind."
      gap: 0.5mm
    - line: rule
    - "**Only with** needs one such finding, and **Not with** none. Look for “Has” on their cards."
    - line: rule
    - "{rapport} **Rapport:** when it is full, empty it to use the Patient’s bonus. Once a day."
    - line: rule
    - "{goals} **Goals of Care:** advance one space for each Crisis and SD. Space {{ settings.goals_length }} is hospice."
    - line: rule
    - "{sd} **SD** never leaves. It counts as a Crisis for draws and conditions, not as an injury."
    - line: rule
    - text: >-
        **Code Blue,** at Crisis slot {{ settings.crisis_slots }}: draw a Code Blue card for each player. Pay for all
        with XP or Specialists, or lose. Then clear the track, and put an SD on slot 1. **A second Code Blue
        for that patient loses the game.**
      color: code
