"""Styling a game's keywords in a text, and adding their reminders."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from cardgen.layout.text.markup import BREAK, Piece
from cardgen.model.keywords import Keyword, Keywords

# A share of its size. Text shrinks no further than this before its reminders give way.
SMALLEST_WITH_REMINDERS = 0.88

_END_OF_A_SENTENCE = re.compile(r"[.!?。][\"”’)]*(?= |$)")
# What follows a keyword that stands by itself, or in a list of keywords.
_STANDS_ALONE = re.compile(r" *(?:[,;]|$)")

Reader = Callable[[str], list[Piece]]


def with_keywords(
    pieces: list[Piece], keywords: Keywords, name: str, read: Reader | None
) -> list[Piece]:
    """A keyword within `name`, the card's own, is no keyword. `read` reads a reminder's markup;
    with none there are no reminders."""
    result: list[Piece] = []
    reminded: list[tuple[Keyword, str]] = []
    for paragraph in _paragraphs(pieces):
        owed: list[Piece] = []
        for piece, keyword, number in _divided(paragraph, keywords, name):
            if keyword and read and keyword.reminder and (keyword, number) not in reminded:
                if number or not keyword.takes_a_number:
                    reminded.append((keyword, number))
                    owed += _reminder(read(keyword.reminder_for(number)), len(reminded))
            elif owed and not (keyword or piece.is_icon):
                at = _place_for_reminders(piece.text, result)
                if at is not None:
                    result += piece._replace(text=piece.text[:at]), *owed
                    piece, owed = piece._replace(text=piece.text[at:]), []
            result.append(piece)
        result += *owed, BREAK
    return [piece for piece in result[:-1] if piece.text]


def _paragraphs(pieces: list[Piece]) -> Iterator[list[Piece]]:
    remaining = iter(pieces)
    for _ in range(pieces.count(BREAK) + 1):
        yield list(takewhile(BREAK.__ne__, remaining))


def _divided(
    pieces: Sequence[Piece], keywords: Keywords, name: str
) -> Iterator[tuple[Piece, Keyword | None, str]]:
    """Each keyword as a piece of its own, with the number or the symbols that follow it."""
    for index, piece in enumerate(pieces):
        position = 0
        if not (piece.is_icon or "own-name" in piece.styles):
            for keyword, match in keywords.find(piece.text, name):
                number = match["number"] or ""
                if keyword.takes_a_number and piece.text[match.end() :] == " ":
                    icons = takewhile(lambda later: later.is_icon, pieces[index + 1 :])
                    number = "".join(f"{{{icon.text}}}" for icon in icons)
                end = match.end() if keyword.takes_a_number else match.end("word")
                yield piece._replace(text=piece.text[position : match.start()]), None, ""
                styles = *piece.styles, keyword.style
                styled = piece._replace(text=piece.text[match.start() : end], styles=styles)
                yield styled, keyword, number if keyword.takes_a_number else ""
                position = end
        yield piece._replace(text=piece.text[position:]), None, ""


def _place_for_reminders(text: str, before: list[Piece]) -> int | None:
    """In a list of keywords, before the comma. Otherwise at the end of the sentence."""
    paragraph = list(takewhile(BREAK.__ne__, reversed(before)))
    has_only_keywords = all(p.styles or p.is_icon or not p.text.strip(" ,;") for p in paragraph)
    if text.strip() and has_only_keywords and _STANDS_ALONE.match(text):
        return 0
    end = _END_OF_A_SENTENCE.search(text)
    return end.end() if end else None


def _reminder(pieces: list[Piece], number: int) -> list[Piece]:
    bracketed = Piece(" ("), *(piece for piece in pieces if piece != BREAK), Piece(")")
    return [p._replace(styles=("reminder", *p.styles), reminder=number) for p in bracketed]
