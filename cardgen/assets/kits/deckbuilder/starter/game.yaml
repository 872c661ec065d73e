format: 1
title: Cloud Post
subtitle: The mail must get through
ruleset: deckbuilder
rules: rules.md

# The kit plays by these numbers, and the rulebook prints them.
parameters:
  hand_size: {default: 5}
  actions_a_turn: {default: 2}
  market: {default: 5}
  piles_to_end: {default: 3}
  most_turns: {default: 25}

theme:
  colors:
    accent: "#1f4788"
    ink: "#22242e"
    paper: "#fbf5e6"
    navy: "#1f4788"
    scarlet: "#bd3430"
  fonts: {text: Alegreya, display: Cinzel}

decks:
  main:
    cards: cards.csv
    front: card
    back: back
    fields:
      type: {type: text, choices: [treasure, action, victory]}
      cost: integer
      start: {type: integer, default: 0, about: The copies in each starting deck. They come out of its count.}
      art: icon
