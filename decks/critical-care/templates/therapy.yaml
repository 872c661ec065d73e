extends: [clinic, parts]

let:
  tint: "{{ type.color if type else 'pager' }}"
  subtitle: Therapy{{ ' · ' ~ type.label if type }}
  lines: "{{ now | length + rounding | length + (1 if now and rounding else 0) + (1 if only_with or not_with or findings else 0) }}"
  largest_icon: "{{ 7 if lines < 4 else 6 if lines < 5 else 4.8 if lines < 6 else 4.2 }}"

slots:
  badge: {use: badge, if: hours, with: {value: "{{ hours }}", unit: hrs}}
  art-corner: {icon: "{{ type.icon if type }}", size: 5mm, color: "{{ tint }}"}
  body:
    - use: caution
      if: only_with or not_with or findings
      let:
        said:
          - "{% if only_with %}Only with **{{ only_with | listing('or') }}**.{% endif %}"
          - "{% if not_with %}Not with **{{ not_with | listing('or') }}**.{% endif %}"
          - "{% if findings %}Has **{{ findings | listing }}** while it stays.{% endif %}"
      with: {words: "{{ said | select | join('\n') }}"}
    - use: now-and-rounding
  footer:
    - {icon: "{{ specialty.icon }}", size: 4mm, if: specialty}
    - {text: "{{ specialty.label }}", style: label, if: specialty}
