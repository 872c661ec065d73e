players: 4

zones:
  deck: {starts_with: all, seen_by: nobody}
  trick:
  hand: {for: player, seen_by: owner, credits: true}
  won: {for: player}

counters:
  # Cards are passed so many seats to the left. With 0, there is no passing.
  passing: {start: roll(4) - 1}
  leader: {start: players | first}
  broken: {start: false}

define:
  card.points: 13 if card.name == 'Queen of Spades' else 1 if card.suit == 'hearts'
  player.penalty: won.points | sum

setup:
  - deal: all
  - if: passing
    at_once:
      choose: cards in hand
      count: 3
      says: pass {{ cards }}
      do: [{move: cards, to: "players[(seat - 1 + passing) % 4].hand"}]
  - {set: leader, to: players | where('Two of Clubs' in it.hand.name) | first}

rounds: 13
round:
  - first: leader
    each_player:
      - if: trick
        then:
          - let: {led: trick.first.suit}
          - do: play
            with:
              cards: hand | where(it.suit == led) or (hand | where(not it.points) if round == 1)
        else:
          - do: play
            with:
              cards: >
                hand | where(it.name == 'Two of Clubs')
                or (hand | where(it.suit != 'hearts') if not broken)
  - let: {led: trick.first.suit}
  - {set: leader, to: (trick | where(it.suit == led) | highest(it.rank)).owner}
  - {set: broken, to: broken or trick | any(it.points)}
  - {move: trick, to: leader.won}

phases:
  play:
    - choose: card in cards or hand
      says: play {{ card }}
      do: [{move: card, to: trick}]

# Whoever takes all 26 points gives them to each of the others instead.
score: 26 - penalty if players.penalty | max == 26 else penalty
lowest_wins: true

strategies:
  # It plays its highest card that cannot take the trick, and sheds points when it is void.
  ducker:
    - {action: choose, if: trick and card.suit != trick.first.suit, best: 20 * card.points + card.rank}
    - {action: choose, if: trick | any(it.suit == card.suit and it.rank > card.rank), best: card.rank}
    - {action: choose, if: round, best: -card.rank}
    - {action: choose, best: cards.rank + 5 * cards.points}
