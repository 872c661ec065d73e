# A railway ticket, with a stub down the left for the index.

let:
  tint: "{{ suit.color }}"
  # "Rockfall 3" prints as "Rockfall", since the number is in the corner.
  label: "{{ name | replace(' ' ~ rank, '') if rank else name }}"

styles:
  sign: {font: display, bold: true, case: upper, align: center, max_lines: 1}

draw:
  - rect: ticket
  - {rect: "{{ tint }}", x: 0, y: 0, bottom: 0, width: 15mm}
  - {line: ticket, from: "15mm, 0", to: "15mm, 100%", stroke_width: 1.4mm, dash: 0.01pt 2.6mm, cap: round}

  # The corner indexes.
  - for: turn in [0, 180]
    column:
      - {text: "{{ rank }}", style: sign, size: 28pt, line_height: 1, width: 9mm}
      - {icon: "{{ suit.icon }}", size: 7.5mm}
      - {if: picture and rank, icon: "{{ picture }}", size: 6mm, color: brass}
    color: white
    x: 3.8mm
    y: "{{ '100% - 34mm' if turn else '4mm' }}"
    width: 9mm
    height: 30mm
    gap: 1mm
    align: center
    rotate: "{{ turn }}"

  - box:
      - {text: "{{ suit.label }}", style: sign, size: 9pt, tracking: 0.18, color: "{{ tint }}", x: 0, right: 0, y: 1mm}
      - box:
          - {circle: "{{ tint if text else tint ~ ' 12% on ticket' }}", stroke: "{{ tint }}", stroke_width: 1.2mm}
          - {icon: "{{ picture or suit.icon }}", size: 23mm, color: "{{ 'brass' if text else tint }}"}
        x: center
        y: 8mm
        width: 35mm
        height: 35mm
      - box: [{text: "{{ label }}", style: sign, size: 13pt, min_size: 8pt, valign: middle, color: ticket}]
        fill: ink
        radius: 4mm
        padding: 0 3mm
        x: 0
        right: 0
        y: 46mm
        height: 8mm
      - {text: "{{ text }}", x: 0, right: 0, y: 55mm, height: 18mm, size: 10.5pt, line_height: 1.05, align: center, valign: middle, balance: true}
      - {if: not text, icon: steam-locomotive, size: 15mm, x: center, y: 57mm, color: "{{ tint }} 40% on ticket"}
      # The route, with this card's stop filled in.
      - {rect: "{{ tint }}", x: 2mm, right: 2mm, y: 76mm, height: 0.8mm}
      - row:
          - for: stop in range(1, 9)
            circle: "{{ tint if not rank or rank == stop | string else 'ticket' }}"
            size: 3mm
            stroke: "{{ tint }}"
            stroke_width: 1.2pt
        align: spread
        x: 1mm
        right: 1mm
        y: 74.9mm
    x: 18.5mm
    right: 4.5mm
    y: 4.5mm
    bottom: 4.5mm
