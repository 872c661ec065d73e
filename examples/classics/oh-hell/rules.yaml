players: 3-7
usual_players: 3

parameters:
  tricks: {default: 7, min: 1, max: 17}

zones:
  deck: {starts_with: all, seen_by: nobody}
  trump:
  trick:
  hand: {for: player, seen_by: owner, credits: true}
  won: {for: player}

counters:
  dealer: {start: players | random}
  leader: {start: dealer.left}
  bid: {for: player}
  taken: {for: player}

define:
  card.strength: card.rank + (200 if card.suit == trump.top.suit else 100 if card.suit == trick.first.suit)

setup:
  - deal: tricks
  - {draw: 1, to: trump}
  - first: leader
    each_player:
      # The dealer may not bid so that everyone could be right.
      - choose: number in range(tricks + 1) if me != dealer or number + (players.bid | sum) != tricks
        says: bid {{ number }}
        do: [{set: bid, to: number}]

rounds: tricks
round:
  - first: leader
    each_player:
      - choose: card in (hand | where(it.suit == trick.first.suit) if trick) or hand
        says: play {{ card }}
        do: [{move: card, to: trick}]
  - {set: leader, to: (trick | highest(it.strength)).owner}
  - {change: leader.taken, by: 1}
  - {move: trick, to: leader.won}

score: taken + (10 if taken == bid)
