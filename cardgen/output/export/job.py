"""One export: what was asked for, and what targets share."""

import itertools
import random
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from cardgen.base.files import safe_name
from cardgen.base.findings import Findings, Problem, Severity, UsageError
from cardgen.base.plugins import modules_in
from cardgen.base.units import parse_length
from cardgen.graphics.frame import Frame
from cardgen.layout.faces import Faces
from cardgen.layout.printed_values import PrintedValues
from cardgen.model.game import RULES_PART, Card, Deck, Game
from cardgen.model.results import Progress
from cardgen.model.selection import Selection
from cardgen.model.sizes import Size, paper_named
from cardgen.output.export.options import INK, PAPER, Option
from cardgen.source.nodes import locate

# A file's name below the target's folder, and its bytes.
File = tuple[str, bytes]
# Why a target cannot take something, and a hint.
Objection = tuple[str, str]
Objector = Callable[[Deck], Objection | None]

# From a thumbnail to finer than a printer can show.
_LEAST_DPI = 10
_MOST_DPI = 2400
# An inch, in points. A longer bleed, corner or thickness is a slip.
_LONGEST_OPTION = 72


def _takes_any(deck: Deck) -> None:
    return None


@dataclass
class Job:
    """`options` holds only those that were given. `proof` is set by a target that makes one.

    If it `has_rules`, the target is to write the rulebook, and there may be no cards.
    """

    game: Game
    folder: Path
    counts: dict[Card, int]
    has_rules: bool
    selection: Selection
    options: Mapping[str, object]
    findings: Findings
    faces: Faces
    progress: Progress | None = None
    jobs: int | None = 1
    objection: Objector = _takes_any
    proof: bytes | None = None
    _steps: Iterator[int] = field(default_factory=lambda: itertools.count(1))

    def __post_init__(self) -> None:
        self.faces.templates.ink = str(self.options.get("ink", "color"))

    def decks(self, objection: Objector | None = None) -> list[tuple[Deck, dict[Card, int]]]:
        """The decks to which there is no `objection`, which is the target's unless one is given."""
        objection, taken = objection or self.objection, []
        for name, pairs in itertools.groupby(self.counts.items(), lambda pair: pair[0].deck):
            deck = self.game.decks[name]
            if objected := objection(deck):
                self.leave_out(name, objected)
            else:
                taken.append((deck, dict(pairs)))
        if not (taken or self.has_rules):
            self.findings.error(
                "no-cards", "there is nothing that this target can take", self.game.source.span
            )
        self.findings.raise_errors()
        return taken

    def leave_out(self, name: str, objection: Objection) -> None:
        """A deck, or the rules. That is an error only if it was asked for by name."""
        if name == RULES_PART:
            self.has_rules = False
            what, place = "the rulebook", locate(self.game.source, "rules")
        else:
            what, place = f'the deck "{name}"', locate(self.game.decks[name].source, "size")
        problem = Problem("left-out", f"{what} is left out: {objection[0]}", objection[1])
        severity: Severity = "error" if name in self.selection.decks else "warning"
        self.findings.about(deck=name).add(problem, place, severity)

    def sides(self, card: Card) -> tuple[Frame, Frame | None]:
        front = self.faces.face(card, "front")
        assert front
        if self.progress:
            self.progress(min(next(self._steps), len(self.counts)), len(self.counts))
        front, back = self.faces.inked(front, "front"), self.faces.face(card, "back")
        if back:
            return front, self.faces.inked(back, "back")
        return front, front if self.game.decks[card.deck].kind == "standee" else None

    def has_backs(self, deck: Deck, cards: Iterable[Card]) -> bool:
        """A deck with no template for them has backs where a card's text goes on."""
        return deck.kind == "standee" or any(self.faces.face(card, "back") for card in cards)

    def shuffled(self, deck: Deck, counts: Mapping[Card, int]) -> list[Card]:
        """Each copy, in an order that the seed fixes. An order that was asked for is kept."""
        copies = [card for card, count in counts.items() for _ in range(count)]
        if not self.selection.sort:
            random.Random(f"{self.selection.seed} {deck.id}").shuffle(copies)
        return copies

    @cached_property
    def printed(self) -> PrintedValues:
        """A target takes a card's words from here, so that it shares only what is printed."""
        return PrintedValues(self.game, self.faces.templates.library)

    @property
    def dpi(self) -> float:
        dpi = self.options.get("dpi", 300)
        is_a_number = re.fullmatch(r"\d{1,4}(\.\d*)?", str(dpi))
        if not is_a_number or not _LEAST_DPI <= float(str(dpi)) <= _MOST_DPI:
            raise UsageError(
                f'the dpi must be a number from {_LEAST_DPI} to {_MOST_DPI}, not "{dpi}"'
            )
        return float(str(dpi))

    @property
    def paper(self) -> Size:
        return paper_named(str(self.options.get("paper", "letter")))

    def length(self, option: str, default: float) -> float:
        try:
            points = (
                parse_length(str(self.options[option])).points
                if option in self.options
                else default
            )
        except Problem as problem:
            raise UsageError(f"cannot use that {option}: {problem}") from None
        if not 0 <= points <= _LONGEST_OPTION:
            raise UsageError(f"the {option} must be from 0 to 1in")
        return points


def file_names(cards: Iterable[Card]) -> dict[Card, str]:
    """Names that are safe on Windows, and distinct even where case is ignored."""
    names: dict[Card, str] = {}
    taken = {"back"}
    numbering: dict[str, Iterator[int]] = {}
    for card in cards:
        base = re.sub(r"[^\w+' .()!&-]+|\.{2,}", "_", unicodedata.normalize("NFC", card.name))
        base = base.encode()[:100].decode(errors="ignore").strip(" .-") or "card"
        base = safe_name(base)
        numbers = numbering.setdefault(base.casefold(), itertools.count(1))
        choices = (base if number == 1 else f"{base} ({number})" for number in numbers)
        name = next(
            name
            for name in choices
            if taken.isdisjoint((name.casefold(), f"{name} back".casefold()))
        )
        names[card] = name
        taken.update((name.casefold(), f"{name} back".casefold()))
    return names


class Target(NamedTuple):
    """One that `stands_alone` makes files that are used together, such as an upload."""

    write: Callable[[Job], Iterable[File]]
    options: tuple[Option, ...]
    stands_alone: bool
    takes_rules: bool
    objection: Objector
    service: str | None


_TARGETS: dict[str, Target] = {}


def target(
    name: str,
    *options: Option,
    stands_alone: bool = False,
    draws: bool = True,
    takes_rules: bool = False,
    objection: Objector = _takes_any,
    service: str | None = None,
) -> Callable[[Callable[[Job], Iterable[File]]], Callable[[Job], Iterable[File]]]:
    """Register a target, with the options that it takes.

    One that `draws` takes the ink too, and one that `takes_rules` takes the paper for them.
    `objection` gives a message and a hint for a deck that it cannot take. For a print `service`,
    its specification decides that.
    """
    options += (INK,) if draws else ()
    options += (PAPER,) if takes_rules else ()

    def register(write: Callable[[Job], Iterable[File]]) -> Callable[[Job], Iterable[File]]:
        _TARGETS[name] = Target(write, options, stands_alone, takes_rules, objection, service)
        return write

    return register


@cache
def all_targets() -> dict[str, Target]:
    modules_in("cardgen.output.export.targets")
    return dict(sorted(_TARGETS.items()))
