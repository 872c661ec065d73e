draw:
  - rect: sand
  - column:
      - {text: "{{ name }}", style: title, size: 11pt, color: accent, align: center}
      - {line: lamp, stroke_width: 1pt}
      - {text: "{{ text }}", size: 9pt, min_size: 8pt, line_height: 1.1, paragraph_gap: 1.2mm, grow: 1}
    padding: 4mm
    gap: 1.2mm
