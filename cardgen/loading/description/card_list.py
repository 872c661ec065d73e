"""The description of a file: its lists of cards, and all that was left out of them."""

import re
import shlex
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from cardgen.base.findings import Findings, Problem, Span, unknown
from cardgen.loading.roles import plain_name
from cardgen.model.reading import Reading
from cardgen.source.nodes import Node, Scalar

_NUMBERS = re.compile(r"(?:(.+)!)?(\d{1,9}(?:-\d{1,9})?(?:, ?\d{1,9}(?:-\d{1,9})?)*)")
_MOST_NAMED = 8


class FilePart(NamedTuple):
    """A row, column, sheet or key. A row is known by its line, and by its card's `name`."""

    kind: str
    name: str
    span: Span


class Overrules:
    """The parts that the user has named with --keep or --skip."""

    def __init__(self, wishes: Collection[str]) -> None:
        self._wishes = wishes
        self._unmet = dict.fromkeys(wishes)
        self._names: dict[str, None] = {}
        self._sheets: dict[str, dict[str, None]] = {}

    def cover(self, part: FilePart) -> bool:
        if not self._wishes:
            return False
        self._names[part.name] = None
        met = [wish for wish in self._wishes if _is_named(part, wish)]
        for wish in met:
            self._unmet.pop(wish, None)
            if _NUMBERS.fullmatch(wish):
                self._sheets.setdefault(wish, {})[part.span.sheet] = None
        return bool(met)

    @property
    def met(self) -> list[str]:
        return [wish for wish in self._wishes if wish not in self._unmet]

    def faults(self) -> Iterator[Problem]:
        for wish in (wish for wish in self._unmet if wish != "all"):
            hint = "give a row's number, or the name of a card, column or sheet"
            yield unknown("row, column or sheet", wish, self._names, "unknown-value", hint)
        for wish, sheets in self._sheets.items():
            if len(sheets) > 1:
                hint = f"name the sheet too, as in {_on_sheet(next(iter(sheets)), wish)}"
                yield Problem("unknown-value", f"{len(sheets)} sheets have a row {wish}", hint)


def _on_sheet(sheet: str, rows: str) -> str:
    return shlex.quote(f"{sheet}!{rows}")


def _is_named(part: FilePart, wish: str) -> bool:
    numbers = _NUMBERS.fullmatch(wish)
    if not (numbers and part.kind == "row"):
        return wish == "all" or plain_name(wish) == plain_name(part.name)
    ranges = (each.partition("-") for each in numbers[2].split(","))
    is_listed = any(int(low) <= part.span.line <= int(high or low) for low, _, high in ranges)
    return is_listed and numbers[1] in (None, part.span.sheet)


class CardTable(NamedTuple):
    """Where cards stand on a sheet. With no header, its line is 0."""

    header_line: int
    headers: dict[int, str]
    lines: list[int]


@dataclass
class CardList:
    """The cards of one sheet or key. `faults` holds the cells that show an error, by header."""

    entries: list[Node] = field(default_factory=list)
    tables: list[CardTable] = field(default_factory=list)
    faults: list[tuple[str, Scalar]] = field(default_factory=list)


class Description:
    """`lists` is by sheet or key. A file with just one list calls it ""."""

    def __init__(self, reading: Reading, whole: Span) -> None:
        self.reading = reading
        self.whole = whole
        self.lists: dict[str, CardList] = {}
        self.left_out: dict[FilePart, str] = {}
        self._doubts: dict[FilePart, str] = {}
        self.keep, self.skip = Overrules(reading.keep), Overrules(reading.skip)

    def omits(self, part: FilePart, reason: str | None = None) -> bool:
        """Whether the part is left out: for `reason`, unless the user has said otherwise."""
        is_kept = self.keep.cover(part)
        if self.skip.cover(part):
            return True
        if reason and not is_kept:
            self.left_out[part] = reason
        return bool(reason) and not is_kept

    def doubt(self, part: FilePart, reason: str) -> None:
        """Note a part that is read as it stands, though it may not be meant for the cards."""
        if not self.keep.cover(part):
            self._doubts[part] = reason

    def tell(self, findings: Findings) -> None:
        if self.lists:
            for problem in (*self.keep.faults(), *self.skip.faults()):
                findings.add(problem, self.whole)
        for cards in self.lists.values():
            for _, cell in cards.faults:
                hint = "mend or recalculate it in your spreadsheet program, and save again"
                findings.error("broken-cell", f"this cell holds {cell.look.fault}", cell.span, hint)
        for reasons, what, advice in (
            (self.left_out, "left out", "to bring one back, give --keep"),
            (self._doubts, "read as cards", "to leave one out, give --skip"),
        ):
            for first, listed in _by_sheet(reasons):
                hint = f"{advice} {self._as_a_wish(first)}"
                findings.tell("note", "guessed", f"{what}: {listed}", first.span, hint)

    def _as_a_wish(self, part: FilePart) -> str:
        if part.kind != "row":
            return f'"{part.name}"'
        line = str(part.span.line)
        return _on_sheet(part.span.sheet, line) if part.span.sheet and len(self.lists) > 1 else line


def _by_sheet(reasons: dict[FilePart, str]) -> Iterator[tuple[FilePart, str]]:
    """For each sheet, and for the sheets themselves: the first part, and all of them in words."""
    by_sheet: dict[str, dict[tuple[str, str], list[FilePart]]] = {}
    for part, reason in reasons.items():
        sheet = "" if part.kind == "sheet" else part.span.sheet
        by_sheet.setdefault(sheet, {}).setdefault((part.kind, reason), []).append(part)
    for groups in by_sheet.values():
        listed = "; ".join(f"{_listed(parts)} ({reason})" for (_, reason), parts in groups.items())
        yield next(iter(groups.values()))[0], listed


def _listed(parts: list[FilePart]) -> str:
    kind = parts[0].kind
    if kind == "row":
        names = list(_ranges(part.span.line for part in parts))
    else:
        names = list(dict.fromkeys(f'"{part.name}"' for part in parts))
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    are_several = len(names) > 1 or any(
        sign in names[0] for sign in {"row": "-", "column": ":"}.get(kind, "")
    )
    noun = f"{kind}s" if are_several else kind
    return f"{noun} {', '.join(names[:_MOST_NAMED])}{more}"


def _ranges(lines: Iterable[int]) -> Iterator[str]:
    for _, run in groupby(enumerate(sorted(set(lines))), lambda pair: pair[1] - pair[0]):
        first, *rest = (line for _, line in run)
        yield f"{first}-{rest[-1]}" if rest else str(first)
