extends: [clinic, parts]

let:
  tint: complication
  subtitle: Complication
  lines: "{{ now | length + rounding | length + (1 if now and rounding else 0) + (1 if after else 0) + (1 if findings else 0) }}"
  largest_icon: "{{ 7 if lines < 5 else 5.2 }}"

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
    - {icon: past, size: 3.8mm, if: history}
    - {text: History, style: label, if: history}
