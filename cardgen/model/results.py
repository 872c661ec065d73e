"""What printing gives back, and how any long work tells of its progress."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

from cardgen.base.findings import Finding
from cardgen.model.changes import Change
from cardgen.model.game import Card, Game

# Called with the steps done so far, and the steps in all.
Progress = Callable[[int, int], None]


@runtime_checkable
class NamedProgress(Protocol):
    """One that is also told what is running."""

    def __call__(self, done: int, total: int, /) -> None: ...

    def name(self, label: str) -> None: ...


@dataclass(frozen=True, slots=True)
class Pdf:
    path: Path
    pages: int
    sheets: int


@dataclass(frozen=True, slots=True)
class Build:
    """`pdfs` starts with that of the whole game. `findings` holds any warnings."""

    game: Game
    pdfs: tuple[Pdf, ...]
    manifest: Path
    findings: tuple[Finding, ...]
    cut_files: tuple[Path, ...] = ()


@dataclass(frozen=True, slots=True)
class Release:
    """`files` names all that is in the zip at `path`. `findings` holds any warnings."""

    game: Game
    path: Path
    files: tuple[str, ...]
    findings: tuple[Finding, ...]


@dataclass(frozen=True, slots=True)
class Export:
    game: Game
    folder: Path
    files: tuple[Path, ...]
    proof: Path | None
    findings: tuple[Finding, ...]


@dataclass(frozen=True, slots=True)
class Errata:
    """`reprints` gives the copies of each card that are in the PDF."""

    changes: tuple[Change, ...]
    reprints: Mapping[Card, int]
    pdf: Path
    findings: tuple[Finding, ...]
    # A PNG of each changed card, old and new, if they were asked for.
    pictures: Mapping[Card, Path] = field(default_factory=dict)
    title: str = ""
    # What is printed on each of those cards.
    values: Mapping[Card, Mapping[str, Any]] = field(default_factory=dict)
    credit: str = ""
