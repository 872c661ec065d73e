format: 1
# Effects that a card can list by name, and that a rules file can `do`. They read no card's text
# unless a game changes them, since the grammar does that.

effects:
  points:
    fields: {amount: integer}
    phrase: Worth {{ amount | plural('point') }}.
    also: ["[score|worth] ({amount}|-{-amount}) point"]
    worth: good
    modifies: this.points
    # The words may only repeat the column.
    by: amount - this.points
  for_each:
    fields: {amount: integer, what: text}
    phrase: "{{ amount | signed }} for each {{ what }} that you have."
    also: ["[score|worth|gain] ([+]{amount}|-{-amount}) [point] for each {what} [card] [[that] you (have|own)|in your tableau]"]
    worth: good
    modifies: this.points
    by: amount * (tableau | count(what in it.labels))
  for_each_other:
    fields: {amount: integer, what: text}
    phrase: "{{ amount | signed }} for each other {{ what }} that you have."
    also: ["[score|worth|gain] ([+]{amount}|-{-amount}) [point] for each other {what} [card] [[that] you (have|own)]"]
    worth: good
    modifies: this.points
    by: amount * (tableau | count(it != this and what in it.labels))
  for_neighbors:
    fields: {amount: integer, what: text}
    phrase: "{{ amount | signed }} for each {{ what }} that your neighbors have."
    also: ["[score|worth|gain] [+]{amount} [point] for each {what} [card] [that] your (neighbors|neighbours) have"]
    worth: good
    modifies: this.points
    by: amount * (([left, right] | unique).tableau | count(what in it.labels))
  if_you_have:
    fields: {amount: integer, what: text}
    phrase: "{{ amount | signed }} if you have a {{ what }}."
    also: ["[score|worth|gain] ([+]{amount}|-{-amount}) [point] (if you [also] have|with) [a|any] {what}"]
    worth: good
    modifies: this.points
    by: amount if tableau | any(it != this and what in it.labels)
  if_you_lack:
    fields: {amount: integer, what: text}
    phrase: "{{ amount | signed }} if you have no {{ what }}."
    also: ["[score|worth|gain] ([+]{amount}|-{-amount}) [point] (if you have no|unless you have a|without a) {what}"]
    worth: good
    modifies: this.points
    by: amount if not tableau | any(it != this and what in it.labels)
  for_variety:
    fields: {amount: integer}
    phrase: "{{ amount | signed }} for each different card that you have."
    also: ["[score|worth|gain] [+]{amount} [point] for each (different|unique) (card|name) [[that] you have]"]
    worth: good
    modifies: this.points
    by: amount * (tableau.name | unique | count)
  gain:
    fields: {amount: {type: integer, min: 0}}
    phrase: Gain {{ amount | plural('point') }} now.
    also: ["(gain |+){amount} point [now|immediately]"]
    worth: good
    does: [{change: total, by: amount}]
