extends: [clinic, parts]

let:
  tint: specialist
  subtitle: Specialist
  specialty: "{{ passive | map(attribute='specialty', default='') | select | first | default(none) }}"

slots:
  body:
    - {use: priced, with: {label: Call in, tokens: "{{ cost }}"}}
    - {use: timed, with: {label: Every day, effects: "{{ passive }}"}}
    - {use: timed, with: {label: Once each Consulting, effects: "{{ action }}"}}
  footer:
    - {icon: icu, size: 4mm, if: starts}
    - {text: Starts in the ICU, style: label, if: starts}
    - {icon: "{{ specialty.icon }}", size: 4mm, if: specialty}
    - {text: "{{ specialty.label }}", style: label, if: specialty}
