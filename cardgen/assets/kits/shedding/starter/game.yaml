format: 1
title: Last Train Home
subtitle: Use up your tickets before anyone else
ruleset: shedding
rules: rules.md

# The bots and the rulebook both read these. `cardgen kit shedding` shows the others.
parameters:
  hand_size: {default: 6, min: 1, about: The cards that each player is dealt.}
  must_play: {default: true, about: Whether a player who can play must.}
  most_turns: {default: 50, min: 1, about: "After so many turns each, the smallest hand wins."}

decks:
  main:
    cards: cards.csv
    front: card  # templates/card.yaml
    back: back
    fields:
      suit: suit
      rank: optional text
      picture: optional icon  # A card with none shows its suit.

terms:
  suit:
    coast: {label: Coast line, icon: general/anchor, color: "#0f62a0"}
    forest: {label: Forest line, icon: general/pine-tree, color: "#22703c"}
    peak: {label: Peak line, icon: general/image-filter-hdr, color: "#6b3fa0"}
    city: {label: City line, icon: general/city-variant, color: "#c0321f"}
    any: {label: All lines, icon: general/compass, color: "#262b36"}

theme:
  colors:
    accent: "#1d2a44"
    ink: "#1c2029"
    ticket: "#fff8e7"
    brass: "#f2c14e"
  fonts: {display: Roboto Condensed}
