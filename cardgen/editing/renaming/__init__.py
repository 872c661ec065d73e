"""Finding all that names a keyword, card, field or deck, and changing it in one step."""
