draw:
  - rect: muted 35% on mist
  - {icon: fog, size: 15mm, color: white}
