"""What lies on the table. The rules' own counters, zones and fields become further attributes."""

from collections import Counter
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from types import SimpleNamespace
from typing import Any, NamedTuple

from cardgen.base import limits
from cardgen.model.game import Card
from cardgen.model.vocabulary import Effect
from cardgen.play.breaches import Overgrown
from cardgen.play.language.declaration import Declared
from cardgen.play.language.records import RowValues
from cardgen.play.plain.events import Firing
from cardgen.play.plain.values import SeatRef

# A legal move as the engine has it: an action, and then the very things that are chosen.
LegalMove = tuple[Any, ...]
# Compiled steps. They stop at each decision, with who must make it, and are sent the option.
Steps = Generator[tuple["Player", list[LegalMove]], LegalMove, None]
# It makes a named tuple from a plain one, in a third of the time that its constructor takes.
make: Any = tuple.__new__


@dataclass(frozen=True, slots=True)
class Call:
    """One effect on one card, ready to run."""

    run: Callable[..., Any]
    arguments: tuple[Any, ...]
    firing: Firing


class Ability(NamedTuple):
    call: Call
    can_be_used: Callable[..., Any]
    is_once_a_turn: bool


class DiceRow(NamedTuple):
    low: int
    high: int
    text: str
    values: RowValues
    calls: tuple[Call, ...]


class DiceTable:
    def __init__(self, die: int, rows: Sequence[DiceRow]) -> None:
        self.die = die
        self.rows = rows

    def row_for(self, roll: float) -> DiceRow:
        """A roll that is off the table gets the nearest row."""
        for row in self.rows:
            if row.low <= roll <= row.high:
                return row
        return min(self.rows, key=lambda row: max(row.low - roll, roll - row.high))


class Face:
    """A printed card as the rules read it. `lasting` holds its triggers and modifiers."""

    def __init__(
        self, card: Card, card_id: int, values: Mapping[str, Any], effects: tuple[Effect, ...]
    ) -> None:
        self.card = card
        self.id = card_id
        self.name = card.name
        self.values = values
        self.effects = effects
        # The values that the rules read, keywords and definitions among them.
        self.read: dict[str, Any] = {}
        self.calls: tuple[Call, ...] = ()
        # Its keywords count as fired when it is resolved.
        self.keywords: tuple[Firing, ...] = ()
        self.lasting: dict[Any, list[Call]] = {}
        # By their words, what its owner may use.
        self.abilities: dict[str, Ability] = {}
        # The attributes of a copy's counters, with the values that they start from.
        self.fresh: tuple[tuple[str, Any], ...] = ()

    @cached_property
    def marks_of(self) -> Callable[[object], Any]:
        """It reads those attributes of a copy, all at once."""
        return attrgetter(*dict(self.fresh))

    @cached_property
    def starts(self) -> Any:
        return self.marks_of(SimpleNamespace(**dict(self.fresh)))


class Piece:
    """One copy of a card. Its `owner` is the last player who held it."""

    def __init__(self, face: Face, zone: "Zone") -> None:
        self.face = face
        self.zone = zone
        self.owner = zone.owner
        self.credited: Player | None = None
        for name, value in face.fresh:
            setattr(self, name, value)

    def become(self, face: Face) -> None:
        if face is not self.face:
            self.face = face
            self.refresh()

    def is_fresh(self) -> bool:
        return not self.face.fresh or self.face.marks_of(self) == self.face.starts

    def refresh(self) -> None:
        for name, value in self.face.fresh:
            setattr(self, name, value)

    def __str__(self) -> str:
        return self.face.name


class Player:
    """`left` plays next. It and `right` skip those who are out."""

    left: "Player"
    right: "Player"

    def __init__(self, index: int) -> None:
        self.index = index
        self.seat = index + 1
        self.ref = SeatRef(index)
        self.out = False
        self.turns = 0
        self.last_chosen: Piece | None = None
        self.zones: list[Zone] = []

    def __str__(self) -> str:
        return f"seat {self.seat}"


class Zone(list[Piece]):
    """From the bottom to the top. Two zones are never equal, whatever they hold.

    `place` is its index on the table. While it `is_accounted`, its owner knows what is in it.
    """

    __slots__ = (
        "credits",
        "declared",
        "in_play",
        "is_accounted",
        "name",
        "owner",
        "part",
        "place",
        "refill",
        "seen_by",
    )
    __hash__ = object.__hash__  # type: ignore[assignment]

    def __init__(self, declared: Declared, owner: Player | None, credits: bool, place: int) -> None:
        self.declared = declared
        self.name = declared.name
        self.owner = owner
        self.credits = credits and owner is not None
        self.in_play: bool = declared.options["in_play"]
        self.seen_by: str = declared.options["seen_by"]
        self.place = place
        # The value that it is for, if there is one like it for each.
        self.part: Any = None
        self.is_accounted = False
        self.refill: Zone | None = None

    @property
    def is_a_hand(self) -> bool:
        """Whether its holder can reorder it out of the others' sight."""
        return self.seen_by in ("owner", "team") and not self.in_play

    def __eq__(self, other: object) -> bool:
        return self is other

    def __ne__(self, other: object) -> bool:
        return self is not other

    def fill(self, copies: Counter[Face]) -> None:
        self += [Piece(face, self) for face in copies.elements()]

    def faces(self) -> list[Face]:
        return [piece.face for piece in self]

    def __str__(self) -> str:
        name = self.name.replace("_", " ")
        name = name if self.part is None else f"{words_for(self.part)} {name}"
        return f"{self.owner}'s {name}" if self.owner else f"the {name}"


class Piles(Zone):
    """It lists the top of each pile. A copy that is `under` is not made until it is uncovered."""

    __slots__ = ("under",)

    def fill(self, copies: Counter[Face]) -> None:
        self.under: dict[Face, list[Piece | None]] = {
            f: [None] * (n - 1) for f, n in copies.items()
        }
        self += [Piece(face, self) for face in copies]

    def faces(self) -> list[Face]:
        return [piece.face for piece in self for _ in range(len(self.under[piece.face]) + 1)]

    def remove(self, piece: Piece) -> None:
        under = self.under[piece.face]
        try:
            at = self.index(piece)
        except ValueError:
            under.remove(piece)
            return
        if under:
            self[at] = under.pop() or Piece(piece.face, self)
        else:
            del self[at]

    def append(self, piece: Piece) -> None:
        under = self.under.setdefault(piece.face, [])
        for at, top in enumerate(self):
            if top.face is piece.face:
                under.append(top)
                self[at] = piece
                return
        super().append(piece)


class Box(Zone):
    """One of each card, outside the game. To move a card from it makes a new one."""

    __slots__ = ("made", "originals")

    def __init__(self, faces: Iterable[Face]) -> None:
        self.name, self.seen_by, self.place = "box", "nobody", -1
        self.owner = self.part = self.refill = None
        self.credits = self.is_accounted = False
        # A copy that goes anywhere but into play then starts afresh.
        self.in_play = True
        self.made: list[Piece] = []
        self.originals: dict[Piece, Piece] = {}
        self.fill(Counter(faces))

    def copy_of(self, original: Piece) -> Piece:
        piece = Piece(original.face, self)
        if original.zone.in_play:
            self.originals[piece] = original
            for name, _ in original.face.fresh:
                setattr(piece, name, getattr(original, name))
        return piece

    def remove(self, piece: Piece) -> None:
        if len(self.made) >= limits.PIECES:
            raise Overgrown(f"the game has made more than {limits.PIECES:,} cards")
        self.made.append(piece)
        if piece in self:
            self[self.index(piece)] = Piece(piece.face, self)


def joined_within_limit(texts: Iterable[str], between: str) -> str:
    """It stops at the limit, since a list may hold the same long text many times over."""
    kept = []
    length = 0
    for text in texts:
        length += len(text) + len(between)
        if length > limits.TEXT_CHARACTERS:
            raise Overgrown(f"this text has grown past {limits.TEXT_CHARACTERS:,} characters")
        kept.append(text)
    return between.join(kept)


def words_for(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.10g}"
    if type(value) in (list, tuple):
        return joined_within_limit(map(words_for, value), ", ") or "none"
    return "none" if value is None or value == "" else str(getattr(value, "label", value))


class Announcement:
    """What was announced. The values that came with it are further attributes."""

    def __init__(self, name: str, player: Player, card: Piece | None = None) -> None:
        self.name = name
        self.player = player
        self.card = card
        self.is_cancelled = False
        self.turn = 0
