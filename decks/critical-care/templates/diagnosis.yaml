extends: [clinic, parts]

let:
  tint: diagnosis
  subtitle: Diagnosis
  largest_icon: "{{ 7 if rounding.text | length < 150 else 5.2 }}"

slots:
  corner:
    use: corner-box
    if: start
    with: {label: Starts with, names: "{{ start | map(attribute='icon') }}"}
  body:
    - use: findings
    - {use: timed, with: {label: Each Rounding, effects: "{{ rounding }}"}}
  footer:
    - for: level in range(3 if difficulty else 0)
      circle: "{{ tint if level < difficulty.level else 'white' }}"
      size: 2.4mm
      stroke: "{{ tint }}"
    - {text: "{{ difficulty.label }}", style: label, if: difficulty}
