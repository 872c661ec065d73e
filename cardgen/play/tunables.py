"""A number of a card that may be tuned, and the game with it changed."""

import re
from dataclasses import replace
from typing import NamedTuple

from cardgen.model.game import Card, Game
from cardgen.text.card_text import CardText
from cardgen.text.english import COUNTED, plural_of, singular_of

_PARTS = re.compile(r"\+\d[^,.\n]*[,.]? *|[^.\n]+\.? *")
_NOUN = re.compile(r" ([A-Za-z]+)\b(?: ([A-Za-z]+))?")
_COUNTED = frozenset(COUNTED.split())


class Tunable(NamedTuple):
    """A number in a field, or `at` a stretch of its text. `worth` is 1 if more of it is better.

    `name` is what the rules call it.
    """

    field: str
    number: int
    worth: int
    at: tuple[int, int] | None = None
    name: str = "text"

    def changed(self, card: Card, by: int) -> int | str:
        if not self.at:
            return self.number + by
        text, number = CardText(str(card.fields[self.field])), self.number + by
        (start, end), source = self.at, text.source
        if not number:
            return _without(text, text.printed_at(start))
        noun = _NOUN.match(text.printed, text.printed_at(end - 1) + 1)
        # In "2 action cards" the first noun is not the one that is counted.
        group = 2 if noun and _is_counted(noun[1]) and _is_counted(noun[2]) else 1
        if noun and _is_counted(noun[group]) and 1 in (number, self.number):
            first, last = text.typed_at(*noun.span(group))
            source = source[:first] + _agreeing(noun[group], number) + source[last:]
        return f"{source[:start]}{number}{source[end:]}"


def _is_counted(word: str | None) -> bool:
    return singular_of((word or "").lower()) in _COUNTED


def _agreeing(noun: str, number: int) -> str:
    singular = singular_of(noun.lower())
    right = singular if number == 1 else plural_of(singular)
    return right.upper() if noun.isupper() else noun[0] + right[1:]


def _without(text: CardText, at: int) -> str:
    """Nobody prints "Gain 0 points", so the sentence goes, or the item of a list of bonuses."""
    printed = text.printed
    start, end = next(part.span() for part in _PARTS.finditer(printed) if at < part.end())
    last = start + len(printed[start:end].rstrip())
    if not printed[end:].strip():
        return text.without(len(printed[:start].rstrip(" ,\n")), len(printed))
    starts_a_line = printed[start - 1 : start] in ("", "\n")
    if printed[end] == "\n" and starts_a_line:
        return text.without(start, end + 1)
    # Stars must touch their words, so the space that goes is the one inside them.
    if not starts_a_line and text.style_at(start - 1) == text.style_at(start):
        return text.without(len(printed[:start].rstrip(" ")), last)
    return text.without(start, end)


def with_a_change(game: Game, index: int, field: str, value: int | str) -> Game:
    old = game.cards[index]
    new, deck = replace(old, fields={**old.fields, field: value}), game.decks[old.deck]
    cards = tuple(new if card is old else card for card in deck.cards)
    return replace(game, decks={**game.decks, deck.id: replace(deck, cards=cards)})
