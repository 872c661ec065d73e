# The game in which the examples of docs/ruleset-reference.md work.
players: 2-4
parameters: {goal: 10, fighting: true}
terms:
  resource: [wood, stone]

zones:
  deck: {starts_with: all, seen_by: nobody, refill: discard}
  market:
  discard:
  hand: {for: player, seen_by: owner}
  board: {for: player, in_play: true}

counters:
  pot:
  gold: {for: player, start: 3}
  fame: {for: player}
  wounds: {for: card}

define:
  player.army: board | sum(it.attack + it.health)

setup: [deal: 3, {draw: 3, to: market}]
turn: [draw: 1, main, tidy]
phases:
  main:
    - {any_number_of: [build, work, use], at_most: 2}
  tidy:
    - {move: board | where(it.wounds and it.wounds >= it.health), to: discard}

actions:
  work: [{change: gold, by: 2}]
  build:
    choose: card in hand if card.cost <= gold
    do:
      - {change: gold, by: -card.cost}
      - {change: fame, by: card.value}
      - {move: card, to: board}
      - {announce: built, with: {card: card}}
      - resolve: card
  use:
    choose: [card in board, ability in card.usable_abilities]
    do: [{use_ability: ability, of: card}]

rounds: 4
score: fame

strategies:
  builder: [action: build, action: work]

words:
  pair: [attack, health]
  nouns:
    creature: {is: it.type == 'creature', in: board}
  verbs:
    wound: {says: "wound {victim: creature}", does: [{change: victim.wounds, by: 1}]}
    summon: {says: "summon {card: new creature}", does: [{move: card, to: board}]}
  events:
    built: {says: "{player} builds {card}", also: ["{card} is built"]}
