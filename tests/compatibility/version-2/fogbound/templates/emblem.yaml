draw:
  - rect: accent
  - column:
      - {icon: game/lighthouse, size: 22mm, color: lamp}
      - {text: "{{ game.title }}", style: title, size: 12pt, color: sand}
    x: 4mm
    y: 4mm
    right: 4mm
    bottom: 4mm
    stroke: lamp 60% on accent
    radius: 2mm
    gap: 3mm
    align: center
    valign: middle
