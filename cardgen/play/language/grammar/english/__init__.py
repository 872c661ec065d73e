"""The grammar of card text. Importing its parts registers their productions."""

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
from cardgen.play.language.grammar.english.rules import add_english

__all__ = [
    "abilities",
    "add_english",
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
