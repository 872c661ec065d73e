"""A game in its other languages."""
