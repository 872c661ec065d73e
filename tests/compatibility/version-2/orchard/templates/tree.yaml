let:
  tints: {apple: "#b22222", plum: "#4b0082"}
draw:
  - rect: "{{ tints[fruit] }}"
  - {image: "{{ art }}", x: 10pt, y: 30pt, width: 100pt, height: 100pt}
  - {text: "{{ name }}", x: 10pt, y: 10pt, color: white}
  - {rect: "#ffd700", x: 120pt, y: 30pt, width: 20pt, height: 20pt, offset: 20pt 0}
  - {text: "{{ text }}", x: 10pt, y: 150pt, width: 160pt, color: white}
