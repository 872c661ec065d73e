format: 1
extends: draft-effects
about: All take a card from their hands at once and pass the rest on, to collect sets that score.
players: 2-6

parameters:
  hand_size: {default: 7, min: 1, about: "The cards in each hand, or fewer if they do not go round."}
  hands: {default: 3, min: 1, about: How many hands are drafted.}
  keep_cards: {default: false, about: "Whether cards stay until the end, and are not scored and put back after each hand."}
  alternate: {default: true, about: Whether every second hand is passed to the right.}

fields:
  points: {type: number, default: 0, also: [vp, victory_points, score, value], about: What it scores.}
tune: {points: good, text: good}

zones:
  deck: {seen_by: nobody, starts_with: all, refill: discard}
  discard:
  hand: {for: player, seen_by: owner}
  passed: {for: player, seen_by: owner}
  tableau: {for: player, in_play: true, credits: true}

counters:
  total: {for: player}

define:
  player.neighbor: player.right if alternate and round is even else player.left
  # A bonus for a set counts once, on the first of the cards that print it.
  card.is_first: (card.owner.tableau | where(it.name == card.name) | first) == card

round: [deal, drafting, scoring]

phases:
  deal:
    - deal: min(hand_size, ((deck + discard) | count) // (players | count))
  drafting:
    - {while: players | any(it.hand), do: [pick, pass_on]}
  pick:
    - at_once:
        choose: card in hand
        says: take {{ card }}
        do: [{move: card, to: tableau}, resolve: card]
  pass_on:
    - each_player: [{move: hand, to: neighbor.passed}]
    - each_player: [{move: passed, to: hand}]
  scoring:
    - {stop: , if: keep_cards and round < hands}
    - each_player: [{change: total, by: tableau.points | sum}]
    - {move: players.tableau, to: discard, if: round < hands}

rounds: hands
score: total

synonyms:
  point: [vp, victory point, pt, pts]
  each: [every]
  for each: [per, for every]
  this: [this card]

words:
  usually_in: your tableau
  numbers:
    points: {says: point, worth: good}
  verbs:
    gain: {says: "gain {amount} points now", also: ["(gain |+){amount} points (now|immediately)"], worth: good, does: [{change: total, by: amount}]}

effects:
  for_a_set:
    fields: {size: {type: integer, min: 2}, amount: integer}
    phrase: Each set of {{ size }} of these is worth {{ amount | plural('point') }}.
    also:
      - "[each|a] set of {size} [of these] [is worth|scores|=] {amount} [point]"
      - "[score|worth] {amount} point for each [set of] {size} [of these]"
      - "(x{size}|{size}x) [=] {amount} [point]"
    modifies: this.points
    by: amount * ((tableau | count(it.name == this.name)) // size) if this.is_first
  for_a_pair:
    fields: {amount: integer}
    phrase: Each pair of these is worth {{ amount | plural('point') }}.
    also: ["[each|a] pair [of these] [is worth|scores|=] {amount} [point]", "[score|worth] {amount} point for each pair [of these]"]
    worth: good
    modifies: this.points
    by: amount * ((tableau | count(it.name == this.name)) // 2) if this.is_first
  for_the_most:
    fields: {amount: integer, what: text}
    phrase: Whoever has the most {{ what }} cards gets {{ amount | plural('point') }}.
    also: ["[player with|whoever has] most {what} [card] [gets|scores] {amount} [point]"]
    worth: good
    modifies: this.points
    by: >
      amount if this.is_first and tableau | count(what in it.labels)
      >= players | max(p=p.tableau | count(what in it.labels))
  windfall:
    phrase: Add the top card of the deck to your cards.
    also: ["draw a card [and (add it to your (cards|tableau)|play it|keep it)]"]
    does: [{draw: 1, to: tableau}]
