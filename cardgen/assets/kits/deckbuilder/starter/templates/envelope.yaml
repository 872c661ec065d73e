# The striped edge of an airmail envelope, which the front and the back share.
draw:
  - rect: paper
  - for: n in range(18)
    path: M 0 92 L 100 0 V 8 L 0 100 Z
    fill: "{{ 'scarlet' if n is even else 'navy' }}"
    x: -4mm
    right: -4mm
    y: "{{ n * 9 - 62 }}mm"
    height: 64mm
  - {rect: paper, x: 3.2mm, y: 3.2mm, right: 3.2mm, bottom: 3.2mm, radius: 1.2mm}
