"""Reading the words on a card into the tree of the rules."""
