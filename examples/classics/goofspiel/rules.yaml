players: 2

parameters:
  cards: {default: 13, min: 1, max: 13}

zones:
  deck: {starts_with: 1 if card.rank <= cards, seen_by: nobody}
  prize:
  bids:
  spent:
  hand: {for: player, starts_with: 1 if card.rank <= cards}
  won: {for: player}

rounds: cards
round:
  - {draw: 1, to: prize}
  - at_once:
      choose: card in hand
      says: bid {{ card }}
      do: [{move: card, to: bids}]
  - let: {best: bids | where(it.rank == bids.rank | max)}
  - {move: prize, to: best.first.owner.won if best | count == 1 else spent}
  - {move: bids, to: spent}

score: won.rank | sum
