"""Findings and changes as Markdown, for a pull request's summary. Cards' text stays text."""

import difflib
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from cardgen.base.findings import Finding
from cardgen.expressions import to_text
from cardgen.expressions.filters import plural
from cardgen.model.changes import RULES, Change
from cardgen.model.results import Errata
from cardgen.report.findings_text import count_text, more_places, place_text
from cardgen.report.habits import by_habit
from cardgen.report.terminal import printable

# GitHub drops a step's whole summary if it is over 1 MiB.
_MOST_CHARACTERS = 200_000
_LONGEST_VALUE = 1500
_PUNCTUATION = re.compile(r"[\\`*_\[\]<>|~&$#!]")
# These make a link, a mention or an emoji of what is round them, even after a backslash.
_LINKING = re.compile(r"@|:(?=\S)|(?<=www)\.|(?<=\\#)(?=\d)", re.IGNORECASE)
_WORD_JOINER = "&#8288;"


def escaped(text: str) -> str:
    plain = _PUNCTUATION.sub(r"\\\g<0>", printable(" ".join(text.split())))
    return _LINKING.sub(lambda sign: sign[0] + _WORD_JOINER, plain)


def _within_limit(blocks: Iterator[str], count: int, what: str) -> list[str]:
    kept, size = list[str](), 0
    for block in blocks:
        if (size := size + len(block)) > _MOST_CHARACTERS:
            return [*kept, f"\n… and {plural(count - len(kept), f'more {what}')}."]
        kept.append(block)
    return kept


def findings_markdown(findings: Sequence[Finding]) -> str:
    if not findings:
        return "## cardgen check\n\nAll checks passed."
    order = ("error", "warning", "note")
    groups = sorted(by_habit(findings), key=lambda group: order.index(group[0].severity))
    head = ["## cardgen check", "", f"Found {count_text(findings)}.", ""]
    head += ["| Grade | Check | Card | Finding | Where |", "|---|---|---|---|---|"]
    return "\n".join([*head, *_within_limit(map(_finding_row, groups), len(groups), "finding")])


def _finding_row(group: list[Finding]) -> str:
    first = group[0]
    words = f"{first.message}; {first.hint}" if first.hint else first.message
    where = place_text(first.span)
    if group[1:]:
        where += f", and {more_places(group[1:])}"
    cells = first.severity, first.rule, first.card or "", words[:_LONGEST_VALUE], where
    return _row(*map(escaped, cells))


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def errata_markdown(errata: Errata) -> str:
    heading = f"## Changes to {escaped(errata.title)}\n"
    if not errata.changes:
        return f"{heading}\nNo card has changed."
    groups = [list(own) for _, own in groupby(errata.changes, lambda c: (c.cards, c.kind == RULES))]
    reprints = plural(sum(errata.reprints.values()), "card")
    total = f"{plural(len(errata.changes), 'change')}; {reprints} to reprint, in "
    blocks = (_card_block(own, errata) for own in groups)
    lines = [heading, f"{total}{escaped(errata.pdf.name)}."]
    lines += _within_limit(blocks, len(groups), "changed card")
    credit = ["", f"{errata.credit}."] if errata.credit and errata.pictures else []
    return "\n".join([*lines, *credit])


def _card_block(changes: list[Change], errata: Errata) -> str:
    first = changes[0]
    was, card = first.cards
    old, new = (errata.values[own] if own else {} for own in (was, card))
    name = (new if card else old).get("name") or "A card"
    others = "Rulebook" if first.kind == RULES else "Parameters"
    lines = [
        "",
        f"### {escaped(name)} ({escaped(first.deck)})" if first.deck else f"### {others}",
        "",
    ]
    if first.kind == "redrawn":
        lines.append("Its words are the same, but it looks different.")
    else:
        if first.field is None:
            lines += ["This card is new." if card else "This card is gone.", ""]
            changes = _every_field(old, new)
        lines += [
            _row("Section" if first.kind == RULES else "Field", "Was", "Is"),
            "|---|---|---|",
            *map(_change_row, changes),
        ]
    pictures = [errata.pictures[own] for own in (was, card) if own and own in errata.pictures]
    if pictures:
        names = (escaped(_relative(path, errata.pdf.parent)) for path in pictures)
        lines += ["", f"{'Pictures' if pictures[1:] else 'Picture'}: {', '.join(names)}"]
    return "\n".join(lines)


def _relative(path: Path, folder: Path) -> str:
    return path.relative_to(folder).as_posix()


def _every_field(old: Mapping[str, Any], new: Mapping[str, Any]) -> list[Change]:
    filled = (key for key, value in {**old, **new}.items() if to_text(value))
    return [Change(None, None, "changed", key, old.get(key), new.get(key)) for key in filled]


def _change_row(change: Change) -> str:
    """The words that differ are bold."""
    longest = None if change.kind == RULES else _LONGEST_VALUE
    old, new = (to_text(value)[:longest].split() for value in (change.old, change.new))
    was, now = list[str](), list[str]()
    for kind, a, b, c, d in difflib.SequenceMatcher(None, old, new, False).get_opcodes():
        for side, words in ((was, old[a:b]), (now, new[c:d])):
            text = escaped(" ".join(words))
            if text:
                side.append(f"**{text}**" if kind != "equal" and old and new else text)
    return _row(escaped(change.field or ""), " ".join(was), " ".join(now))
