about: Lay cards of a suit in rising order. Each suit that is begun costs 20, and stakes multiply it.
players: 2
zones:
  deck: {starts_with: all, seen_by: nobody}
  quay:
  hand: {for: player, seen_by: owner}
  voyages: {for: player}
counters:
  just_left: {start: none, resets: turn}
define:
  reached(suit): voyages | max(it.rank if it.suit == suit)
  held(suit): hand | sum(it.rank if it.suit == suit)
  worth(cards): >
    ((cards.rank | sum) - 20) * (1 + (cards | count(not it.rank))) + (20 if cards | count > 7)
setup: [deal: 8]
turn: [one_of: [lay, leave], one_of: [draw_blind, pick_up]]
actions:
  lay: {choose: card in hand if card.rank >= reached(card.suit), do: [{move: card, to: voyages}]}
  leave: {choose: card in hand, do: [{move: card, to: quay}, {set: just_left, to: card}]}
  draw_blind: [draw: 1]
  pick_up:
    choose: card in quay | groups(it.suit) | map(it | last) if card != just_left
    do: [{move: card, to: hand}]
ends_when: not deck
score: voyages | groups(it.suit) | sum(worth(it))
strategies:
  careful:
    - action: draw_blind
    - action: lay
      if: >
        card.suit in voyages.suit and (card.rank <= reached(card.suit) + 3 or deck | count < 12)
        or card.rank < 6 and held(card.suit) > 16 and deck | count > 16
      best: reached(card.suit) - card.rank
    - action: leave
      best: (20 if card.rank < reached(card.suit)) - (15 if card.suit in voyages.suit) - card.rank
