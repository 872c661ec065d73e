"""Compiled rules, with a game's cards."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from cardgen.base.findings import Span
from cardgen.model.game import Card
from cardgen.model.playtests import Rewording, Understanding
from cardgen.play.language.analysis.secrets import Peek
from cardgen.play.language.declaration import Declared
from cardgen.play.language.pieces import Face
from cardgen.play.plain.moves import Action, Move

Compiled = Callable[..., Any]
# The name that tracebacks give to compiled rules.
FILE_NAME = "<rules>"


class LinePlace(NamedTuple):
    """Where a compiled line came from, and the loop without a fixed end that it is in."""

    span: Span
    loop: Span | None


class Wish(NamedTuple):
    """`wants` is by action: how much a strategy wants a move, or None if it does not."""

    wants: Mapping[int, Compiled]
    # For those actions where that might be worked out from something hidden.
    peeks: Mapping[int, Peek]


@dataclass
class Program:
    """Steps take the table, `me` and `this`. Expressions take the table and `me`."""

    is_cooperative: bool
    lowest_wins: bool
    # Each with its attribute, and whether a card that comes to it counts as gained.
    zones: Sequence[tuple[Declared, str, bool]]
    # By zone, the values that it has a part for.
    parts: Mapping[str, Sequence[Any]]
    counters: Sequence[tuple[Declared, str]]
    # The printed fields that a step may change, with their attributes.
    changed: Sequence[tuple[str, str]]
    # What some of those become when a card is blanked. The others are as printed.
    when_blank: Mapping[str, Any]
    has_card_counters: bool
    actions: Sequence[Action]
    # By number: the actions whose cards are chosen face down, and those that only decline a choice.
    blind: Collection[int]
    declining: Collection[int]
    # By zone, the copies of a card that it starts with.
    starts: Mapping[str, Compiled]
    # Those that hold cards, and not tokens, boards or dice.
    card_decks: Collection[str]
    # By when: at the start of the game, of a round or of a turn.
    resets: Mapping[str, Compiled]
    setup: Compiled
    turn: Compiled
    round: Compiled | None
    rounds: Compiled | None
    ends_when: Compiled | None
    score: Compiled | None
    team: Compiled | None
    tie_breaks: Sequence[Compiled]
    invariants: Sequence[tuple[Compiled, str, Span]]
    triggers: Mapping[str, Sequence[Compiled]]
    # For each event that anything waits for, the zones in which cards do.
    heard: Mapping[str, frozenset[str]]
    remembered: Collection[str]
    # Whether a card is played by being resolved. Otherwise it is by being chosen.
    resolves: bool
    has_turns: bool
    is_blank: Compiled | None
    standing: Compiled | None
    # By name, the values of a player that are seen with the counters.
    shown: Mapping[str, Compiled]
    peers: Compiled | None
    tunable: Mapping[str, int]
    # By deck, the field that holds what the rules call by each name.
    columns: Mapping[str, Mapping[str, str]]
    strategies: Mapping[str, Sequence[Wish]]
    lines: Sequence[LinePlace]
    understanding: Understanding | None
    rewordings: Sequence[tuple[Card, Rewording]]
    # They are made last, since that takes a table.
    faces: Sequence[Face] = ()
    # Those that only another card's text describes. Their ids follow those of the game's cards.
    tokens: Sequence[Face] = ()
    # Plain moves that are the same in every game, so that `Sight` makes each only once.
    kept_moves: dict[Hashable, Move] = field(default_factory=dict)

    @cached_property
    def face_of(self) -> Mapping[int, Face]:
        """By id."""
        return {face.id: face for face in (*self.faces, *self.tokens)}

    @cached_property
    def has_blind_choices(self) -> bool:
        return bool(self.blind) or any(z.options["seen_by"] == "others" for z, *_ in self.zones)

    @cached_property
    def counters_of(self) -> Mapping[str, Sequence[tuple[str, str, str]]]:
        """By holder: the name of each counter that is shown, its attribute, and who sees it."""
        shown = [(own, at) for own, at in self.counters if not own.is_inner]
        return {
            holder: [(c.name, at, c.options["seen_by"]) for c, at in shown if c.holder == holder]
            for holder in ("game", "player", "card")
        }

    @cached_property
    def marks(self) -> Sequence[tuple[str, str | None]]:
        """Those of `Face.fresh`: each name, and who sees it if it is a counter."""
        counters = [(name, seen_by) for name, _, seen_by in self.counters_of["card"]]
        return [*((name, None) for name, _ in self.changed), *counters]
