"""The engine for a ruleset in Python: what its author writes, and the plain data made of it."""
