"""Styling a game's keywords in a text, and adding their reminders."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from cardgen.layout.text.markup import BREAK, Fragment
from cardgen.model.keywords import Keyword, Keywords

# A share of its size. Text shrinks no further than this before its reminders give way.
SMALLEST_WITH_REMINDERS = 0.88

_END_OF_A_SENTENCE = re.compile(r"[.!?。][\"”’)]*(?= |$)")
# What follows a keyword that stands by itself, or in a list of keywords.
_STANDS_ALONE = re.compile(r" *(?:[,;]|$)")

Reader = Callable[[str], list[Fragment]]


def with_keywords(
    fragments: list[Fragment], keywords: Keywords, name: str, read: Reader | None
) -> list[Fragment]:
    """A keyword within `name`, the card's own, is no keyword. `read` reads a reminder's markup;
    with none there are no reminders."""
    result: list[Fragment] = []
    reminded: list[tuple[Keyword, str]] = []
    for paragraph in _paragraphs(fragments):
        owed: list[Fragment] = []
        for fragment, keyword, number in _divided(paragraph, keywords, name):
            if keyword and read and keyword.reminder and (keyword, number) not in reminded:
                if number or not keyword.takes_a_number:
                    reminded.append((keyword, number))
                    owed += _reminder(read(keyword.reminder_for(number)), len(reminded))
            elif owed and not (keyword or fragment.is_icon):
                at = _place_for_reminders(fragment.text, result)
                if at is not None:
                    result += fragment._replace(text=fragment.text[:at]), *owed
                    fragment, owed = fragment._replace(text=fragment.text[at:]), []
            result.append(fragment)
        result += *owed, BREAK
    return [fragment for fragment in result[:-1] if fragment.text]


def _paragraphs(fragments: list[Fragment]) -> Iterator[list[Fragment]]:
    remaining = iter(fragments)
    for _ in range(fragments.count(BREAK) + 1):
        yield list(takewhile(BREAK.__ne__, remaining))


def _divided(
    fragments: Sequence[Fragment], keywords: Keywords, name: str
) -> Iterator[tuple[Fragment, Keyword | None, str]]:
    """Each keyword as a fragment of its own, with the number or the symbols that follow it."""
    for index, fragment in enumerate(fragments):
        position = 0
        if not (fragment.is_icon or "own-name" in fragment.styles):
            for keyword, match in keywords.find(fragment.text, name):
                number = match["number"] or ""
                if keyword.takes_a_number and fragment.text[match.end() :] == " ":
                    icons = takewhile(lambda later: later.is_icon, fragments[index + 1 :])
                    number = "".join(f"{{{icon.text}}}" for icon in icons)
                end = match.end() if keyword.takes_a_number else match.end("word")
                yield fragment._replace(text=fragment.text[position : match.start()]), None, ""
                styles = *fragment.styles, keyword.style
                styled = fragment._replace(text=fragment.text[match.start() : end], styles=styles)
                yield styled, keyword, number if keyword.takes_a_number else ""
                position = end
        yield fragment._replace(text=fragment.text[position:]), None, ""


def _place_for_reminders(text: str, before: list[Fragment]) -> int | None:
    """In a list of keywords, before the comma. Otherwise at the end of the sentence."""
    paragraph = list(takewhile(BREAK.__ne__, reversed(before)))
    has_only_keywords = all(f.styles or f.is_icon or not f.text.strip(" ,;") for f in paragraph)
    if text.strip() and has_only_keywords and _STANDS_ALONE.match(text):
        return 0
    end = _END_OF_A_SENTENCE.search(text)
    return end.end() if end else None


def _reminder(fragments: list[Fragment], number: int) -> list[Fragment]:
    bracketed = (
        Fragment(" ("),
        *(fragment for fragment in fragments if fragment != BREAK),
        Fragment(")"),
    )
    return [f._replace(styles=("reminder", *f.styles), reminder=number) for f in bracketed]
