players: 2-4
zones:
  deck: {starts_with: all, seen_by: nobody}
  hand: {for: player, seen_by: owner}
  quay: {for: player, in_play: true}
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
          - {move: card, to: quay}
          - resolve: card
ends_when: quay | length >= 4
score: quay | sum(it.points)
effects:
  gain:
    fields: {amount: integer}
    phrase: Gain {{ amount | plural('coin') }}.
    does: [{change: coins, by: amount}]
  each_turn:
    fields: {then: effects}
    phrase: At the start of your turn, {{ then | uncapitalize }}
    when: turn_starts
    if: event.player == me
    does: [resolve: then]
  improve:
    fields: {amount: integer}
    phrase: Cards next to this are worth {{ amount }} more.
    modifies: card.points
    if: card in this.neighbors
    by: amount
  trade:
    fields: {amount: integer}
    phrase: Trade {{ amount }}.
    does: [{change: coins, by: amount}]
