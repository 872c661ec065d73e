"""The description of a file: its lists of cards, and all that was left out of them."""

import json
import shlex
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from cardgen.base.advice import advice
from cardgen.base.findings import Findings, Span
from cardgen.loading.description.verdicts import Verdict
from cardgen.loading.description.wishes import FilePart, Wishes, on_sheet
from cardgen.loading.roles import plain_name
from cardgen.model.reading import Doubt, Reading
from cardgen.model.roles import BUILT_IN_ROLES
from cardgen.source.nodes import Node, Scalar
from cardgen.source.records import Field

_MOST_NAMED = 8
_UNSURE = "unsure-reading"


class CardTable(NamedTuple):
    """Where cards stand on a sheet. With no header, its line is 0."""

    header_line: int
    headers: dict[int, str]
    lines: list[int]


class StatedTotal(NamedTuple):
    """A sum under the column with this `header`. With none, it is said to be of the cards."""

    number: float
    header: str | None


@dataclass
class CardList:
    """The cards of one sheet or key. `faults` holds the cells that show an error, by header."""

    entries: list[Node] = field(default_factory=list)
    tables: list[CardTable] = field(default_factory=list)
    faults: list[tuple[str, Scalar]] = field(default_factory=list)
    totals: list[StatedTotal] = field(default_factory=list)


class Description:
    """`lists` is by sheet or key. A file with just one list calls it "".

    The files of one deck share their `wishes`, each of which may be about any of the files.
    """

    def __init__(self, reading: Reading, whole: Span, wishes: Wishes | None = None) -> None:
        self.reading = self._whole_reading = reading
        self._sheet = ""
        self.whole = whole
        self.separator = ""
        self.lists: dict[str, CardList] = {}
        self.left_out: dict[FilePart, str] = {}
        # For each part that is in doubt: why, and whether it is read meanwhile.
        self._doubts: dict[FilePart, tuple[str, bool]] = {}
        self.answered: dict[FilePart, bool] = {}
        self._unprinted: dict[FilePart, str] = {}
        self.wishes = wishes or Wishes.of(reading)
        self._fields = {plain_name(name): spec for name, spec in reading.fields.items()}
        self._fields |= {
            plain_name(header): reading.fields[name]
            for name, header in reading.use.items()
            if name in reading.fields
        }

    def turn_to(self, sheet: str) -> None:
        """From here on, `reading` and the wishes about columns are those for this sheet or list."""
        self._sheet, self.reading = sheet, self._whole_reading.on_sheet(sheet)

    def is_chosen_here(self, role: str) -> bool:
        """Whether the role's column was chosen for this sheet alone."""
        return f"{self._sheet}!{role}" in self._whole_reading.use

    def field_for(self, header: str) -> Field | None:
        """The deck's field that has this header, by its name or by `use`."""
        return self._fields.get(plain_name(header))

    def is_declared(self, header: str) -> bool:
        """Whether the game has said what this column is, so that nothing is guessed about it."""
        spec = self.field_for(header)
        return spec is not None and spec.name not in BUILT_IN_ROLES

    def omits(self, part: FilePart, reason: str | None = None) -> bool:
        """Whether the part is left out: for `reason`, unless the user has said otherwise."""
        # The lists of JSON and YAML count as sheets too.
        is_a_key = part.kind == "column" and not part.span.sheet
        named = part._replace(span=part.span._replace(sheet=self._sheet)) if is_a_key else part
        is_kept = self.wishes.keep.cover(named) or (
            bool(reason) and part.kind == "row" and self.reading.answers.get(part.topic, False)
        )
        if self.wishes.skip.cover(named):
            return True
        if reason and not is_kept:
            self.left_out[part] = reason
        return bool(reason) and not is_kept

    def takes(self, part: FilePart, verdict: Verdict) -> bool:
        """Whether the part is read."""
        if not verdict.doubt or (verdict.reason and self.reading.tidy):
            return not self.omits(part, verdict.reason)
        if self.wishes.skip.cover(part):
            return False
        if self.wishes.keep.cover(part) or self.decides(part, verdict.doubt, verdict.is_read):
            return True
        if not self.is_in_doubt(part):
            self.left_out[part] = "as you answered"
        return False

    def decides(self, part: FilePart, reason: str, guess: bool) -> bool:
        """The person's answer about the part, or else the guess, which is noted as a doubt."""
        if (answer := self.reading.answers.get(part.topic)) is not None:
            self.answered[part] = answer
            return answer
        self._doubts[part] = reason, guess
        return guess

    def gives_up_on(self, sheet: str) -> bool:
        """A sheet that was only guessed to hold cards has errors, and must not stop the rest."""
        part = next((p for p in self._doubts if (p.kind, p.name) == ("sheet", sheet)), None)
        if part is None or len(self.lists) == 1:
            return False
        self._doubts = {p: doubt for p, doubt in self._doubts.items() if p.span.sheet != sheet}
        self._doubts[part] = "it has errors, if it is read as cards", False
        del self.lists[sheet]
        return True

    def is_in_doubt(self, part: FilePart) -> bool:
        return part in self._doubts

    @property
    def doubts(self) -> tuple[Doubt, ...]:
        return tuple(
            Doubt(part.topic, _listed([part]), reason, part.sample, guess)
            for part, (reason, guess) in self._doubts.items()
        )

    def hides(self, part: FilePart, reason: str) -> bool:
        """Whether a part that the deck's fields need is read for play, but is not printed."""
        if not self.wishes.keep.cover(part):
            self._unprinted[part] = reason
        return part in self._unprinted

    def tell(self, findings: Findings) -> None:
        for cards in self.lists.values():
            for _, cell in cards.faults:
                hint = "mend or recalculate it in your spreadsheet program, and save again"
                findings.error("broken-cell", f"this cell holds {cell.look.fault}", cell.span, hint)
        for parts, listed in _by_sheet(self.left_out):
            hint = f"to bring one back, {self._advice('keep', parts[:1])}"
            findings.tell("note", "guessed", f"left out: {listed}", parts[0].span, hint)
        for parts, listed in _by_sheet(self._unprinted):
            hint = f"to print it, show it in the sheet, or {self._advice('keep', parts)}"
            findings.tell("warning", "guessed", f"not printed: {listed}", parts[0].span, hint)
        for is_read, said in (True, "read as cards"), (False, "left out, but may be cards"):
            own = {p: why for p, (why, guess) in self._doubts.items() if guess == is_read}
            for parts, listed in _by_sheet({p: own[p] for p in own if p.kind != "count"}):
                hint = f"if not cards, {self._advice('skip', parts)}; "
                hint += f"if cards, {self._advice('keep', parts)}"
                findings.tell("warning", _UNSURE, f"{said}: {listed}", parts[0].span, hint)
        for part, (reason, is_taken) in self._doubts.items():
            if part.kind == "count":
                _tell_of_a_count(part, reason, is_taken, findings)

    def _advice(self, wish: str, parts: list[FilePart]) -> str:
        first = parts[0]
        if self.reading.fields:
            # A name stays right when rows are added above it.
            names = dict.fromkeys(part.name or str(part.span.line) for part in parts[:_MOST_NAMED])
            listed = json.dumps(list(names), ensure_ascii=False)
            return f"give the deck read: {{{wish}: {listed}}}"
        press = "Bring back" if wish == "keep" else "Leave out"
        press = ("Yes" if wish == "keep" else "No") if self.is_in_doubt(first) else press
        in_the_page = f"press {press} under Decks"
        if first.kind != "row":
            names = dict.fromkeys(part.name for part in parts[:_MOST_NAMED] if part.kind != "row")
            shown = list(names) if self.is_in_doubt(first) else [first.name]
            return advice(
                "give " + " ".join(f"--{wish} {shlex.quote(name)}" for name in shown), in_the_page
            )
        rows = ",".join(_ranges(part.span.line for part in parts if part.kind == "row"))
        is_among_several = first.span.sheet and len(self.lists) > 1
        named = on_sheet(first.span.sheet, rows) if is_among_several else rows
        return advice(f"give --{wish} {named}", in_the_page)


def _tell_of_a_count(part: FilePart, reason: str, is_taken: bool, findings: Findings) -> None:
    message = f'each card is printed once, though "{part.name}" may be its copies ({reason})'
    if is_taken:
        message = f'"{part.name}" is taken as the number of copies ({reason}), but may not be'
    hint = advice(
        f"if it is that, give --use count={shlex.quote(part.name)}; if not, --use count=none",
        "say which under Decks",
    )
    findings.tell("warning", _UNSURE, message, part.span, hint)


def _by_sheet(reasons: dict[FilePart, str]) -> Iterator[tuple[list[FilePart], str]]:
    """For each sheet, and for the sheets themselves: the parts, and all of them in words."""
    by_sheet: dict[str, dict[tuple[str, str], list[FilePart]]] = {}
    for part, reason in reasons.items():
        sheet = "" if part.kind in ("sheet", "file") else part.span.sheet
        by_sheet.setdefault(sheet, {}).setdefault((part.kind, reason), []).append(part)
    for groups in by_sheet.values():
        listed = "; ".join(f"{_listed(parts)} ({reason})" for (_, reason), parts in groups.items())
        yield [part for parts in groups.values() for part in parts], listed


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
    kind = "column" if kind == "count" else kind
    noun = f"{kind}s" if are_several else kind
    return f"{noun} {', '.join(names[:_MOST_NAMED])}{more}"


def _ranges(lines: Iterable[int]) -> Iterator[str]:
    for _, run in groupby(enumerate(sorted(set(lines))), lambda pair: pair[1] - pair[0]):
        first, *rest = (line for _, line in run)
        yield f"{first}-{rest[-1]}" if rest else str(first)
