format: 1
extends: tricks-effects
about: Each player puts a card to a trick, following suit, and the highest card takes it.
players: 2-6

parameters:
  hand_size: {default: 0, min: 0, about: "The cards that each player is dealt. With 0, as many as go round."}
  hands: {default: 0, min: 0, about: "How many hands are played. With 0, each player leads one."}
  trumps: {default: none, about: "A suit; or none; or turned, for that of a card that is left over."}
  must_follow: {default: true, about: Whether a player who can follow suit must.}
  trick_points: {default: 1, about: "The points for a trick, besides those on its cards. It may be less than 0."}
  bid_bonus: {default: 0, min: 0, about: "With more than 0, players bid, and get this for taking exactly so many tricks."}
  partners: {default: false, about: Whether every second player is on the same team.}

fields:
  suit: {type: text, default: "", needed: true, also: [color, colour, element, faction], about: The suit that others must follow.}
  rank:
    about: "A number, or J, Q, K or A. The highest takes the trick."
    type: number
    default: 0
    needed: true
    also: [value, number, strength, power]
    reads: {11: [j, jack], 12: [q, queen], 13: [k, king], 14: [a, ace]}
  points: {type: number, default: 0, also: [score, vp], about: What it scores for whoever takes it.}
tune: {text: good, points: good}
peers: "'rank ' ~ card.rank"

zones:
  deck: {seen_by: nobody, starts_with: all}
  turned:
  trick: {in_play: true}
  hand: {for: player, seen_by: owner, credits: true}
  won: {for: player}

counters:
  trump: {start: "''", resets: round}
  led: {start: "''"}
  leader: {start: players | first}
  low_wins: {start: false}
  total: {for: player}
  tricks: {for: player, resets: round}
  bid: {for: player, resets: round}

define:
  card.is_trump: card.always_trump or (trump and card.suit | lower == trump | lower)
  card.strength: >
    (-card.rank if low_wins else card.rank)
    + (2000 if card.is_trump else 1000 if card.suit == led else 0)
  must_play: must_follow and led and hand | any(it.suit == led)

round: [deal, bidding, play_tricks, scoring]

phases:
  deal:
    - {move: players.won + players.hand + turned, to: deck}
    - shuffle: deck
    - let: {most: ((deck | count) - (trumps == 'turned')) // (players | count)}
    - deal: min(hand_size or most, most)
    - {draw: 1, to: turned, if: trumps == 'turned'}
    - {set: trump, to: turned.top.suit if turned else '' if trumps == 'none' else trumps}
    - {set: leader, to: "players[(round - 1) % (players | count)]"}
  bidding:
    - if: bid_bonus
      then:
        - first: leader
          each_player:
            - choose: number in range((hand | count) + 1)
              says: bid {{ number }}
              do: [{set: bid, to: number}]
  play_tricks:
    - {while: players | all(it.hand), do: play_trick}
  play_trick:
    - {set: led, to: "''"}
    - {set: low_wins, to: false}
    - {each_player: [{one_of: [play]}], first: leader}
    - let: {best: trick | highest(it.strength)}
    - {set: leader, to: best.owner}
    - {change: leader.tricks, by: 1}
    - {change: leader.total, by: trick_points + (trick.points | sum)}
    - {announce: trick_taken, with: {card: best, player: best.owner}}
    - {move: trick, to: best.owner.won}
  scoring:
    - each_player: [{change: total, by: bid_bonus, if: tricks == bid}]

actions:
  play:
    choose: card in hand if card.suit == led or card.wild or not must_play
    do:
      - {move: card, to: trick}
      - {set: led, to: card.suit, if: not led}
      - resolve: card

rounds: hands or everyone | count
score: total
team: (seat + 1) % 2 + 1 if partners else me

synonyms:
  point: [vp, victory point]
  win: [take]
  when: [whenever, if]
  this: [this card]

words:
  numbers:
    total: {says: point, worth: good}
    points: {says: point, worth: good}
  events:
    trick_taken: {says: "{card} wins the trick", also: ["{player} wins a trick with {card}"]}
    you_win: {when: trick_taken, says: you win this trick, if: event.card == this}
    trick_lost: {when: trick_taken, says: this loses the trick, also: ["you lose (this trick|[a] trick with this)"], if: event.card != this}

effects:
  upset:
    phrase: The lowest card wins this trick.
    also: ["(low|lowest) [card|rank] wins [this trick]"]
    does: [{set: low_wins, to: true}]
  new_trump:
    phrase: Choose the trump suit.
    also: ["(choose|change|name) [a] [new] trump [suit]"]
    does:
      - choose: suit in (hand + [this]).suit | unique if suit
        says: make {{ suit }} trumps
        do: [{set: trump, to: suit}]
  exchange:
    phrase: Draw a card, then put a card from your hand under the deck.
    also: ["draw a card [and|then] discard (a card|one)"]
    does:
      - {stop: , if: not deck}
      - draw: 1
      - {choose: card in hand, says: "put back {{ card }}", do: [{move: card, to: deck, under: true}]}
  points:
    fields: {amount: integer}
    phrase: Whoever takes this gets {{ amount | signed }} {{ 'point' if amount | abs == 1 else 'points' }}.
    also: ["whoever wins this [trick] (gains {amount}|scores {amount}|loses {-amount}) point"]
    modifies: this.points
    to: amount
  take_the_lead:
    phrase: You lead the next trick.
    also: ["lead next"]
    when: trick_taken
    does: [{set: leader, to: me}]
  wild: {keyword: true, phrase: You may play this at any time., also: [wild]}
  always_trump: {keyword: true, phrase: This is always a trump., also: ["[this] [is|counts as] [always] [a] trump"]}
