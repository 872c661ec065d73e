format: 1
title: Oh Hell
ruleset: rules.yaml

decks:
  main:
    cards: cards.csv
    back: plain-back
    fields: {suit: text, rank: integer}
