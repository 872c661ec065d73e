format: 1
title: Market Street
ruleset: rules.yaml
decks:
  main:
    cards: cards.csv
    fields: {cost: integer, points: integer}
