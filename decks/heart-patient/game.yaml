format: 1
title: Heart Patient
subtitle: A card game of risk factors, for two or more players
version: "1.1"
credits: >-
  Heart Patient was designed by Warpspawn Games. This unofficial edition keeps its cards and numbers,
  some of them medically dated. Its wording was written by a language model and has not been
  reviewed by a clinician. It is a game, and no medical advice.
rules: rules.md
ruleset: rules.yaml

parameters:
  death_roll: {default: 10, min: 1, about: An attack roll that totals this or more is fatal.}

theme:
  colors:
    accent: attack
    night: "#6e1423"
    intervention: "#0b6e75"
    surgery: "#4a3a8c"
    lifestyle: "#2b6e36"
    pathology: "#a6440f"
    drug: "#1d59a8"
    attack: "#b21e2b"
    good: "#2b6e36"
    bad: "#b21e2b"

icons:
  risk: {picture: general/heart-pulse, disc: current}
  roll: {picture: dice-d10, disc: current}
  pressure: {picture: gauge, disc: current}
  lipid: {picture: water, disc: current}
  monitoring: {picture: shield-check, disc: current}
  ban: {picture: pill-off, disc: current}
  choice: {picture: star, disc: current}
  sheet: {picture: clipboard-check, disc: current}
  up: plus-thick
  down: minus-thick

terms: terms.yaml
effects: effects.yaml
tables: tables.yaml

check:
  glossaries: [medical]
  types:
    main:
      # A drug that is given once is an intervention.
      drug: [drug, intervention]
      test: intervention
      procedure: [intervention, surgery]
      surgery: surgery
      care: [intervention, lifestyle]
      staff: [lifestyle, intervention]
      lifestyle: lifestyle
      condition: [pathology, attack]
  house_rules:
    no-gap-in-ids:
      about: A gap would be a published card that has been lost.
      deck: main
      where: id is matching('^HP-')
      each: deck
      require: not id | gaps
    cards-teach:
      about: Each card says what the thing is, since the game is there to teach.
      deck: main
      require: flavor
    only-drugs-have-a-class:
      about: Rules that ban or count a class look only among the drugs.
      where: drug_class
      require: type == 'drug'

decks:
  main:
    title: Cards
    about: Shuffle these into one deck.
    cards: main.yaml
    total: 129
    front: card
    back: back
    fields:
      type: card_type
      art: icon
      drug_class: optional drug_class
      note: {type: optional text, about: A remark under the name. It changes no rule.}
      requires: optional requirement
      effects: effects
  reference:
    title: Reference cards
    about: Keep these within everyone's reach.
    cards: reference.yaml
    total: 8
    front: reference
    back: reference-back
    fields:
      topic: topic
      reverse: topic
  sheet:
    title: Patient sheets
    about: One for each player. Print more for the next game.
    cards:
      - {name: Patient Sheet, count: 4}
    total: 4
    size: 190x260mm
    front: sheet
