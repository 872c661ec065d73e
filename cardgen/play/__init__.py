"""Playing games: the contract for rulesets, runs of many games, and their figures."""
