extends: [clinic, parts]

let:
  tint: pager
  subtitle: Pager

slots:
  corner: {icon: beeper, size: 7mm}
  body:
    - {use: timed, with: {label: Now, effects: "{{ now }}", words: "{{ text if now }}"}}
    - {use: timed, with: {label: This shift, effects: "{{ shift }}"}}
