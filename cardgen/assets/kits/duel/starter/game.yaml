format: 1
title: Rock Pool Rumble
subtitle: Two shores, one puddle
ruleset: duel
rules: rules.md

# The kit plays by these numbers, and the rulebook prints them.
parameters:
  starting_life: {default: 18}
  hand_size: {default: 3}
  second_player_cards: {default: 2}
  most_mana: {default: 7}
  board_size: {default: 5}

keywords:
  Guard: Enemies must attack it first.
  Swift: It can attack at once.
  Flying: Only guards that fly can stop it.
  Defender: It cannot attack.
  Deadly: Any creature that it wounds in a fight dies.
  Lifesteal: You gain life equal to the damage that it deals in a fight.
  Shield: It ignores the first damage that it would take.
  Armor: All damage to it is {{ n }} less.

theme:
  colors:
    accent: "#0b6478"
    ink: "#10262e"
    deep: "#082c3f"
    foam: "#e6fbf7"
    sand: "#fbf1d9"
    coral: "#c23a2b"
    sun: "#ffcf5c"
  fonts: {display: Roboto Condensed}

decks:
  main:
    title: One player's deck
    about: Print it twice, since each player needs a copy.
    cards: cards.csv
    front: card
    back: back
    fields:
      type: {type: text, choices: [creature, spell]}
      cost: integer
      attack: optional integer
      health: optional integer
      art: icon
