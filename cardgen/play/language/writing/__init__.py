"""From the tree to Python. A game's texts become numbered constants, and its names identifiers."""
