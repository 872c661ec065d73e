format: 1
# Effects that a card can list by name, and that a rules file can `do`. They read no card's text
# unless a game changes them, since the grammar does that.

effects:
  gain:
    fields: {amount: {type: integer, min: 0}}
    phrase: Gain {{ amount | plural('point') }}.
    also: ["(score [+]|+){amount} point"]
    worth: good
    does: [{change: total, by: amount}]
  lose:
    fields: {amount: {type: integer, min: 0}}
    phrase: Lose {{ amount | plural('point') }}.
    worth: bad
    does: [{change: total, by: -amount}]
  on_winning:
    fields: {then: effects}
    phrase: If this wins the trick, {{ then | uncapitalize }}
    also: ["when you win (this trick|[a] trick with this) {then}"]
    when: trick_taken
    if: event.card == this
    does: [resolve: then]
  on_losing:
    fields: {then: effects}
    phrase: If this loses the trick, {{ then | uncapitalize }}
    also: ["when you lose (this trick|[a] trick with this) {then}"]
    when: trick_taken
    if: event.card != this
    does: [resolve: then]
