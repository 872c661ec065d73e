"""Text that does not fit on a card's front, and goes on to its back."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from cardgen.model.game import INSTRUCTIONS, Card, Deck
from cardgen.source.nodes import Styled, TextRun
from cardgen.text.markup import MARKUPS, read_markup
from cardgen.text.tokens import Kind, Style

_AFTER_A_SENTENCE = r"(?<=[.!?;])[\"”’)]*\s+|(?<=[。！？])"
_BETWEEN_WORDS = r"\s+"
# Other texts longer than this stay on the front alone.
_LONGEST_LABEL = 60


class _Cut(NamedTuple):
    """Where the front's part of a text ends, and the back's starts."""

    end: int
    start: int


def halves_of(card: Card, deck: Deck, fits: Callable[[Card], bool]) -> tuple[Card, Card] | None:
    """The card with each part of its longest text. They are as even as will fit."""
    texts = {
        name: value
        for name, value in card.exposed.items()
        if isinstance(value, str) and deck.fields[name].type == "text"
        if name not in ("name", *INSTRUCTIONS)
    }
    if not texts:
        return None
    longest = max(texts, key=lambda name: len(texts[name]))
    text = texts[longest]
    left_out = {name: "" for name, own in texts.items() if len(own) > _LONGEST_LABEL}
    for cuts in _cuts_in(text):
        while cuts:
            cut = min(cuts, key=lambda cut: abs(2 * cut.start - len(text)))
            first, rest = _parts(text, cut)
            front = replace(card, fields={**card.fields, longest: first})
            back = replace(card, fields={**card.fields, **left_out, longest: rest})
            match fits(front), fits(back):
                case True, True:
                    return front, back
                case False, False:
                    return None
                case front_fits, _:
                    cuts = [each for each in cuts if (each > cut if front_fits else each < cut)]
    return None


def _cuts_in(text: str) -> Iterator[list[_Cut]]:
    """At line breaks, then after sentences, then between words. None is inside markup."""
    plain = [each for each in read_markup(text, MARKUPS["rich"]) if each.style == Style()]
    yield [_Cut(each.start, each.end) for each in plain if each.kind is Kind.BREAK]
    for pattern in map(re.compile, (_AFTER_A_SENTENCE, _BETWEEN_WORDS)):
        yield [
            _Cut(found.end(), found.end())
            for each in plain
            if each.kind is Kind.TEXT
            for found in pattern.finditer(text, each.start, each.end)
        ]


def _parts(text: str, cut: _Cut) -> tuple[str, str]:
    end, start = len(text[: cut.end].rstrip()), len(text) - len(text[cut.start :].lstrip())
    if not isinstance(text, Styled):
        return f"{text[:end]} …", f"… {text[start:]}"
    first, rest = text.runs_between(0, end), text.runs_between(start, len(text))
    return Styled.of([*first, TextRun(" …")]), Styled.of([TextRun("… "), *rest])
