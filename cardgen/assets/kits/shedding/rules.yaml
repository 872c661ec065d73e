format: 1
about: Players match the top card's suit or rank, and the first with an empty hand wins.
players: 2-8

parameters:
  hand_size: {default: 7, min: 1, about: The cards that each player is dealt.}
  play_drawn: {default: true, about: Whether a card that has just been drawn may be played.}
  must_play: {default: false, about: Whether a player who can play must.}
  most_turns: {default: 100, min: 1, about: "After so many turns each, the smallest hand wins."}

fields:
  suit: {type: text, default: "", needed: true, also: [color, colour, element]}
  rank: {type: text, default: "", also: [value, number, symbol]}
tune: {text: good}

zones:
  deck: {seen_by: nobody, starts_with: all, refill: discard}
  discard: {keeps_top: true}
  hand: {for: player, seen_by: owner}

counters:
  suits: {start: deck | where(not it.is_wild) | map(it.suit) | unique | sort}
  wanted: {start: "''"}
  clockwise: {start: true}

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

effects:
  skip:
    phrase: The next player skips a turn.
    also: ["skip [next player [turn]]", "[next player] skips (a|their) [next] turn", next player is skipped]
    does: [{set: next_player, to: next_player.after}]
  reverse:
    phrase: Reverse the order of play.
    also: ["(reverse|change) [play|turn] (order|direction) [of play]", "[play] reverse"]
    does:
      - {set: clockwise, to: not clockwise}
      - {set: next_player, to: me.after if players | count > 2 else me}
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
