extends: clinic-parts

let:
  tint: night
  tables: "{{ game.tables | values }}"
  terms: "{{ game.terms }}"

styles:
  line: {size: 8.75pt, min_size: 8pt, line_height: 1.1}

components:
  tick:
    draw: {rect: white, stroke: muted, width: 2.8mm, height: 2.8mm, radius: 0.5mm}

  blank:
    params: {label: }
    draw:
      column:
        - {text: "{{ label }}", style: label, color: muted}
      fill: white
      stroke: rule
      radius: 1.5mm
      padding: 1.2mm 1.8mm

  risk-table:
    params: {chart: , number: }
    draw:
      column:
        - row:
            - {text: "{{ number }}  {{ chart.title }}", style: title, size: 10pt, color: night, grow: 1}
            - {text: "d{{ chart.die }}", style: label, case: none, size: 8pt, color: muted}
          fill: night 10%
          padding: 1mm 1.5mm
          valign: middle
        - {row: ["*{{ chart.about }}*"], if: chart.about, style: {color: muted, size: 8pt}, padding: 0.5mm 1.5mm}
        - for: row in chart.rows
          let:
            risk: "{{ row.effects | selectattr('kind', 'eq', 'risk') | sum(attribute='amount') }}"
            notes: "{{ row.effects | rejectattr('kind', 'in', ['risk', 'set_pressure']) }}"
          row:
            - use: tick
            - {text: "{{ row.roll }}", bold: true, width: 7.6mm, align: center}
            - column:
                - "{{ row.result }}"
                - for: note in notes
                  if: note.kind != 'gain' or note.trait.label != row.result
                  text: "{{ 'Tick **' ~ note.trait.label ~ '** below.' if note.kind == 'gain' else note }}"
                  size: 8pt
                  color: muted
              grow: 1
            - {text: "{{ risk | signed }}", if: risk, bold: true, color: "{{ 'bad' if risk > 0 else 'good' }}"}
          fill: "{{ 'wash' if loop.index is even }}"
          padding: 0.3mm 1.5mm
          gap: 1mm
          valign: middle
          grow: 1
      stroke: rule
      radius: 1.5mm
      clip: true

draw:
  - column:
      - row:
          - column:
              - {text: "{{ game.title }}", style: label}
              - {text: "{{ name }}", style: title, size: 20pt}
          - {use: blank, with: {label: Name}, grow: 1, height: 10mm}
          - {use: blank, with: {label: An attack kills at}, width: 30mm, height: 10mm}
        fill: night
        color: white
        padding: 5mm 5mm 3mm
        gap: 4mm
        valign: middle
      - column:
          - text: >-
              Agree on the total that kills, and write it above: the rules offer a short game and a long one.
              Roll on each table in order and tick the result, then fill in the foot of the sheet.
              Tables 10 to 13 are your **lipids**. Use a pencil, as cards will change things.
          - row:
              - for: first, last in [(0, 6), (6, 10), (10, 17)]
                column:
                  - for: chart in tables[first:last]
                    use: risk-table
                    with: {chart: "{{ chart }}", number: "{{ first + loop.index }}"}
                    grow: "{{ chart.rows | length }}"
                grow: 1
                gap: 1.8mm
            gap: 2.5mm
            grow: 1
          - use: section
            with: {label: "Blood pressure: tick your roll from table 6, then count steps from it"}
            draw:
              - grid:
                  - for: step in terms.pressure_step
                    row:
                      - use: tick
                      - column: ["**{{ step.label }}**", {text: "{{ step.about }}", size: 8pt}]
                        grow: 1
                      - {text: "{{ step.risk | signed if step.risk else 0 }}", style: title, size: 11pt, color: "{{ 'bad' if step.risk else 'good' }}"}
                    fill: "{{ 'bad ' ~ step.risk * 7 ~ '%' if step.risk else 'good 8%' }}"
                    radius: 1.5mm
                    padding: 1.2mm 1mm
                    gap: 1mm
                    valign: middle
                columns: "{{ terms.pressure_step | length }}"
                gap: 1.2mm
          - row:
              - use: section
                with: {label: "If you are or have… (each counts once)"}
                grow: 5
                draw:
                  - for: trait in terms.trait
                    row:
                      - {use: tick, if: not trait.everyone}
                      - {icon: check-bold, size: 2.8mm, if: trait.everyone}
                      - text: >-
                          **{{ 'Any patient' if trait.everyone else trait.label }}{{ ' ' ~ trait.risk | signed if trait.risk }}**{%
                          if trait.drugs %}: −1 with {{ trait.drugs | map(attribute='plural') | listing('or') }}{%
                          endif %}{% if trait.bans %}; bans {{ trait.bans | map(attribute='plural') | listing }}{% endif %}
                        grow: 1
                    gap: 1.5mm
                    valign: top
              - use: section
                with: {label: Banned drugs}
                grow: 3
                draw:
                  - row:
                      - for: label in (terms.drug_class | values | map(attribute='label') | list) + ['Other:']
                        row: [use: tick, "{{ label }}"]
                        gap: 1.5mm
                        width: "{{ 38 if loop.index is even else 26 }}mm"
                        valign: top
                    wrap: true
                    gap: 0 0.9mm
            gap: 4mm
          - row:
              - for: label, sign in [('Risk from tables', '+'), ('Blood pressure', '+'),
                  ('Diabetes, s/p MI', '+'), ('Cards in play', '−'), ('Drugs of choice', '=')]
                row:
                  - {use: blank, with: {label: "{{ label }}"}, grow: 1, height: 10mm}
                  - {text: "{{ sign }}", style: title, size: 12pt, color: night, markup: false}
                grow: 1
                gap: 1mm
                valign: middle
              - {use: blank, with: {label: Risk now}, width: 24mm, height: 10mm}
            fill: night 10%
            radius: 2mm
            padding: 1mm
            gap: 1mm
        style: line
        grow: 1
        padding: 2mm 5mm 4mm
        gap: 1.6mm
