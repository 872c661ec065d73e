format: 1
# yaml-language-server: $schema=.schemas/game.json
title: Coast
theme:
  colors:
    accent: '#1d4f73'
decks:
  cards:
    cards: coast.csv
    read:
      tidy: true
      skip:
      - Notes
    use:
      name: Name
      count: Qty
      text: Rules
    fields:
      Cost: optional integer
      section heading: optional text
    # What each field is for, in the automatic design. One with no role is not printed.
    roles:
      name: name
      count: count
      Cost: cost
      text: text
      section heading: section
    front: card
    back: plain-back
