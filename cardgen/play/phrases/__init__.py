"""Reading the words on a card as effects: the phrases of effects, run backwards."""
