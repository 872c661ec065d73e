"""Compiled rules, with a game's cards."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from cardgen.base.findings import Span
from cardgen.model.results import Understanding
from cardgen.play.language.declaration import Declared
from cardgen.play.language.pieces import Face
from cardgen.play.plain.moves import Action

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
    # By number: the actions whose cards are chosen face down, and those that only decline a choice.
    blind: Collection[int] = ()
    declining: Collection[int] = ()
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
    is_blank: Function | None = None
    standing: Function | None = None
    peers: Function | None = None
    tunable: Mapping[str, int] = field(default_factory=dict)
    # By deck, the field that holds what the rules call by each name.
    columns: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    # For each wish of each strategy, by action: how much it wants a move, or None if it does not.
    strategies: Mapping[str, Sequence[Mapping[int, Function]]] = field(default_factory=dict)
    lines: Sequence[Line] = ()
    understanding: Understanding | None = None

    @cached_property
    def face_of(self) -> Mapping[int, Face]:
        """By id."""
        return {face.id: face for face in self.faces}

    @cached_property
    def counters_of(self) -> Mapping[str, Sequence[tuple[str, str, str]]]:
        """By holder: the name of each counter, its attribute, and who sees it."""
        return {
            holder: [
                (c.name, at, c.options["seen_by"]) for c, at in self.counters if c.holder == holder
            ]
            for holder in ("game", "player", "card")
        }

    @cached_property
    def marks(self) -> Sequence[tuple[str, str | None]]:
        """Those of `Face.fresh`: each name, and who sees it if it is a counter."""
        counters = [(name, seen_by) for name, _, seen_by in self.counters_of["card"]]
        return [*((name, None) for name, _ in self.changed), *counters]
