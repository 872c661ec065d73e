"""Choosing and ordering cards by their values."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from cardgen.base.budget import budgeted
from cardgen.base.findings import Problem, unknown
from cardgen.expressions import Expression, to_text
from cardgen.expressions.cells import BLANK
from cardgen.expressions.comparisons import compared_texts
from cardgen.model.card_values import doubts, values_of
from cardgen.model.game import Card, Game
from cardgen.source.numbers import without_currency
from cardgen.source.scalars import Ambiguous

# As in "1,000 gold", which is text, and yet comes after "250 gold".
_BETWEEN_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")


def _values(game: Game) -> dict[Card, dict[str, Any]]:
    """A field that a card's deck does not have is empty."""
    own = {
        each.card: each.exposed for deck in game.decks.values() for each in values_of(deck, game)
    }
    blank = dict.fromkeys((name for values in own.values() for name in values), BLANK)
    return {card: {**blank, "deck": card.deck, **values} for card, values in own.items()}


def _known(values: dict[Card, dict[str, Any]]) -> list[str]:
    names = [name for name in next(iter(values.values()), ()) if name.isidentifier()]
    return sorted(names, key=lambda name: not name.islower())


def _refuse_doubts(names: Iterable[str], game: Game) -> None:
    for deck in game.decks.values():
        for card, cell in doubts(names, deck, game):
            problem = Ambiguous(without_currency(cell.text))
            message = f'{cell.span}: card "{card.name}": {problem.message}'
            raise Problem(problem.rule, message, problem.hint)


def cards_where(condition: str, game: Game) -> set[Card]:
    """A card that has no number where one is compared is not among them."""
    expression, values = Expression.bare(condition), _values(game)
    for name in expression.needs:
        if name not in ("card", *_known(values)):
            raise unknown("field", name, _known(values), "undefined-name")
    _refuse_doubts(expression.fields_of_a_card, game)
    for name, text, _ in compared_texts(expression.tree):
        words = sorted({v[name] for v in values.values() if isinstance(v.get(name), str)} - {""})
        problem = unknown(name, text, words, "unknown-value")
        if text and words and text not in words and problem.suggestion:
            raise problem
    chosen = set()
    failures = []
    for card, own in values.items():
        try:
            with budgeted(card.span, card.name):
                chosen.update([card] if expression.evaluate({**own, "card": own}) else [])
        except Problem as problem:
            failures.append(problem)
    if failures and len(failures) == len(values):
        raise failures[0]
    return chosen


def in_order(cards: Sequence[Card], keys: Sequence[str], game: Game) -> list[Card]:
    """`-cost` is from the greatest. Empty values come last, and terms as they are declared."""
    values, ordered = _values(game), list(cards)
    names = {name.casefold(): name for name in next(iter(values.values()), ())}
    places = {
        id(term): at for terms in game.terms.values() for at, term in enumerate(terms.values())
    }

    def rank(value: Any) -> list[tuple[int, Any]]:
        if id(value) in places or isinstance(value, int | float):
            return [(0, places.get(id(value), value))]
        text = _BETWEEN_THOUSANDS.sub("", to_text(value).casefold())
        parts = filter(None, re.split(r"(\d{1,18})", text))
        return [(0, int(part)) if part.isdecimal() else (1, part) for part in parts]

    for key in reversed(keys):
        if (name := names.get(key.lstrip("-").casefold())) is None:
            raise unknown("field", key.lstrip("-"), _known(values), "undefined-name")
        _refuse_doubts([name], game)
        ordered.sort(key=lambda card: rank(values[card][name]), reverse=key.startswith("-"))
        ordered.sort(key=lambda card: values[card][name] is BLANK)
    return ordered
