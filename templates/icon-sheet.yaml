# The contact sheet of `cardgen icons`.

draw:
  - grid:
      - for: name in names
        column:
          - {icon: "{{ name }}", size: 34pt}
          - {text: "{{ name }}", size: 7.5pt, min_size: 5pt, align: center, markup: false}
        gap: 3pt
        padding: 2pt
    columns: "{{ columns }}"
    padding: 18pt
  - {text: "{{ credit }}", style: small, x: 18pt, right: 18pt, bottom: 3pt, align: center, size: 5pt}
