"""The automatic design: one layout for each deck, chosen from what its columns hold."""
