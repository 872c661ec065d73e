extends: reference-frame

let:
  heading: Icons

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
    - use: keys
      with:
        pairs: >-
          {{ [('blood', 'Blood'), ('brain', 'Brain'), ('heart', 'Heart'),
              ('lung', 'Lung'), ('inflammation', 'Inflammation'), ('crisis', 'Crisis'),
              ('wild', 'Wild'), ('sd', 'SD token'), ('past', 'History')] }}
    - line: rule
    - use: keys
      with:
        columns: 2
        pairs: >-
          {{ [('in', 'Add, gain'), ('healed', 'Heal, lose'),
              ('out', 'Remove to supply'), ('earned', 'Gain as XP')] }}
    - line: rule
    - use: keys
      with:
        pairs: >-
          {{ [('die', 'Injury die'), ('complication', 'Complication'), ('xp', 'XP'),
              ('therapy', 'Therapy'), ('goals', 'Goals of Care'), ('hours', 'Hours'),
              ('rapport', 'Rapport'), ('choice', 'Your choice'), ('pager', 'Pager'),
              ('takes', 'Time taken'), ('otherwise', 'If not')] }}
    - line: rule
    - {use: term-keys, with: {terms: "{{ game.terms.therapy_type }}", columns: 2}}
    - line: rule
    - {use: term-keys, with: {terms: "{{ game.terms.specialty }}"}}
    - line: rule
    - row:
        - "**d6**"
        - {for: token in faces, text: "{{ token.face }} {{ '{' ~ token.icon ~ '}' }}", icon_scale: 1.3}
      align: spread
