players: 2
zones:
  deck: {starts_with: card.deck == 'main', seen_by: nobody}
  hand: {for: player, seen_by: owner}
  grove: {for: player, in_play: true}
  compost: {for_each: fruit}
counters:
  coins: {for: player, start: 3}
setup:
  - deal: 3
turn:
  - one_of:
      rest:
        - {change: coins, by: 2}
        - draw: 1
      plant:
        choose: card in hand if card.cost <= coins
        do:
          - {change: coins, by: -card.cost}
          - {move: card, to: grove}
          - resolve: card
rounds: 4
score: grove | sum(it.points)
words:
  verbs:
    prune:
      says: prune {card}
      does:
        - {move: card, to: compost}
