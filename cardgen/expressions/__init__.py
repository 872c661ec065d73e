"""Jinja expressions over a game's data, compiled once and run in a sandbox."""

from cardgen.expressions.expression import Expression, Scope, expression_for
from cardgen.expressions.filters import to_text

__all__ = ["Expression", "Scope", "expression_for", "to_text"]
