players: 2-4
zones:
  deck: {starts_with: all, seen_by: nobody}
  hand: {for: player, seen_by: owner}
  street: {for: player, in_play: true}
counters:
  coins: {for: player, start: 3}
setup:
  - deal: 3
turn:
  - draw: 1
  - one_of:
      work:
        - {change: coins, by: 2}
      build:
        choose: card in hand if card.cost <= coins
        do:
          - {change: coins, by: -card.cost}
          - {move: card, to: street}
          - resolve: card
ends_when: street | length >= 4
score: street | sum(it.points)
words:
  verbs:
    demolish:
      says: demolish {card}
      does:
        - {change: card.owner.coins, by: card.cost}
        - {move: card, to: deck, under: true}
