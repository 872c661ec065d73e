format: 1
title: Trading card game
subtitle: Wake the old powers

# In a card's text, this sign prints as the card's name.
own_name: "~"

keywords:
  Flying: Only creatures that fly can block it.
  Swift: It can attack on the turn that it arrives.
  Guard: Enemies must attack it before you.
  Armor: Prevent the first {{ n }} damage to it each turn.
  Foresee: Look at your top {{ n | plural('card') }}. You may put any on the bottom.

# {2} and {X} need no entry. {R/G} is half of each.
icons:
  number: {disc: "linear-gradient(#efe9df, #b9b0a2)", color: ink}
  R: {picture: general/fire, disc: "linear-gradient(#ffc08a, #e8643a)", color: ink}
  G: {picture: general/leaf, disc: "linear-gradient(#c8e8a8, #62a556)", color: ink}
  U: {picture: general/water, disc: "linear-gradient(#c4e6fa, #58a0d8)", color: ink}
  B: {picture: general/skull, disc: "linear-gradient(#d8cbe4, #8f7aa8)", color: ink}
  life: {picture: general/heart, color: "#a31d24"}

terms:
  faction:
    fields: {deep: color, glow: color}
    ember: {color: "#b4401c", deep: "#3a0f0a", glow: "#ffd27a"}
    grove: {color: "#3f7d3a", deep: "#0f2a17", glow: "#e9f5a8"}
    tide: {color: "#2a6aa6", deep: "#0a1d3a", glow: "#bdf0ff"}
    dusk: {color: "#604484", deep: "#190f2a", glow: "#f3c4ff"}
  rarity:
    common: {color: "#d9dde2"}
    uncommon: {color: "#6fd3e8"}
    rare: {color: "#ffb93b"}

theme:
  colors:
    ink: "#1d1710"
    night: "#100d12"
    parchment: "linear-gradient(#fbf4e2, #eadbb8)"
    gilt: "linear-gradient(160deg, #fff3c0, #d9a93f 35%, #8a5f1c 60%, #f0d27a)"
  fonts: {text: Alegreya, display: Cinzel, symbols: Source Sans 3}

decks:
  main:
    cards: cards.csv
    # Each card's type names its template.
    front: "{{ type }}"
    back: back
    fields:
      type: {type: text, choices: [creature, spell]}
      kind: text
      faction: faction
      rarity: {type: rarity, default: common}
      mana: text
      attack: {type: integer, default: }
      health: {type: integer, default: }
      art: icon
