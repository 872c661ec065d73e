extends: clinic-parts

let:
  tint: night
  shown: "{{ topic }}"
  terms: "{{ game.terms }}"

styles:
  line: {size: 8.5pt, min_size: 8pt, line_height: 1.12}

components:
  step:
    params: {mark: , words: }
    draw:
      row:
        - {text: "{{ mark }}", style: title, size: 11pt, color: attack, width: 3mm}
        - {text: "{{ words }}", grow: 1}
      gap: 1mm

  turn:
    draw:
      - Draw **1 card**, and follow its type.
      - for: type, words in [('intervention', 'Keep it for an attack.'),
          ('surgery', 'Keep it for an attack roll.'),
          ('lifestyle', 'Put it in play at once.'),
          ('pathology', 'Put it in play at once.'),
          ('drug', 'Put it in play, or hold it.'),
          ('attack', 'Make an attack roll.')]
        let: {kind: "{{ terms.card_type[type] }}"}
        row:
          - {icon: "{{ kind.icon }}", size: 5mm, color: "{{ kind.color }}"}
          - text: '**{{ kind.label }}**\n{{ words }}'
        gap: 2mm
        valign: middle
      - You may also put held drugs in play. Discard a card whose “Only if” fails.

  attack:
    draw:
      - {use: step, with: {mark: 1, words: You may discard **Monitoring** to cancel the attack.}}
      - use: step
        with:
          mark: 2
          words: Bring the **risk** on your sheet up to date, with your cards in play and **drugs of choice**.
      - {use: step, with: {mark: 3, words: Roll a **d10**. Add your risk and the attack’s number.}}
      - use: step
        with:
          mark: 4
          words: Discard any **interventions**, **surgeries** and unbanned **held drugs** to lower the total.
      - column:
          - "**{{ game.parameters.death_roll }} or more,** or the total agreed on your sheet: you die."
          - "**Less:** you live, and are s/p MI."
        fill: attack 10%
        radius: 1.5mm
        padding: 1.5mm 2mm

  classes:
    draw:
      - One of each class may be in play. A new one replaces its classmate.
      - table:
          - for: class in terms.drug_class
            let:
              drugs: "{{ game.decks.main.cards | selectattr('drug_class', 'eq', class) }}"
            row:
              - {text: "{{ class.label }}", bold: true}
              - {icon: "{{ drugs[0].effects.icons[0] }}", size: 3.8mm, color: drug}
              - {text: "{{ drugs | length | plural('card') }}", color: muted, align: right}
            padding: 0.35mm 0
            gap: 1.5mm
            valign: middle
        columns: grow auto auto
        lines: rule
        grow: 1

  choice:
    draw:
      - Take **1** off your risk for each row that fits you and names a drug that you have in play.
      - {text: "If you are or have…", style: label, color: night, space: 1mm}
      - table:
          - for: trait in terms.trait
            if: trait.drugs
            row:
              - {text: "{{ 'Any patient' if trait.everyone else trait.label }}", bold: true}
              - text: '{{ trait.drugs | map(attribute="label") | join("\n") }}'
            padding: 0.6mm 0
            gap: 1.5mm
            valign: middle
        columns: 20mm grow
        lines: rule
        grow: 1

draw:
  - column:
      - row:
          - {text: "{{ shown.label }}", style: title, grow: 1}
          - {icon: general/heart-pulse, size: 5.5mm}
        fill: night
        color: white
        padding: 4.2mm 4.2mm 2mm
        valign: middle
      - column:
          - {use: turn, if: shown == 'turn'}
          - {use: attack, if: shown == 'attack'}
          - {use: classes, if: shown == 'classes'}
          - {use: choice, if: shown == 'choice'}
        style: line
        grow: 1
        padding: 2.6mm 4.2mm 4.2mm
        gap: 1mm
        valign: spread
