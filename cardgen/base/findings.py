"""The one way that anything reports a problem."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "note"]

# Fewer letters than this begin too many names to stand for one.
_SHORTEST_START = 3
_MOST_CHOICES_SHOWN = 24


def column_letters(number: int) -> str:
    """A spreadsheet's name for a column: 1 is A, and 27 is AA."""
    more, last = divmod(number - 1, 26)
    return (column_letters(more) if more else "") + chr(ord("A") + last)


class Span(NamedTuple):
    """A place in a file. Lines and columns count from 1; `length` stays within the line.

    In a workbook's `sheet`, the line is a row and the column is a cell's.
    """

    file: str
    line: int = 1
    column: int = 1
    length: int = 0
    sheet: str = ""

    @property
    def cell(self) -> str:
        return f"{column_letters(self.column)}{self.line}"

    def __str__(self) -> str:
        if self.sheet:
            return f"{self.file}:{self.sheet}!{self.cell}"
        return f"{self.file}:{self.line}:{self.column}"


class Fix(NamedTuple):
    """`new` in place of the `old` text, which is at the finding's span unless this has its own.

    In a workbook, the span is a cell, and `old` starts at `offset` in its text.
    """

    old: str
    new: str
    span: Span | None = None
    offset: int = 0


class Withheld(NamedTuple):
    """Why a fix cannot be made in its workbook."""

    reason: str
    is_safe: bool


@dataclass(frozen=True, slots=True)
class Finding:
    """A problem in a game. `suggestion` holds just the right value, where one is known.

    A `fix` never changes right text; an `unsafe_fix` is a guess. Findings of one rule with the same
    `habit` are one fault in several places. A finding about a `group` of cards is at one of them.
    """

    rule: str
    severity: Severity
    message: str
    span: Span
    deck: str | None = None
    card: str | None = None
    field: str | None = None
    suggestion: str | None = None
    hint: str | None = None
    related: tuple[tuple[str, Span], ...] = ()
    fix: Fix | None = None
    unsafe_fix: Fix | None = None
    habit: str | None = None
    group: str | None = None
    withheld: Withheld | None = None

    @property
    def identity(self) -> tuple[str, ...]:
        """What stays the same when lines move, counts drift or a message is reworded."""
        if self.group is not None:
            return self.rule, self.deck or "", "", self.field or "", self.group
        quoted = re.findall(r'"([^"]*)"', self.message)
        about = quoted[0] if quoted else re.sub(r"[\d.,]*\d", "N", self.message)
        return self.rule, self.deck or "", self.card or "", self.field or "", about

    def __str__(self) -> str:
        card = f'card "{self.card}": ' if self.card else ""
        return f"{self.span}: {self.severity}[{self.rule}] {card}{self.message}"


class GameError(Exception):
    """A game has errors. `findings` holds all of them, and the warnings."""

    findings: tuple[Finding, ...]

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = tuple(findings)
        super().__init__(self.findings)

    def __str__(self) -> str:
        return "\n".join(map(str, self.findings))


class UsageError(ValueError):
    """The request is wrong, not the game: an unknown paper, deck or parameter."""


class Conflict(OSError):
    """A file has changed since it was read, so it must not be written over."""


class Quit(Exception):
    """A person has stopped the work."""


class Problem(Exception):
    """A fault, raised by code that does not know where in a file its input came from."""

    def __init__(
        self, rule: str, message: str, hint: str | None = None, suggestion: str | None = None
    ) -> None:
        super().__init__(message)
        self.rule = rule
        self.message = message
        self.hint = hint
        self.suggestion = suggestion

    def __str__(self) -> str:
        return f"{self.message}; {self.hint}" if self.hint else self.message


class Findings:
    """Collects findings, so that one run reports them all."""

    def __init__(self) -> None:
        self._found: list[Finding] = []
        self._deck: str | None = None
        self._card: str | None = None
        self._field: str | None = None

    def about(
        self, *, deck: str | None = None, card: str | None = None, field: str | None = None
    ) -> "Findings":
        """A view of this collection that labels what is added through it."""
        view = Findings()
        view._found = self._found
        view._deck = deck or self._deck
        view._card = card or self._card
        view._field = self._field or field
        return view

    def add(
        self,
        problem: Problem,
        span: Span,
        severity: Severity = "error",
        related: tuple[tuple[str, Span], ...] = (),
        habit: str | None = None,
    ) -> None:
        self._found.append(
            Finding(
                rule=problem.rule,
                severity=severity,
                message=problem.message,
                span=span,
                deck=self._deck,
                card=self._card,
                field=self._field,
                suggestion=problem.suggestion,
                hint=problem.hint,
                related=related,
                habit=habit,
            )
        )

    def error(self, rule: str, message: str, span: Span, hint: str | None = None) -> None:
        self.add(Problem(rule, message, hint), span)

    def tell(
        self, severity: Severity, rule: str, message: str, span: Span, hint: str | None = None
    ) -> None:
        self.add(Problem(rule, message, hint), span, severity)

    def extend(self, findings: Iterable[Finding], severity: Severity | None = None) -> None:
        self._found.extend(replace(f, severity=severity or f.severity) for f in findings)

    def errors_since(self, count: int) -> bool:
        """Whether an error was added after the collection had `count` findings."""
        return any(finding.severity == "error" for finding in self._found[count:])

    def raise_errors(self) -> None:
        if self.errors_since(0):
            raise GameError(self)

    def __len__(self) -> int:
        return len(self._found)

    def __iter__(self) -> Iterator[Finding]:
        return iter(sorted(dict.fromkeys(self._found), key=place_order))


def place_order(finding: Finding) -> tuple[str, str, int, int]:
    span = finding.span
    return span.file, span.sheet, span.line, span.column


def nearest(word: str, known: Collection[str]) -> str | None:
    """The known name that `word` is most likely a slip for. Earlier names win ties."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    def plain(name: str) -> str:
        return name.casefold().replace("-", "_").replace(" ", "_")

    slips = max(1, (len(word) + 1) // 3)
    match = process.extractOne(
        word, list(known), scorer=OSA.distance, processor=plain, score_cutoff=slips
    )
    if match:
        return match[0]
    if len(word) < _SHORTEST_START:
        return None
    longer = [name for name in known if plain(name).startswith(plain(word))]
    return min(longer, key=len, default=None)


def unknown(
    what: str, word: str, known: Collection[str], rule: str, otherwise: str | None = None
) -> Problem:
    """The problem of a name that is not among `known`, with the nearest one or all of them."""
    suggestion = nearest(word, known)
    if suggestion:
        hint = f'did you mean "{suggestion}"?'
    elif otherwise:
        hint = otherwise
    elif known:
        shown = list(known)[:_MOST_CHOICES_SHOWN]
        hint = "choose from " + ", ".join(shown) + (", …" if len(known) > len(shown) else "")
    else:
        hint = "none is declared"
    return Problem(rule, f'unknown {what} "{word}"', hint, suggestion)


def require_known(
    what: str, word: str, known: Collection[str], otherwise: str | None = None
) -> None:
    """For a name in a request, where `unknown` is for one in a game."""
    if word not in known:
        raise UsageError(str(unknown(what, word, known, "unknown-value", otherwise)))
