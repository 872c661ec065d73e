format: 1
# Effects that a card can list by name, and that a rules file can `do`. They read no card's text
# unless a game changes them, since the grammar does that.

effects:
  cards:
    fields: {amount: {type: integer, min: 0}}
    phrase: +{{ amount | plural('Card') }}.
    also: ["draw {amount} [more|extra] [card]"]
    worth: good
    does: [draw: amount]
  actions:
    fields: {amount: {type: integer, min: 0}}
    phrase: +{{ amount | plural('Action') }}.
    also: ["[gain|get] [+]{amount} [more|extra|additional] action", "[may] play {amount} (more|extra) action"]
    worth: good
    does: [{change: actions, by: amount}]
  buys:
    fields: {amount: {type: integer, min: 0}}
    phrase: +{{ amount | plural('Buy') }}.
    also: ["[gain|get] [+]{amount} [more|extra|additional] buy"]
    worth: good
    does: [{change: buys, by: amount}]
  coins:
    fields: {amount: {type: integer, min: 0}}
    phrase: +{{ amount | plural('Coin') }}.
    also: ["[gain|get|give|worth|add] [+]{amount} coin", "(+|worth ){amount} gold"]
    worth: good
    does: [{do: gold, with: {amount: amount}}]
  tokens:
    fields: {amount: {type: integer, min: 0}}
    phrase: +{{ amount | plural('Point') }}.
    also: ["(gain|score) [+]{amount} point [token]"]
    worth: good
    does: [{change: tokens, by: amount}]
  trash:
    fields: {amount: {type: integer, min: 0}}
    phrase: Trash up to {{ amount | plural('card') }} from your hand.
    also: ["(trash up to|may trash [up to]) {amount} card [(from|in) your hand]", "remove up to {amount} card (from|in) your hand from game"]
    worth: good
    does: [{choose: cards in hand, up_to: amount, says: "trash {{ cards }}", do: [{move: cards, to: trash}]}]
  must_trash:
    fields: {amount: {type: integer, min: 0}}
    phrase: Trash {{ 'a card' if amount == 1 else amount | plural('card') }} from your hand.
    also: ["trash {amount} card"]
    does: [{choose: cards in hand, count: amount, says: "trash {{ cards }}", do: [{move: cards, to: trash}]}]
  trash_this:
    phrase: Trash this.
    does: [{move: this, to: trash}]
  discard:
    fields: {amount: {type: integer, min: 0}}
    phrase: Discard {{ 'a card' if amount == 1 else amount | plural('card') }}.
    also: ["discard {amount} [card] [from your hand]"]
    worth: bad
    does: [{choose: cards in hand, count: amount, says: "discard {{ cards }}", do: [{move: cards, to: discard}]}]
  sift:
    phrase: Discard any number of cards, then draw as many.
    also: ["discard any number of cards [and|then] (draw (as|that) many [card]|+1 card per card discarded)"]
    does:
      - choose: cards in hand
        up_to: hand | count
        says: discard {{ cards }}
        do: [{move: cards, to: discard}, draw: cards | count]
  fill_hand:
    fields: {size: {type: integer, min: 0}}
    phrase: Draw until you have {{ size }} cards in hand.
    also: ["draw [cards] until you have {size} card [in [your] hand]"]
    worth: good
    does: [draw: size - (hand | count)]
  gain:
    fields: {most: {type: integer, min: 0}}
    phrase: Gain a card costing up to {{ most }}.
    also: ["(gain|take) a card (costing|that costs|of cost|with cost) (up to {most} [coin]|{most} [coin] or less)"]
    worth: good
    does:
      - choose: card in for_sale if card.cost <= most
        says: gain {{ card }}
        do: [{do: take, with: {card: card}}]
  gain_named:
    fields: {name: card, amount: {type: integer, min: 1, default: 1}}
    phrase: Gain {{ 'a' if amount == 1 else amount }} {{ name }}.
    does:
      - repeat: amount
        do: [{for: card in supply if card.name == name, do: [{do: take, with: {card: card}}]}]
  gold:
    fields: {amount: {type: integer, min: 0}}
    phrase: Gain {{ amount }} gold.
    worth: good
    # The words may only repeat a treasure's column.
    does: [{change: coins, by: amount, if: not this or this.type != 'treasure' or this.coins != amount}]
  scout:
    fields: {amount: {type: integer, min: 1}}
    phrase: Look at the top {{ amount }} cards of your deck. Keep one and discard the rest.
    also: ["(look at|reveal) top {amount} card [of your deck] [and] (keep|take|put) one [in|into] [your hand] [and] discard (rest|others)"]
    worth: good
    does:
      - {draw: amount, named: seen}
      - {choose: card in seen, says: "keep {{ card }}", do: [{move: seen | without(card), to: discard}]}
  discard_for:
    fields: {amount: {type: integer, min: 1}, then: effects}
    phrase: You may discard {{ 'a card' if amount == 1 else amount | plural('card') }}. If you do, {{ then | uncapitalize }}
    also: ["[may] discard {amount} card (to|for|if you do) {then}"]
    does:
      - if: hand | count >= amount
        one_of: {accept: [{do: discard, with: {amount: amount}}, resolve: then]}
        optional: true
  trash_for:
    fields: {what: text, then: effects}
    phrase: You may trash a {{ what }} from your hand. If you do, {{ then | uncapitalize }}
    also: ["[may] trash a {what} [card] [from your hand] (to|for|if you do) {then}"]
    does:
      - choose: card in hand if what in card.labels
        optional: true
        says: trash {{ card }}
        do: [{move: card, to: trash}, resolve: then]
  trash_this_for:
    fields: {then: effects}
    phrase: You may trash this. If you do, {{ then | uncapitalize }}
    also: ["[may] trash this (to|for|if you do) {then}"]
    does: [{one_of: {accept: [{move: this, to: trash}, resolve: then]}, optional: true}]
  upgrade:
    fields: {more: {type: integer, min: 0}}
    phrase: Trash a card from your hand, and gain a card costing up to {{ more }} more.
    also: ["trash a card [from your hand] [and|then] gain (a card|one) (costing|that costs) up to {more} [coin] more [than (it|trashed card)]"]
    worth: good
    does:
      - choose: card in hand
        says: trash {{ card }}
        do: [{move: card, to: trash}, {do: gain, with: {most: card.cost + more}}]
  twice:
    phrase: You may play an action from your hand twice.
    also: ["[may] play an action [card] [from your hand] twice"]
    does:
      - choose: card in hand if card.type == 'action'
        optional: true
        says: play {{ card }} twice
        do: [{move: card, to: played}, resolve: card, resolve: card]
  others_draw:
    fields: {amount: {type: integer, min: 0}}
    phrase: Each other player draws {{ 'a card' if amount == 1 else amount | plural('card') }}.
    worth: bad
    does: [{as: others, do: [draw: amount]}]
  others_discard:
    fields: {amount: {type: integer, min: 0}}
    phrase: Each other player discards {{ 'a card' if amount == 1 else amount | plural('card') }}.
    worth: good
    does: [{as: others, do: [{announce: attacked, do: [{do: discard, with: {amount: amount}}]}]}]
  others_discard_to:
    fields: {size: {type: integer, min: 0}}
    phrase: Each other player discards down to {{ size | plural('card') }}.
    also: ["each other player discards down to {size} [card] [in [their] hand]"]
    worth: bad
    does: [{as: others, do: [{announce: attacked, do: [{do: discard, with: {amount: (hand | count) - size}}]}]}]
  others_gain:
    fields: {name: card}
    phrase: Each other player gains a {{ name }}.
    does: [{as: others, do: [{announce: attacked, do: [{do: gain_named, with: {name: name}}]}]}]
  may:
    fields: {then: effects}
    phrase: You may {{ then | uncapitalize }}
    does: [{one_of: {accept: [resolve: then]}, optional: true}]
  either:
    fields: {one: effects, other: effects}
    phrase: "Choose one: {{ one | string | trim('.') }}; or {{ other }}"
    does: [one_of: {first option: [resolve: one], second option: [resolve: other]}]
  on_gain:
    fields: {then: effects}
    phrase: When you gain this, {{ then | uncapitalize }}
    also: ["when you buy this {then}"]
    when: gained
    if: event.card == this
    does: [resolve: then]
  block:
    phrase: When you are attacked, you may show this from your hand to be unaffected.
    also: ["when (another player|an opponent) (attacks|plays an attack [card]) you may [first] (show|reveal) this [from your hand] to be unaffected [by it]"]
    when: attacked
    from: hand
    if: event.player == me
    optional: true
    does: [show: this, cancel]
  discount:
    fields: {amount: {type: integer, min: 0}}
    phrase: Cards cost {{ amount }} less this turn.
    also: ["[this turn] [all] cards cost {amount} [coin] less [this turn]"]
    worth: good
    modifies: card.cost
    by: -min(amount, card.cost)
  points:
    fields: {amount: integer}
    phrase: Worth {{ amount | plural('point') }}.
    also: ["[worth] ({amount}|-{-amount}) point [at end of game]"]
    worth: good
    modifies: this.points
    to: amount
  points_for_size:
    fields: {amount: {type: integer, min: 0}, each: {type: integer, min: 1}}
    phrase: Worth {{ amount | plural('point') }} for every {{ each }} cards that you have.
    also: ["[worth] {amount} point (per|for each|for every) {each} card [[that] you (have|own)|in your deck] [rounded down]"]
    modifies: this.points
    to: amount * (me.cards | count // each)
  points_for_each:
    fields: {amount: {type: integer, min: 0}, what: text}
    phrase: Worth {{ amount | plural('point') }} for each {{ what }} that you have.
    also: ["[worth] {amount} point (per|for each|for every) {what} [card] [[that] you (have|own)|in your deck]"]
    worth: good
    modifies: this.points
    to: amount * (me.cards | count(what in it.labels))
