format: 1
decks:
  main:
    front: card
    fields: {cost: integer, speed: optional integer}
    cards:
      - {name: Gull, count: 2, type: Bird, cost: 1, speed: 4, text: Look at the top card., flavor: It never lands.}
      - {name: Crab, id: C7, type: Beast, cost: 2, text: Block the next attack.}
  spare:
    front: auto
    cards: [{name: Skiff, text: Move two islands.}]
