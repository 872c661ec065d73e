draw:
  - rect: sand
  - column:
      - {text: "{{ points }}", style: title, size: 11pt}
      - {icon: "{{ art }}", size: 11mm}
      - {text: "{{ name }}", style: title, size: 7pt, min_size: 6pt}
    padding: 3mm 3mm 6mm
    align: center
    valign: middle
    color: "{{ color }}"
