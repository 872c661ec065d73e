"""The plain values that carry a game to all that is outside its engine.

A card is known by its id, which is its index among the game's cards. Copies share an id, and are
told apart by where they lie. A seat and a zone are known by their indexes too. What a seat may not
see is absent from what it is given.
"""
