format: 1
title: Bazaar
ruleset: rules.yaml
decks:
  main:
    cards: cards.csv
    fields: {color: text, cost: integer, value: integer, attack: integer, health: integer}
tables:
  weather:
    die: 6
    rows:
      - {roll: 1-5, result: Fair}
      - {roll: 6, result: Storm}
