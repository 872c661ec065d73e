format: 1
title: Best in Patch
subtitle: Tricks at the village vegetable show
ruleset: tricks
rules: rules.md

# The bots and the rulebook both read these. `cardgen kit tricks` shows the others.
parameters:
  hand_size: {default: 8, min: 1, about: The cards that each player is dealt.}
  trick_points: {default: 1, about: "The points for a trick, besides those on its cards."}
  trumps: {default: turned, about: "A suit; or none; or turned, for that of a card that is left over."}

decks:
  main:
    cards: cards.csv
    front: card  # templates/card.yaml
    back: back
    fields:
      suit: suit
      rank: integer
      badge: optional icon  # Shows in the corner that a card has an effect.

terms:
  suit:
    carrot: {icon: game/carrot, color: "#b04e00"}
    beet: {icon: game/beet, color: "#6a2a78"}
    leek: {icon: game/leek, color: "#2c6b34"}
    tomato: {icon: game/tomato, color: "#b81d2c"}

theme:
  colors:
    accent: "#28503a"
    ink: "#33261a"
    paper: "#fdf6e3"
    straw: "#e9c46a"
  fonts: {display: Alegreya}
