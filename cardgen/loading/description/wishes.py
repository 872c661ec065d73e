"""The parts of a file that the user has asked to keep or to skip."""

import re
import shlex
from collections.abc import Collection, Iterator
from typing import NamedTuple

from cardgen.base.findings import Findings, Problem, Span, unknown
from cardgen.loading.roles import plain_name
from cardgen.model.reading import Reading, Topic

_NUMBERS = re.compile(r"(?:(.+)!)?(\d{1,9}(?:-\d{1,9})?(?:, ?\d{1,9}(?:-\d{1,9})?)*)")


class FilePart(NamedTuple):
    """A row, column, sheet or key. A row is known by its line, and by its card's `name`.

    A column that may give the copies is of the kind "count". `sample` shows what a part holds.
    """

    kind: str
    name: str
    span: Span
    sample: str = ""

    @property
    def topic(self) -> Topic:
        """What an answer about it is kept under. A row's number would not last."""
        kind = {"list": "sheet", "file": "row", "card": "row"}.get(self.kind, self.kind)
        name = self.name or self.sample
        is_on_a_sheet = self.span.sheet and kind != "sheet"
        return Topic(kind, f"{self.span.sheet}!{name}" if is_on_a_sheet else name)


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
        for wish in self._unmet:
            if wish != "all":
                hint = "give a row's number, or the name of a card, column or sheet"
                yield unknown("row, column or sheet", wish, self._names, "unknown-value", hint)
        for wish, sheets in self._sheets.items():
            if len(sheets) > 1:
                hint = f"name the sheet too, as in {on_sheet(next(iter(sheets)), wish)}"
                yield Problem("unknown-value", f"{len(sheets)} sheets have a row {wish}", hint)


class Wishes(NamedTuple):
    keep: Overrules
    skip: Overrules

    @classmethod
    def of(cls, reading: Reading) -> "Wishes":
        return cls(Overrules(reading.keep), Overrules(reading.skip))

    def tell_of_unmet(self, span: Span, findings: Findings) -> None:
        for problem in (*self.keep.faults(), *self.skip.faults()):
            findings.add(problem, span)


def on_sheet(sheet: str, rows: str) -> str:
    return shlex.quote(f"{sheet}!{rows}")


def _is_named(part: FilePart, wish: str) -> bool:
    numbers = _NUMBERS.fullmatch(wish)
    if not (numbers and part.kind == "row"):
        if part.kind in ("column", "count") and part.span.sheet:
            wish = wish.removeprefix(f"{part.span.sheet}!")
        return wish == "all" or plain_name(wish) == plain_name(part.name)
    ranges = (each.partition("-") for each in numbers[2].split(","))
    is_listed = any(int(low) <= part.span.line <= int(high or low) for low, _, high in ranges)
    return is_listed and numbers[1] in (None, part.span.sheet)
