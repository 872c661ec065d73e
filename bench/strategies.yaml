# A sensible way to duel: trade when it pays, spend the most mana, and otherwise go for the face.
extends: duel
strategies:
  trader:
    - {action: play, best: card.cost}
    - action: attack
      if: target is card and attacker.strength >= target.toughness and (target.strength < attacker.toughness or target.cost >= attacker.cost)
      best: target.cost
    - {action: attack, if: target is player}
    - {action: attack, best: attacker.strength}
    - {action: choose, if: victim is card and victim.owner != me, best: victim.cost}
    - {action: choose, if: victim == rival}
