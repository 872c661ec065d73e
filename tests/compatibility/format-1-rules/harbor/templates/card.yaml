draw:
  - rect: linear-gradient(to right, navy, teal)
  - {text: "{{ name }}", x: 5mm, y: 5mm, size: 16pt, color: gold, outline: 0.3mm black, shadow: 0.4mm 0.4mm 1mm black}
  - {star: gold, points: 8, size: 20mm, x: 22mm, y: 18mm, opacity: 80%}
  - {rect: white, x: 4mm, right: 4mm, y: 42mm, bottom: 10mm, radius: 2mm}
  - {text: "{{ cost }} {C}\n{{ text }}", x: 6mm, right: 6mm, y: 45mm, markup: rich, align: justify, hyphenate: true}
  - {text: "{{ stamp.version }} · {{ stamp.number }}/{{ stamp.total }}", stamp: true, color: white, size: 7pt, x: 5mm, bottom: 4mm}
