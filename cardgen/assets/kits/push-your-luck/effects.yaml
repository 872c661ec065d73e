format: 1
# Effects that a card can list by name, and that a rules file can `do`. They read no card's text
# unless a game changes them, since the grammar does that.

effects:
  gain:
    fields: {amount: {type: integer, min: 0}}
    phrase: +{{ amount | plural('point') }}.
    also: ["[gain|score|worth|add] [+]{amount} point"]
    worth: good
    # The words may only repeat the column.
    does: [{change: loot, by: amount, if: this.points != amount}]
  lose:
    fields: {amount: {type: integer, min: 0}}
    phrase: Lose {{ amount | plural('point') }}.
    also: ["-{amount} point"]
    worth: bad
    does: [{change: loot, by: -amount, if: this.points != -amount}]
  endanger:
    fields: {amount: {type: integer, min: 0}}
    phrase: +{{ amount }} danger.
    also: ["[gain|add] {amount} danger"]
    worth: bad
    does: [{change: peril, by: amount, if: this.danger != amount}]
