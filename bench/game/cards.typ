// The card of templates/card.yaml, for Typst. With `--input single=yes`, one card to a page.
#set text(font: "Liberation Sans", size: 8pt, top-edge: 7pt, bottom-edge: -2pt)
#set par(leading: 1pt)

#let rich = read("look.txt") == "rich"
#set text(hyphenate: rich)
#set par(justify: rich)

#let put(x, y, what) = place(dx: x, dy: y, what)
#let picture(name, side) = image("icons/" + name + if name.starts-with("photo") { ".jpg" } else { ".svg" }, height: side)
#let with-icons(words) = {
  let parts = words.split(regex("[{}]"))
  for pair in parts.chunks(2) {
    pair.first()
    if pair.len() == 2 { box(baseline: 1.2pt, picture(pair.last(), 8pt)) }
  }
}
#let face(row) = box(width: 2.5in, height: 3.5in, fill: if rich { gradient.linear(rgb(row.colour), black, angle: 90deg, space: rgb) } else { rgb(row.colour) })[
  #put(8pt, 8pt, box(width: 164pt, height: 236pt, radius: 8pt, fill: rgb("fffaf0"), stroke: rgb("222")))
  // An outline lies behind its letters.
  #if rich { put(16pt, 19pt, strong(text(11pt, stroke: 1.2pt + black, row.title))) }
  #put(16pt, 19pt, strong(text(11pt, fill: if rich { white } else { black }, row.title)))
  #put(16pt, 132pt, emph(row.type))
  #put(16pt, 150pt, box(width: 148pt, height: 90pt, with-icons(row.rules)))
  #for (key, x, y, side) in (("art", 55, 46, 70), ("cost", 150, 14, 16), ("set", 152, 128, 14)) {
    put(x * 1pt, y * 1pt, picture(row.at(key), side * 1pt))
  }
]
#let ticks = for n in range(4) {
  let tick = line.with(length: 12pt, stroke: 0.4pt)
  for edge in (3pt, 777pt) { put(0.5in + n * 2.5in, edge, tick(angle: 90deg)) }
  for edge in (21pt, 579pt) { put(edge, 0.25in + n * 3.5in, tick()) }
}

#let rows = csv("cards.csv", row-type: dictionary)
#if "single" in sys.inputs {
  set page(width: 2.5in, height: 3.5in, margin: 0pt)
  rows.map(face).join(pagebreak())
} else {
  set page("us-letter", margin: (x: 0.5in, y: 0.25in), foreground: ticks)
  rows.chunks(9).map(nine => grid(columns: 3, ..nine.map(face))).join(pagebreak())
}
