format: 1
title: Tolls
ruleset: rules.yaml
decks:
  main: {cards: cards.csv, fields: {rank: integer}}
