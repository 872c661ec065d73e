"""What the rules about words know: the game's own text, English, and glossaries."""
