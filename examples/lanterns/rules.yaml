format: 1
about: A team game in the manner of Hanabi. You learn what you hold only from hints.
players: 2-4
cooperative: true

zones:
  deck: {starts_with: all, seen_by: nobody}
  hand: {for: player, seen_by: others}
  lit: {for_each: color}
  discard:

counters:
  hints: {start: 6, max: 6}
  matches: {start: 3}
  last_turns: {start: players | count + 1}
  told_color: {for: card, start: "''"}
  told_rank: {for: card}

define:
  card.fits: card.rank == lit[card.color] | count + 1

setup:
  - deal: 4

turn:
  - one_of: [light, discard, hint_color, hint_rank]
  - {change: last_turns, by: -1, if: not deck}
  - {win: me, if: lit | count == 15}

actions:
  light:
    choose: card in hand
    do:
      - if: card.fits
        then: [{move: card, to: lit}]
        else: [{move: card, to: discard}, {change: matches, by: -1}]
      - draw: 1
  discard:
    choose: card in hand
    do: [{move: card, to: discard}, {change: hints, by: 1}, draw: 1]
  hint_color:
    if: hints
    choose: [mate in others, color in mate.hand.color | unique | sort]
    says: show {{ mate }} their {{ color }} cards
    do:
      - {change: hints, by: -1}
      - {for: card in mate.hand if card.color == color, do: [{set: card.told_color, to: color}]}
  hint_rank:
    if: hints
    choose: [mate in others, rank in mate.hand.rank | unique | sort]
    says: show {{ mate }} their {{ rank }}s
    do:
      - {change: hints, by: -1}
      - {for: card in mate.hand if card.rank == rank, do: [{set: card.told_rank, to: rank}]}

ends_when: not (matches and last_turns)
score: lit | count

strategies:
  # It reads only the hints on its own cards, and the cards of the others.
  careful:
    - action: light
      if: card.told_color and card.told_rank == lit[card.told_color] | count + 1
    - {action: hint_rank, if: "mate.hand | any(it.fits and it.rank == rank and not it.told_rank)"}
    - {action: hint_color, if: "mate.hand | any(it.fits and it.color == color and not it.told_color)"}
    - {action: discard, best: (0 if card.told_rank else 9) - card.position}
