about: Pay to pass a card on, or keep it with all that has been paid. A run counts only its lowest card.
players: 3-5
usual_players: 3
zones:
  deck: {starts_with: all, seen_by: nobody}
  unused: {seen_by: nobody}
  gate:
  kept: {for: player}
counters:
  purse: {for: player, start: 11, seen_by: owner}
  paid:
define:
  fits_a_run: kept | any((it.rank - gate.top.rank) | abs == 1)
setup: [{draw: 9, to: unused}, turn_up]
phases:
  turn_up: [{draw: 1, to: gate}, {set: paid, to: 0}]
turn: [one_of: [pay, keep]]
actions:
  pay: {if: purse, do: [{change: purse, by: -1}, {change: paid, by: 1}]}
  keep: [{change: purse, by: paid}, {move: gate, to: kept}, turn_up, {set: next_player, to: me}]
ends_when: not gate
score: (kept | sum(it.rank if it.rank - 1 not in kept.rank)) - purse
lowest_wins: true
strategies:
  thrifty: [{action: keep, if: fits_a_run or gate.top.rank <= paid + 10}, {action: pay}]
