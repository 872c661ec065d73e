# What creatures and spells share. Each fills the slots `scene` and `corner`.

let:
  tint: "{{ faction.color }}"
  deep: "{{ faction.deep }}"
  glow: "{{ faction.glow }}"

styles:
  reminder: {italic: true, size: 7.8pt, color: "#33291b"}
  tale: {italic: true, size: 8pt, color: "#33291b", keywords: false}
  engraved: {font: display, bold: true, color: white, outline: "0.28mm {{ deep }}", valign: middle, max_lines: 1}

components:
  plate:
    about: A bar of the faction's colour, with a gilt edge.
    draw:
      row: [slot: content]
      fill: "linear-gradient({{ tint }}, {{ deep }} 130%)"
      stroke: gilt
      stroke_width: 0.35mm
      radius: 1.6mm
      padding: 0 1.8mm
      valign: middle
      gap: 1mm
      shadow: 0 0.4mm 0.8mm black / 70%

draw:
  - rect: night
  - {rect: "linear-gradient(170deg, {{ tint }}, {{ deep }} 55%, {{ tint }} 130%)", x: 2.2mm, y: 2.2mm, right: 2.2mm, bottom: 6.5mm, radius: 2mm 2mm 5mm 5mm}

  - box:
      - rect: "radial-gradient(at 50% 58%, {{ glow }}, {{ tint }} 48%, {{ deep }})"
      - {star: "radial-gradient(closest-side, {{ glow }} / 55%, transparent)", points: 18, inner: 22%, x: -20mm, right: -20mm, y: -24mm, bottom: -30mm}
      - slot: scene
    x: 4.4mm
    right: 4.4mm
    y: 10.5mm
    height: 39mm
    clip: true
    stroke: gilt
    stroke_width: 0.35mm

  - box:
      - text: "{{ text }}\n{% if flavor %}---\n<tale>{{ flavor }}</tale>{% endif %}"
        markup: rich
        quotes: curly
        size: 9pt
        min_size: 7pt
        line_height: 1.06
        paragraph_gap: 0.5mm
        icon_scale: 1.05
        valign: middle
        features: lnum
    x: 4.4mm
    right: 4.4mm
    y: 53.5mm
    bottom: 8.4mm
    padding: 2.2mm 2mm 1mm
    fill: parchment
    stroke: gilt
    stroke_width: 0.35mm
    radius: 0 0 3mm 3mm

  - use: plate
    x: 3.3mm
    right: 3.3mm
    y: 3.5mm
    height: 7.4mm
    draw:
      - {text: "{{ name }}", style: engraved, size: 10.5pt, min_size: 7.5pt, grow: 1}
      - {text: "{{ mana }}", size: 9.5pt, min_size: 9.5pt, shadow: 0 0.3mm 0 black}

  - use: plate
    x: 3.3mm
    right: 3.3mm
    y: 49mm
    height: 5.6mm
    draw:
      - {text: "{{ [type | title, kind] | select | join(' — ') }}", style: engraved, size: 7.5pt, keywords: false, grow: 1}
      - {polygon: "radial-gradient(at 35% 30%, white, {{ rarity.color }} 45%, {{ deep }} 150%)", size: 3.8mm, stroke: "{{ deep }}", stroke_width: 0.25mm}

  - {text: "{{ game.title }} · {{ stamp.number }}/{{ stamp.total }} · {{ stamp.mark }}", stamp: true, x: 5mm, bottom: 3.3mm, size: 6.5pt, case: small-caps, tracking: 0.04, color: "#d8cfbd", keywords: false, features: lnum}
  - slot: corner
