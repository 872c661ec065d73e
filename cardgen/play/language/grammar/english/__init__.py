"""The grammar of card text. Importing its parts fills `ADDERS`."""

from cardgen.play.language.grammar.english import (
    abilities,
    chance,
    clauses,
    declared,
    hand_sizes,
    looks,
    moves,
    options,
    selectors,
    values,
)
from cardgen.play.language.grammar.english.rules import ADDERS

__all__ = [
    "ADDERS",
    "abilities",
    "chance",
    "clauses",
    "declared",
    "hand_sizes",
    "looks",
    "moves",
    "options",
    "selectors",
    "values",
]
