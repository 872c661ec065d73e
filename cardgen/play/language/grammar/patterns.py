"""Patterns of words: `{amount}` is a slot, `[to]` may be left out, and `(gain|get)` is either."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from cardgen.base.findings import Problem
from cardgen.play.language.words import Vocabulary

_SIGN = re.compile(r"(\{[^{}]*\}|[\[\]()|])")
_CLOSERS = {"[": "]", "(": ")"}
_DEEPEST = 8


class Slot(NamedTuple):
    """A place for any phrase of the `category`."""

    name: str
    category: str


class Alternatives(NamedTuple):
    ways: tuple["Pattern", ...]


Part = str | Slot | Alternatives
Pattern = tuple[Part, ...]


def named_slot(text: str) -> Slot:
    """As in `{whom: selector}`, or `{selector}` for short."""
    name, _, category = map(str.strip, text.partition(":"))
    return Slot(name, category or name)


def parse_pattern(
    text: str, vocabulary: Vocabulary, slot_for: Callable[[str], Slot] = named_slot
) -> Pattern:
    def up_to(closer: str, signs: Iterator[str], depth: int) -> Alternatives:
        ways: list[list[Part]] = [[]]
        for sign in signs:
            if sign == closer:
                return Alternatives(tuple(map(tuple, [*ways, []] if closer == "]" else ways)))
            if sign == "|":
                ways.append([])
            elif sign in _CLOSERS and depth < _DEEPEST:
                ways[-1].append(up_to(_CLOSERS[sign], signs, depth + 1))
            elif sign in ("", *"[]()"):
                break
            elif sign.startswith("{") and sign.endswith("}"):
                ways[-1].append(slot_for(sign[1:-1].strip()))
            else:
                ways[-1] += vocabulary.stems(sign)
        hint = 'write it like "(gain|get) {amount} [more] life"'
        raise Problem("expression-syntax", "this wording's brackets do not pair", hint)

    whole = up_to("", iter([*filter(None, _SIGN.split(text)), ""]), 0)
    return whole.ways[0] if len(whole.ways) == 1 else (whole,)


def slots_in(pattern: Pattern) -> Iterator[Slot]:
    for part in pattern:
        if isinstance(part, Slot):
            yield part
        elif isinstance(part, Alternatives):
            for way in part.ways:
                yield from slots_in(way)


def always_filled(pattern: Pattern) -> set[str]:
    """The names of the slots that no way of saying it leaves out."""
    names = {part.name.lstrip("-") for part in pattern if isinstance(part, Slot)}
    choices = (part for part in pattern if isinstance(part, Alternatives))
    return names.union(*(set.intersection(*map(always_filled, each.ways)) for each in choices))


def rewritten(pattern: Pattern, rewrite: Callable[[Pattern], Pattern]) -> Pattern:
    """Each row of parts is rewritten, from the innermost out."""
    parts = (
        Alternatives(tuple(rewritten(way, rewrite) for way in part.ways))
        if isinstance(part, Alternatives)
        else part
        for part in pattern
    )
    return rewrite(tuple(parts))


def either(*ways: Pattern) -> Alternatives:
    return Alternatives(ways)
