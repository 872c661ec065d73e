draw:
  - rect: "linear-gradient({{ colour }}, black)"
  - {rect: "#fffaf0", x: 8pt, y: 8pt, width: 164pt, height: 236pt, radius: 8pt, stroke: "#222222", stroke_width: 1pt}
  - {text: "{{ name }}", x: 16pt, y: 16pt, size: 11pt, bold: true, color: white, outline: 0.6pt black}
  - {text: "{{ type }}", x: 16pt, y: 131.4pt, size: 8pt, italic: true}
  - {text: "{{ text }}", x: 16pt, y: 149.2pt, width: 148pt, height: 90pt, size: 8pt, line_height: 1.25, icon_scale: 1, align: justify, hyphenate: true}
  - {icon: "{{ art }}", x: 55pt, y: 46pt, size: 70pt}
  - {icon: "{{ cost }}", x: 150pt, y: 14pt, size: 16pt}
  - {icon: "{{ set }}", x: 152pt, y: 128pt, size: 14pt}
