players: 2

zones:
  deck: {starts_with: all, seen_by: nobody}
  board:
  hand: {for: player, seen_by: owner}

counters:
  raises: {resets: round}
  paid: {for: player, start: 1}
  acted: {for: player, start: false, resets: round}

define:
  stake: everyone.paid | max
  player.strength: hand.top.rank + (10 if hand.top.rank in board.rank)
  best: players | where(it.strength == players.strength | max)

setup: [deal: 1]

rounds: 2
round:
  - {draw: 1, to: board, if: round == 2}
  - turns_until: players | all(it.acted and it.paid == stake)

turn:
  - {set: acted, to: true}
  - one_of:
      fold: {if: paid < stake, do: [lose: me]}
      call: [{set: paid, to: stake}]
      raise:
        if: raises < 2
        do: [{set: paid, to: stake + 2 * round}, {change: raises, by: 1}]

score: ((everyone.paid | sum) / (best | count) if me in best) - paid
