"""Before a game is open: what there is to start from, and where a person's games are kept."""
