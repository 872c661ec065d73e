draw:
  - rect: white
  - {text: "$name", style: title, size: 16pt, x: 6mm, y: 6mm, right: 6mm}
