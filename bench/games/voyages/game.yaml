format: 1
title: Voyages
ruleset: rules.yaml
decks:
  main: {cards: cards.csv, fields: {rank: integer}}
