"""Rules to Python functions. No text of a game's goes into their source: see `code.py`."""
