# A thin frame and plain type, to save ink.

draw:
  - {rect: none, x: 3.5mm, y: 3.5mm, right: 3.5mm, bottom: 3.5mm, stroke: accent, radius: 2mm}
  - column:
      - {text: "{{ name }}", style: title, size: 16pt, min_size: 9pt, max_lines: 3}
      - {text: "{{ type }}", style: label, size: 8pt, color: accent}
      - {rect: accent, height: 0.6pt}
      - {text: "{{ text }}", style: rules, size: 11pt}
      - {rect: none, grow: 1}
      - {text: "{{ flavor }}", style: flavor, size: 9pt}
    padding: 7mm
    gap: 1.6mm
