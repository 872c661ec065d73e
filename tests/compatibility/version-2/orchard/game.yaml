format: 1
title: Orchard
language: en
ruleset: rules.yaml
decks:
  main:
    cards: cards.csv
    front: tree
    fields: {cost: integer, points: integer, fruit: text, art: image}
  guide:
    front: fantasy
    size: tarot
    fields: {vigour: integer}
    roles: {name: name, vigour: stat, text: text}
    cards: [{name: Gardener, count: 1, vigour: 7, text: Plant or rest., plays_as: "-"}]
check:
  house_rules:
    is-planted:
      deck: main
      where: cost > 20
      require: play.played > 50
