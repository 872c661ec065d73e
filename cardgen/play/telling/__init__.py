"""A game in words, made from its plain data alone."""
