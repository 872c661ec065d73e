"""A card's text as paragraphs of sentences."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.text.card_text import CardText

IN_BRACKETS = re.compile(r"(_)?\([^()]*\)(_)?")
_LINE = re.compile(r"\S[^\n]*")
_BULLET = re.compile(r"(?:[•·▪]|[-–*](?= ))\s*")
# A quotation ends its sentence if it ends in a full stop, unless a small letter follows.
_QUOTED = r"[\"“][^\"“”]*"
_SENTENCE = re.compile(
    rf"(?=\S)(?:\([^()]*\)|{_QUOTED}(?<![.!])[\"”]|{_QUOTED}[\"”](?= [a-z])"
    rf"|(?!{_QUOTED}[.!][\"”])[^.!]|[.!](?=\d))*(?:{_QUOTED}[.!][\"”]\.?|[.!]+[\"”]*)?"
)
_ELLIPSIS = re.compile(r"(?:\.\.\.|…)\s*$")
_RULE = re.compile(r"[-–—_=]{2,}\s*")


class Sentence(NamedTuple):
    """`plain` has no markup, except that a reminder in italics is written `_(so)_`."""

    typed: str
    plain: str


class _Paragraph:
    """Its letters, each with its place in the printed text, if it was not put in to join lines."""

    def __init__(self, text: CardText) -> None:
        self._text = text
        self.letters = ""
        self._places: list[int | None] = []

    def add(self, start: int, end: int) -> None:
        self.letters += self._text.printed[start:end]
        self._places += range(start, end)

    def join(self, joiner: str) -> None:
        kept = self.letters.rstrip(". ")
        self.letters = kept + joiner
        self._places[len(kept) :] = [None] * len(joiner)

    def sentences(self) -> Iterator[Sentence]:
        for found in _SENTENCE.finditer(self.letters):
            start, end = found.start(), found.start() + len(found[0].rstrip())
            if end > start:
                yield Sentence(self._typed(start, end), self._plain(start, end))

    def _typed(self, start: int, end: int) -> str:
        """One that was put together from several lines was never typed so."""
        places, text = self._places[start:end], self._text
        if places[0] is None or None in places:
            return self.letters[start:end]
        typed = text.typed_at(places[0], places[0] + len(places))
        return text.source[slice(*text.with_its_marks(*typed))]

    def _plain(self, start: int, end: int) -> str:
        def marked(found: re.Match[str]) -> str:
            ends = self._places[start + found.start()], self._places[start + found.end() - 1]
            is_italic = all(at is not None and self._text.style_at(at).italic for at in ends)
            # In a sentence that is all in italics, they do not set a reminder apart.
            before = self._places[start + found.start() - 2] if found.start() > 1 else None
            stands_out = is_italic and (before is None or not self._text.style_at(before).italic)
            return f"_{found[0].strip('_')}_" if stands_out else found[0]

        return IN_BRACKETS.sub(marked, self.letters[start:end])


def paragraphs_of(source: str) -> list[list[Sentence]]:
    """Bullets below "Choose one:" are part of it. Each line after "If it is…" goes on from it."""
    text = CardText(source)
    paragraphs: list[_Paragraph] = []
    is_listing = False
    opening: tuple[int, int] | None = None
    for line in _LINE.finditer(text.printed):
        if _RULE.fullmatch(line[0]):
            opening = None
            continue
        if (dots := _ELLIPSIS.search(line[0])) and text.printed[line.end() :].strip():
            earlier = [*_SENTENCE.finditer(line[0], 0, dots.start())][-1:]
            opening = (
                line.start() + sum(own.start() for own in earlier),
                line.start() + dots.start(),
            )
            paragraphs.append(_Paragraph(text))
            paragraphs[-1].add(line.start(), opening[0])
            continue
        bullet = _BULLET.match(line[0])
        start = line.start() + (bullet.end() if bullet else 0)
        opens_a_list = bool(paragraphs) and paragraphs[-1].letters.rstrip().endswith(
            (":", "—", " -")
        )
        is_listing = opens_a_list or (is_listing and bool(bullet))
        if is_listing:
            paragraphs[-1].join(" " if opens_a_list else "; or ")
            start += len("or ") * text.printed.startswith("or ", start)
        else:
            paragraphs.append(_Paragraph(text))
            if opening:
                paragraphs[-1].add(*opening)
                paragraphs[-1].join(" ")
        paragraphs[-1].add(start, line.end())
    return [list(paragraph.sentences()) for paragraph in paragraphs]
