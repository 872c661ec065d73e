extends: deckbuilder
define:
  copies(name): me.cards | count(it.name == name)
strategies:
  scribes:
    - action: play
    - Manor
    - {card: Farm, if: round >= 14}
    - Crown
    - {card: Scribe, if: not copies('Scribe')}
    - Mark
  hexes:
    - action: play
    - Manor
    - {card: Farm, if: round >= 14}
    - {card: Hex, if: copies('Hex') < 2}
    - Crown
    - Mark
