"""The bots that can play any game."""
