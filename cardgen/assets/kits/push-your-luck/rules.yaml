format: 1
extends: push-your-luck-effects
about: Turn up cards until you stop and bank their points, or go bust and lose them.
players: 1-6
usual_players: 3

parameters:
  goal: {default: 40, min: 1, about: The game ends with the round in which someone has banked so much.}
  danger_limit: {default: 3, min: 0, about: "So much danger is a bust. With 0, danger does not count."}
  pairs_bust: {default: false, about: Whether a second card of the same name is a bust.}
  most_turns: {default: 50, min: 1, about: "The game ends after so many turns each, if nobody reaches the goal."}

fields:
  points: {type: number, default: 0, also: [value, vp, score, gold, treasure, loot], about: What it adds to this turn's points.}
  danger: {type: number, default: 0, also: [risk, threat, hazard, skulls], about: What it adds to this turn's danger.}
tune: {points: good, danger: bad, text: good}
peers: "'hazard' if card.danger else 'find'"

zones:
  deck: {seen_by: nobody, starts_with: all, refill: discard}
  discard:
  haul: {for: player, in_play: true}

counters:
  bank: {for: player, min: 0}
  loot: {resets: turn, min: 0}
  peril: {resets: turn, min: 0}
  owed: {start: 1, resets: turn}
  is_over: {start: false, resets: turn}

define:
  player.is_bust: >
    danger_limit and peril >= danger_limit
    or pairs_bust and haul.name | unique | count < haul | count

turn: [press_on, tidy]

phases:
  press_on:
    - while: not is_over
      do:
        - one_of: [flip, stop]
  tidy:
    - {move: haul, to: discard}
  turn_up:
    - {change: owed, by: -1, if: owed}
    - {draw: 1, to: haul, named: drawn}
    - {change: loot, by: drawn.points | sum}
    - {change: peril, by: drawn.danger | sum}
    - resolve: drawn
    - {do: bust, if: is_bust and not is_over}
  bust:
    - announce: bust
      do: [say: Bust!, {set: is_over, to: true}]
  secure:
    - {change: bank, by: loot}
    - {set: loot, to: 0}

actions:
  flip: {if: deck or discard, says: turn up a card, do: turn_up}
  stop:
    if: not owed or not (deck or discard)
    says: stop and bank
    do: [announce: stops, secure, {set: is_over, to: true}]

ends_when: next_player.seat == 1 and players | any(it.bank >= goal)
rounds: most_turns
score: bank

synonyms:
  point: [vp, victory point, pt, pts]
  danger: [risk, threat]
  turn up: [flip, draw, reveal]
  this: [this card]
  when: [if, whenever]

words:
  usually_in: your haul
  numbers:
    loot: {says: point, printed: it.points, worth: good}
    peril: {says: danger, printed: it.danger, worth: bad}
    bank: {says: banked point, worth: good}
  events:
    stops: {says: "{player} stops"}
    bust: {says: "{player} goes bust", also: ["{player} would go bust"]}

effects:
  calm:
    fields: {amount: {type: integer, min: 0}}
    phrase: Remove {{ amount }} danger.
    also: ["(-|lose |ignore |cancel ){amount} danger"]
    worth: good
    does: [{change: peril, by: -amount, if: this.danger != -amount}]
  double:
    phrase: Double the points of this turn.
    also: ["double your (points|haul|loot) [this turn]"]
    does: [{change: loot, by: loot}]
  secure:
    phrase: Bank the points of this turn so far.
    also: ["bank your (points|haul|loot) [so far|now]"]
    does: [secure]
  force:
    fields: {amount: {type: integer, min: 0}}
    phrase: You must turn up {{ 'another card' if amount == 1 else amount ~ ' more cards' }}.
    also: ["[must] turn up {amount} more [card]"]
    worth: bad
    does: [{change: owed, by: amount}]
  steal:
    fields: {amount: {type: integer, min: 0}}
    phrase: Steal {{ amount | plural('point') }} from another player.
    also: ["(steal|take) {amount} [point] [from ((an|any) opponent|(another|any|a) player)]"]
    worth: good
    does:
      - choose: victim in others if victim.bank
        do:
          - {change: loot, by: "min(amount, victim.bank)"}
          - {change: victim.bank, by: -amount}
  peek:
    phrase: Look at the top card of the deck.
    also: ["(look|peek) at (top|next) card"]
    does: [{show: deck | top(1), to: me}]
  bust:
    phrase: You go bust.
    also: ["bust", "lose everything"]
    does: [bust]
  rescue:
    phrase: When you would go bust, discard this and the last card instead.
    also: ["(ignore|prevent|cancel) [your] next bust"]
    when: bust
    if: event.player == me and haul.top != this
    does:
      - {change: loot, by: -haul.top.points}
      - {change: peril, by: -haul.top.danger}
      - {move: [haul.top, this], to: discard}
      - {set: peril, to: "min(peril, danger_limit - 1)"}
      - cancel
  for_each:
    fields: {amount: {type: integer, min: 0}, what: text}
    phrase: When you stop, +{{ amount | plural('point') }} for each {{ what }} that you turned up.
    also: ["[when you stop] [gain|score] [+]{amount} [point] (for each|per) {what} [[that] you (have|turned up)]"]
    worth: good
    when: stops
    if: event.player == me
    does: [{change: loot, by: amount * (haul | count(what in it.labels))}]
