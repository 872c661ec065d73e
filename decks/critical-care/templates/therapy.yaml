extends: [clinic, parts]

let:
  tint: "{{ type.color if type else 'pager' }}"
  subtitle: Therapy{{ ' · ' ~ type.label if type }}

slots:
  badge: {use: badge, if: hours, with: {value: "{{ hours }}", unit: hrs}}
  art-corner: {icon: "{{ type.icon if type }}", size: 5mm, color: "{{ tint }}"}
  body:
    - {use: caution, if: not_with, with: {words: "Not with **{{ not_with | listing('or') }}**."}}
    - use: now-and-rounding
  footer:
    - {text: "{{ specialty.label }}", style: label, if: specialty}
    - {icon: "{{ specialty.icon }}", size: 4mm, if: specialty}
