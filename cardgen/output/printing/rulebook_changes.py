"""The paragraphs of a rulebook that differ between two versions, as they are printed."""

from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from typing import NamedTuple

from cardgen.base.findings import Findings
from cardgen.layout.faces import Faces
from cardgen.layout.rulebook.blocks import BlockReader
from cardgen.layout.rulebook.expansion import expand
from cardgen.layout.text.markup import Marked
from cardgen.model.changes import RULES, Change
from cardgen.model.game import Game
from cardgen.model.sizes import PAPER_SIZES

# In hundredths: how alike two paragraphs must be, to be versions of one.
_ALIKE = 50


class _Paragraph(NamedTuple):
    heading: str
    text: str


def rulebook_changes(old: Game, new: Game, findings: Findings) -> list[Change]:
    before, after = (list(_paragraphs_of(game, findings)) for game in (old, new))
    were, are = ([own.text for own in side] for side in (before, after))
    return [
        Change(
            None, None, RULES, (now or was or before[a]).heading, was and was.text, now and now.text
        )
        for kind, a, b, c, d in SequenceMatcher(None, were, are, autojunk=False).get_opcodes()
        if kind != "equal"
        for was, now in _paired(before[a:b], after[c:d])
    ]


def _paired(
    before: list[_Paragraph], after: list[_Paragraph]
) -> Iterator[tuple[_Paragraph | None, _Paragraph | None]]:
    """In order. One that is new among changed ones must not put the rest out of step."""
    from rapidfuzz import fuzz, process

    if len(before) == len(after):
        yield from zip(before, after, strict=True)
        return
    for now in after:
        texts = [own.text for own in before]
        found = process.extractOne(now.text, texts, scorer=fuzz.ratio, score_cutoff=_ALIKE)
        at = found[2] if found else 0
        yield from ((gone, None) for gone in before[:at])
        yield before[at] if found else None, now
        before = before[at + bool(found) :]
    yield from ((gone, None) for gone in before)


def _paragraphs_of(game: Game, findings: Findings) -> Iterator[_Paragraph]:
    """Each row of a table is one."""
    expanded = game.rulebook and expand(game.rulebook, game, findings)
    if not (game.rulebook and expanded):
        return
    heading = game.title
    # What cannot be set is for a build to report.
    reader = BlockReader(expanded, Faces(game, Findings(), draft=True), Findings(), {})
    for block in reader.read(PAPER_SIZES["a4"]):
        parts = (
            [block.variables.get("head"), *block.parts]
            if block.divides == "rows"
            else [block.variables]
        )
        for text in filter(None, (" | ".join(_words_in(own)) for own in parts)):
            heading = text if block.heading_level else heading
            yield _Paragraph(heading, text)


def _words_in(value: object) -> Iterator[str]:
    if isinstance(value, Marked) and value.strip():
        yield " ".join(value.split())
    elif isinstance(value, Mapping | tuple | list):
        for own in value.values() if isinstance(value, Mapping) else value:
            yield from _words_in(own)
