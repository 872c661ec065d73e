"""The rest of the box: the rulebook, the reference cards and the boards."""
