format: 1
title: Harbor
version: second printing
ruleset: rules.yaml
own_name: "~"
keywords:
  Trade: Gain {{ n | plural('coin') }} when you build it.
icons:
  C: {picture: general/anchor, disc: "linear-gradient(white, gold)", color: black}
strategies:
  grand: [Lighthouse, {action: build, best: card.points}]
lists:
  starter: lists/starter.txt
boosters:
  small: [2 common, {count: 1, where: rarity == 'rare'}]
check:
  house_rules: [style.yaml, {few-rares: {each: deck, require: "cards | selectattr('rarity', 'eq', 'rare') | length <= 1"}}]
  balance: {strength: 90, first_seat: 5-95%, bot: grand, games: 40}
decks:
  main:
    cards: cards.csv
    front: card
    back: back
    fields: {cost: integer, points: integer, rarity: text}
