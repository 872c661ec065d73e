"""A game for a print shop or a screen. Each target is one file in `targets`."""
