"""Compiled rules, with a game's cards."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardgen.base.findings import Span
from cardgen.model.game import Card
from cardgen.model.results import Understanding
from cardgen.play.language.declaration import Declared
from cardgen.play.language.pieces import Action, Face
from cardgen.play.phrases.reader import Stray

Function = Callable[..., Any]
# The name that tracebacks give to compiled rules.
FILE_NAME = "<rules>"


class Line(NamedTuple):
    """Where a compiled line came from, and the loop without a fixed end that it is in."""

    span: Span
    loop: Span | None


def _nothing(*_: object) -> None:
    return None


@dataclass
class Program:
    """Steps take the table, `me` and `this`. Expressions take the table and `me`."""

    is_cooperative: bool
    lowest_wins: bool
    # Each with its attribute, and whether a card that comes to it counts as gained.
    zones: Sequence[tuple[Declared, str, bool]] = ()
    counters: Sequence[tuple[Declared, str]] = ()
    # The printed fields that a step may change, with their attributes.
    changed: Sequence[tuple[str, str]] = ()
    has_card_counters: bool = False
    faces: Sequence[Face] = ()
    actions: Sequence[Action] = ()
    # By zone, the copies of a card that it starts with.
    starts: Mapping[str, Function] = field(default_factory=dict)
    # By when: at the start of the game, of a round or of a turn.
    resets: Mapping[str, Function] = field(default_factory=dict)
    setup: Function = _nothing
    turn: Function = _nothing
    round: Function | None = None
    rounds: Function | None = None
    ends_when: Function | None = None
    score: Function | None = None
    team: Function | None = None
    tie_breaks: Sequence[Function] = ()
    invariants: Sequence[tuple[Function, str, Span]] = ()
    triggers: Mapping[str, Sequence[Function]] = field(default_factory=dict)
    # For each event that anything waits for, the zones in which cards do.
    heard: Mapping[str, frozenset[str]] = field(default_factory=dict)
    # Whether a card is played by being resolved. Otherwise it is by being chosen.
    resolves: bool = False
    has_turns: bool = False
    lines: Sequence[Line] = ()
    understanding: Understanding | None = None
    strays: Sequence[tuple[Card, Stray]] = ()
    # Makes a face from a card's values and effects, which may differ from those printed.
    make_face: Function = _nothing
