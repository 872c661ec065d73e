players: 2

zones:
  deck: {starts_with: all, seen_by: nobody}
  hand: {for: player, seen_by: owner}

counters:
  paid: {for: player, start: 1}

define:
  stake: everyone.paid | max
  best: players | highest(it.hand.top.rank)

setup: [deal: 1]

turn:
  - one_of:
      pass: [{lose: me, if: paid < stake}]
      bet: [{set: paid, to: 2}]

ends_when: turns >= 2 and players | all(it.paid == stake)
score: (everyone.paid | sum if me == best else 0) - paid
