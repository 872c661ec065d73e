extends: picture

let:
  shown: "{{ back_art }}"
  spare: "{{ '-0.125in' if back_has_bleed | default(has_bleed | default(false)) else 0 }}"
