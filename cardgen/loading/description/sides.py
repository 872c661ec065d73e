"""Telling the columns of a card's back from those of its front."""

import re

from cardgen.loading.roles import words_of

_SIDE = re.compile(r"(?i)^(?:front|back)(?![a-z])[\W_]*|[\W_]+(?:front|back)\W*$")


def by_side(columns: dict[str, list[str]]) -> tuple[dict[str, str], dict[str, str]]:
    """The headers of each side, each with what is left of it without the side's name.

    A column is on the back only if the front has its twin, and both hold words: "Back" alone, or
    "Back Attack", may be a value of the card.
    """
    plain = {header: _SIDE.sub("", header) for header in columns}
    named = {header for header in columns if plain[header] != header}
    backs = {header for header in named if "back" in words_of(header)}
    twins = {tuple(words_of(plain[header])) for header in columns if header not in backs}
    has_two_sides = any(
        tuple(words_of(plain[header])) in twins and any(map(_has_words, columns[header]))
        for header in backs
    )
    if not has_two_sides:
        return {header: header for header in columns}, {}
    front = {header: plain[header] or header for header in columns if header not in backs}
    return front, {header: plain[header] or header for header in columns if header in backs}


def _has_words(value: str) -> bool:
    return bool(re.search(r"[^\W\d]{2}|[^\x00-\x7f]", value))
