format: 1
title: One More Fathom
subtitle: Dive for pearls on a single breath
ruleset: push-your-luck
rules: rules.md

# The bots and the rulebook both read these. `cardgen kit push-your-luck` shows the others.
parameters:
  goal: {default: 40, min: 1, about: The game ends with the round in which someone has banked so much.}
  danger_limit: {default: 4, min: 1, about: So much danger is a bust.}
  most_turns: {default: 50, min: 1, about: "The game ends after so many turns each, if nobody reaches the goal."}

decks:
  main:
    cards: cards.csv
    front: card  # templates/card.yaml
    back: back
    fields:
      type: water
      points: {type: integer, default: 0}
      danger: {type: integer, default: 0}
      picture: icon

# A card's type sets only its colours.
terms:
  water:
    fields: {glow: color}
    find: {color: "#0d7480", glow: "#d5fff4"}
    prize: {color: "#7a5a1c", glow: "#ffe29a"}
    hazard: {color: "#8e2038", glow: "#ffc9c0"}
    help: {color: "#1e5aa8", glow: "#d6ecff"}
    current: {color: "#5b3a9e", glow: "#e8d9ff"}

icons:
  danger: {picture: general/alert, color: "#d63a2f"}

theme:
  colors:
    accent: "#0d5a6b"
    ink: "#0b2233"
    deep: "#071a2c"
    pearl: "radial-gradient(at 35% 30%, white, #f3ead9 55%, #cdbfc9)"
    sand: "#f7eed8"
    alarm: "#ff7a66"
  fonts: {display: Cinzel}
