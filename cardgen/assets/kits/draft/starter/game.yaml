format: 1
title: Best in Plot
subtitle: A friendly war of vegetables
ruleset: draft
rules: rules.md

# The kit plays by these numbers, and the rulebook prints them.
parameters:
  hand_size: {default: 8}
  hands: {default: 3}

# A card's text can count these kinds, as well as cards by name.
terms:
  kind:
    Crop: {color: "#b0451a", icon: game/carrot}
    Flower: {color: "#a3336f", icon: game/daisy}
    Critter: {color: "#38702f", icon: game/ladybug}
    Tool: {color: "#33638c", icon: game/watering-can}

theme:
  colors:
    accent: "#38702f"
    ink: "#2d2519"
    cream: "#fdf8e7"
    hedge: "#24502b"
  fonts: {display: Alegreya}

decks:
  main:
    cards: cards.csv
    front: card
    back: back
    fields:
      type: kind
      points: integer
      art: icon
