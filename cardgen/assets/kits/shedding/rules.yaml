format: 1
extends: shedding-effects
about: Players match the top card's suit or rank, and the first with an empty hand wins.
players: 2-8

parameters:
  hand_size: {default: 7, min: 1, about: The cards that each player is dealt.}
  play_drawn: {default: true, about: Whether a card that has just been drawn may be played.}
  must_play: {default: false, about: Whether a player who can play must.}
  most_turns: {default: 100, min: 1, about: "After so many turns each, the smallest hand wins."}

fields:
  suit: {type: text, default: "", needed: true, also: [color, colour, element], about: "A card with no suit, or with Wild, Any or Black, is wild."}
  rank: {type: text, default: "", also: [value, number, symbol], about: A card with no rank matches those of its own name.}
tune: {text: good}

zones:
  deck: {seen_by: nobody, starts_with: all, refill: discard}
  discard: {keeps_top: true}
  hand: {for: player, seen_by: owner}

counters:
  suits: {start: deck | where(not it.is_wild) | map(it.suit) | unique | sort, inner: true}
  wanted: {start: "''"}
  clockwise: {start: true}
  turns_to_skip: {for: player, if_used: true}

define:
  # A card with no rank matches others of its name.
  card.symbol: card.rank or card.name
  card.is_wild: card.wild or card.suit | lower in ['', 'wild', 'any', 'black']
  card.fits: not wanted or card.is_wild or card.suit == wanted or card.symbol == discard.top.symbol
  player.after: player.left if clockwise else player.right

setup:
  - deal: hand_size
  - {draw: 1, to: discard}
  - {set: wanted, to: discard.top.suit, if: discard and not discard.top.is_wild}

turn:
  - {set: next_player, to: me.after}
  - one_of: [play, draw]
  - win: players | where(not it.hand)

phases:
  lay:
    - {move: card, to: discard}
    - if: card.is_wild
      then: [{choose: suit in suits, says: "ask for {{ suit }}", do: [{set: wanted, to: suit}]}]
      else: [{set: wanted, to: card.suit}]
    - resolve: card
    - while: next_player.turns_to_skip
      do: [{change: next_player.turns_to_skip, by: -1}, {set: next_player, to: next_player.after}]

actions:
  play:
    choose: card in hand if card.fits
    do: [{do: lay, with: {card: card}}]
  draw:
    if: not (must_play and hand | any(it.fits))
    do:
      - {draw: 1, named: drawn}
      - choose: card in drawn if play_drawn and card.fits
        optional: not must_play
        says: play {{ card }}
        do: [{do: lay, with: {card: card}}]

rounds: most_turns
score: hand | count
lowest_wins: true

synonyms:
  suit: [color, colour]
  draw: [pick up, take]
  skip: [miss, lose]
  each other player: [each opponent, all other players, all opponents, every other player, everyone else]

words:
  nouns:
    next player: {is: it == me.after, of: player, single: true}
  verbs:
    draw: {worth: bad}
    discard: {to: the bottom of the discard pile, worth: good}
    penalty:
      says: the next player draws {amount} cards
      also: ["(draw |+){amount}"]
      keyword: true
      worth: good
      does: [{draw: amount, to: me.after.hand}]
    skip:
      says: "{player} skips a turn"
      also: ["skip [{player} [turn]]", "{player} (skips (a|their) [next] turn|is skipped)"]
      default: the next player
      does: [{change: player.turns_to_skip, by: 1}]

effects:
  reverse:
    phrase: Reverse the order of play.
    also: ["(reverse|change) [play|turn] (order|direction) [of play]", "[play] reverse"]
    does:
      - {set: clockwise, to: not clockwise}
      - {set: next_player, to: me.after if players | count > 2 else me}
  again:
    phrase: Take another turn.
    also: ["(play|go) again", "draw an extra turn"]
    does: [{set: next_player, to: me}]
  give:
    phrase: Give a card from your hand to another player.
    also: ["give (a card|one of your cards) to (another|any|a) player"]
    does: [{choose: [card in hand, victim in others], do: [{move: card, to: victim.hand}]}]
  swap:
    phrase: You may swap hands with another player.
    also: ["[may] (swap|trade|exchange) [your] hands with (another|any|a) player"]
    does:
      - choose: other in others if hand
        optional: true
        do:
          - let: {mine: hand | list}
          - {move: other.hand, to: hand}
          - {move: mine, to: other.hand}
  wild:
    keyword: true
    phrase: Play this on any card, and choose the suit.
    also: ["wild [card]", "(choose|name|pick|change) [a|any] [new|next] suit", "play [this] on (any card|anything)"]
