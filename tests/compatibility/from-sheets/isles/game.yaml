format: 1
# yaml-language-server: $schema=.schemas/game.json
title: Isles
theme:
  colors:
    accent: '#1d4f73'
decks:
  cards:
    cards: isles.csv
    use:
      name: Title
      count: Copies
      type: Kind
      text: Effect
    fields:
      Cost: optional text
      Speed: optional text
    front: card
    back: plain-back
