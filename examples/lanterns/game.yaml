format: 1
title: Lanterns
subtitle: Light each color's lanterns in order, from a hand that only the others can see
ruleset: rules.yaml
decks:
  main:
    cards: cards.csv
    fields: {color: text, rank: integer}
