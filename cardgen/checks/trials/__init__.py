"""Games that are played to try each card, and what is seen in them."""
