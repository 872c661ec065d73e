format: 1
title: Leduc Poker
ruleset: rules.yaml

decks:
  main:
    cards: cards.csv
    back: plain-back
    fields: {rank: integer}
