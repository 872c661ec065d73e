draw:
  - rect: "{{ color }}"
  - column:
      - {icon: sailboat, size: 11mm}
      - {text: "{{ name }}", style: title, size: 7pt, min_size: 6pt}
    color: sand
    gap: 1mm
    align: center
    valign: middle
