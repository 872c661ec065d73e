extends: [clinic, parts]

let:
  tint: complication
  subtitle: Complication

slots:
  corner:
    use: corner-box
    if: condition
    with: {label: Condition, names: "{{ condition | map(attribute='icon') }}"}
  body:
    - {use: caution, if: after, with: {words: "Only with **{{ after | listing('or') }}** beside the chart."}}
    - use: findings
    - use: now-and-rounding
  footer:
    - {text: History, style: label, if: history}
    - {icon: past, size: 3.8mm, if: history}
