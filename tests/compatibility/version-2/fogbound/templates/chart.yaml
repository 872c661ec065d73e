let:
  waters:
    o: {fill: sea}
    F: {fill: mist, icon: fog, color: muted 45%}
    R: {fill: accent 35% on sea, icon: stone-pile, color: accent}
    H: {fill: lamp, icon: game/anchor, color: accent}
    L: {fill: accent, icon: game/lighthouse, color: lamp}

draw:
  - rect: sand
  - track:
      - {rect: "{{ 'lamp' if space.number == game.parameters.goal else 'accent' }}"}
      - text: "{{ space.number }}"
        style: title
        size: 20pt
        color: "{{ 'accent' if space.number == game.parameters.goal else 'sand' }}"
        align: center
        valign: middle
    first: 0
    last: 23
    route: snake
    columns: 3
    gap: 1.5mm
    radius: 2.5mm
    x: 10mm
    bottom: 10mm
    width: 54mm
  - column:
      - {icon: game/lighthouse, size: 40mm}
      - {text: "{{ game.title }}", style: title, size: 26pt}
      - {text: "{{ name }}", italic: true, size: 15pt}
    x: 10mm
    y: 16mm
    width: 54mm
    align: center
    color: accent
    gap: 2mm
  - map:
      - let: {here: "{{ waters[space.mark] }}"}
        box:
          - {rect: "{{ here.fill }}"}
          - {icon: "{{ here.icon }}", if: here.icon is defined, size: 17mm, color: "{{ here.color }}"}
    plan: |
      . . F o o o F . .
       . o R F o o R .
      . F o o R F o o .
       o o F o o o R F
      H o o o L o o o H
       F R o o o F o o
      . o o F R o o F .
       . R o o F R o .
      . . F o o o F . .
    shape: pointed-hexagon
    size: 28mm
    gap: 0.8mm
    stroke: accent
    coordinates: true
    style: {font: display, bold: true, size: 10pt, color: accent}
    x: 70mm
    right: 4mm
