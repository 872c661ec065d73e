extends: clinic

let:
  tint: "{{ type.color }}"
  # It is rolled for as a heart attack is, but must not be called one.
  kind: "{{ 'Attack' if type == 'attack' and note else type.label }}"
  # A note that names the class stands in its place.
  family: "{{ drug_class.label if drug_class and drug_class.label not in (note or '') }}"
  subtitle: "{{ [kind, family, note] | select | join(' · ') }}"
  scored: "{{ effects | selectattr('kind', 'in', ['attack', 'rescue', 'risk']) | first | default(none) }}"

slots:
  badge:
    use: badge
    if: scored
    with:
      value: "{{ (-scored.amount if scored.kind == 'rescue' else scored.amount) | signed }}"
      unit: "{{ 'risk' if scored.kind == 'risk' else 'roll' }}"
  body:
    use: section
    with: {label: "{{ type.timing }}"}
    draw:
      - {text: "**{{ requires.label }}.**", if: requires, style: rules}
      - {use: effects, with: {effects: "{{ effects }}", words: "{{ text }}"}}
      - text: Survive, and you {{ 'count as' if note else 'are' }} **s/p MI**.
        if: type == 'attack'
        style: rules
  footer:
    - {text: "{{ kind }}", style: label}
    - {icon: "{{ type.icon }}", size: 3.6mm}
