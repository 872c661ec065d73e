# A picture above a name plate. Colours such as `accent` come from the theme in game.yaml.

draw:
  - rect: linear-gradient(160deg, accent, black 45% on accent)
  - {image: "$art", placeholder: true, x: 4mm, y: 4mm, right: 4mm, height: 40mm, color: "#fdf8ec"}
  - column:
      - {text: "$name", style: title, size: 14pt, min_size: 8pt, max_lines: 2, color: accent}
      - {text: "$type", style: label, size: 7.5pt, color: muted}
      - {rect: accent 35%, height: 0.6pt}
      - {text: "$text", style: rules, size: 9pt}
      - {text: "$flavor", style: flavor, size: 8pt}
      - {rect: none, grow: 1}
      - {text: "$others", size: 9pt, align: center}
    x: 4mm
    y: 44mm
    right: 4mm
    bottom: 4mm
    padding: 2.2mm 3mm
    gap: 1mm
    radius: 0 0 2mm 2mm
    fill: "#fdf8ec"
  - box: [{text: "$cost", style: title, size: 15pt, min_size: 6pt, align: center, valign: middle}]
    if: $has_cost
    x: 3.5mm
    y: 3.5mm
    width: 11mm
    height: 11mm
    radius: 50%
    fill: accent
    color: white
    stroke: "#fdf8ec"
    stroke_width: 1.5pt
