# The words that all rules have, as far as they have the zones for them. Rules can replace any by name.
places:
  deck: {also: [library, draw pile]}
  discard: {says: discard pile, also: [graveyard, discards]}
verbs:
  draw:
    says: draw {amount} cards
    also: ["+{amount} cards", "draw {amount} [more|extra|additional] [cards] [from (your|their|his|the) deck]"]
    into: hand
    worth: good
    does: [draw: amount]
  discard: {says: "discard {card}", from: your hand, to: discard, worth: bad}
  trash: {says: "trash {card}", also: ["remove {card} from the game"], from: your hand, to: trash}
  win: {says: win the game, does: [win: me]}
  lose: {says: lose the game, does: [lose: me]}
