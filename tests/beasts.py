"""A game of three cards, with a red front and a blue back."""

CARDS = """\
# Beasts
- {name: Fox, type: Beast, count: 3, text: Bite.}  # first
- {name: Owl, type: Bird, text: Look at the top three cards of any deck.}
- {name: Elk, type: Beast}
"""
FRONT = """\
draw:
  - rect: "#ff0000"
  - {text: "{{ name }}", x: 10mm, y: 10mm, width: 30mm, size: 20pt}  # the title
  - {text: "{{ text }}", x: 5mm, y: 50mm, width: 50mm}
"""
BACK = 'draw: [{rect: "#0000ff"}]'
