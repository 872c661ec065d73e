format: 1
# Effects that a card can list by name, and that a rules file can `do`. They read no card's text
# unless a game changes them, since the grammar does that.

effects:
  skip:
    phrase: The next player skips a turn.
    also: ["skip [next player [turn]]", "[next player] skips (a|their) [next] turn", next player is skipped]
    does: [{set: next_player, to: next_player.after}]
  next_draws:
    fields: {amount: {type: integer, min: 0}}
    phrase: The next player draws {{ 'a card' if amount == 1 else amount | plural('card') }}.
    also: ["next player [must] draw {amount} [card]", "draw {amount}", "+{amount}"]
    worth: good
    does: [{draw: amount, to: me.after.hand}]
  next_draws_and_skips:
    fields: {amount: {type: integer, min: 0}}
    phrase: The next player draws {{ 'a card' if amount == 1 else amount | plural('card') }} and skips a turn.
    also: ["next player [must] draw {amount} [card] and (skips [a|their] [next] turn|is skipped)"]
    worth: good
    does: [{do: next_draws, with: {amount: amount}}, skip]
  others_draw:
    fields: {amount: {type: integer, min: 0}}
    phrase: Each other player draws {{ 'a card' if amount == 1 else amount | plural('card') }}.
    also: ["each other player draws {amount}"]
    worth: good
    does: [{as: others, do: [draw: amount]}]
  one_draws:
    fields: {amount: {type: integer, min: 0}}
    phrase: A player of your choice draws {{ 'a card' if amount == 1 else amount | plural('card') }}.
    also: ["(choose a player to|target player|any player|a player) draw {amount} [card]"]
    worth: good
    does: [{choose: victim in others, do: [{draw: amount, to: victim.hand}]}]
  draw:
    fields: {amount: {type: integer, min: 0}}
    phrase: You draw {{ 'a card' if amount == 1 else amount | plural('card') }}.
    also: ["draw {amount} card"]
    worth: bad
    does: [draw: amount]
  discard:
    fields: {amount: {type: integer, min: 0}}
    phrase: Discard up to {{ amount | plural('card') }}.
    also: ["[may] discard {amount} [more|extra] card [from your hand]"]
    worth: good
    does: [{choose: cards in hand, up_to: amount, do: [{move: cards, to: discard, under: true}]}]
