extends: parts

let:
  token: "{{ faces[panel.index] }}"

draw:
  - rect: "{{ token.color }}"
  - column:
      - {icon: "{{ token.picture }}", size: 11mm}
      - {text: "{{ token.label }}", style: label, size: 7pt, min_size: 7pt, tracking: 0, align: center}
    color: white
    valign: middle
