format: 1
title: Goofspiel
ruleset: rules.yaml

decks:
  main:
    cards: cards.csv
    back: plain-back
    fields: {rank: integer}
