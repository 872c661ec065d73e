"""What lies on the table. The rules' own counters, zones and fields become further attributes."""

from collections.abc import Callable, Generator, Iterable, Mapping
from typing import Any, NamedTuple

from cardgen.base import limits
from cardgen.base.findings import Span
from cardgen.model.game import Card
from cardgen.model.vocabulary import Effect
from cardgen.play.contract import Overgrown
from cardgen.play.language.declaration import Declared

# Compiled steps. They stop at each decision, with who must make it, and are sent the move.
Steps = Generator[tuple["Player", list["Move"]], "Move", None]


class Call(NamedTuple):
    """One effect on one card, ready to run."""

    run: Callable[..., Any]
    arguments: tuple[Any, ...]
    firing: tuple[Card | None, Effect]


class Face:
    """A printed card as the rules read it. `lasting` holds its triggers and modifiers."""

    def __init__(self, card: Card, values: Mapping[str, Any], effects: tuple[Effect, ...]) -> None:
        self.card = card
        self.name = card.name
        self.values = values
        self.effects = effects
        # The values that the rules read, keywords and definitions among them.
        self.read: dict[str, Any] = {}
        self.calls: tuple[Call, ...] = ()
        self.lasting: dict[Any, list[Call]] = {}
        # The attributes of a copy's counters, with the values that they start from.
        self.fresh: tuple[tuple[str, Any], ...] = ()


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
        self.out = False
        self.turns = 0
        self.last_chosen: Piece | None = None
        self.zones: list[Zone] = []

    def __str__(self) -> str:
        return f"seat {self.seat}"


class Zone(list[Piece]):
    """From the bottom to the top. Two zones are never equal, whatever they hold."""

    __slots__ = ("credits", "declared", "in_play", "name", "owner", "refill")
    __hash__ = object.__hash__  # type: ignore[assignment]

    def __init__(self, declared: Declared, owner: Player | None, credits: bool) -> None:
        self.declared = declared
        self.name = declared.name
        self.owner = owner
        self.credits = credits and owner is not None
        self.in_play: bool = declared.options["in_play"]
        self.refill: Zone | None = None

    def __eq__(self, other: object) -> bool:
        return self is other

    def __ne__(self, other: object) -> bool:
        return self is not other

    def fill(self, copies: Mapping[Face, int]) -> None:
        self += [Piece(face, self) for face, count in copies.items() for _ in range(count)]

    def faces(self) -> list[Face]:
        return [piece.face for piece in self]

    def __str__(self) -> str:
        name = self.name.replace("_", " ")
        return f"{self.owner}'s {name}" if self.owner else f"the {name}"


class Piles(Zone):
    """It lists the top of each pile. A copy that is `under` is not made until it is uncovered."""

    __slots__ = ("under",)

    def fill(self, copies: Mapping[Face, int]) -> None:
        self.under: dict[Face, list[Piece | None]] = {
            f: [None] * (n - 1) for f, n in copies.items()
        }
        super().fill(dict.fromkeys(copies, 1))

    def faces(self) -> list[Face]:
        return [piece.face for piece in self for _ in range(len(self.under[piece.face]) + 1)]

    def remove(self, piece: Piece) -> None:
        under = self.under[piece.face]
        if piece not in self:
            under.remove(piece)
        elif under:
            self[self.index(piece)] = under.pop() or Piece(piece.face, self)
        else:
            super().remove(piece)

    def append(self, piece: Piece) -> None:
        under = self.under.setdefault(piece.face, [])
        for at, top in enumerate(self):
            if top.face is piece.face:
                under.append(top)
                self[at] = piece
                return
        super().append(piece)


class Action:
    """One kind of move. `names` are those of what is chosen with it, and `says` may word it."""

    def __init__(self, name: str, span: Span, names: tuple[str, ...] = (), says: str = "") -> None:
        self.name = name
        self.span = span
        self.names = names
        self.says = says
        self.is_a_pass = False
        self.index = 0


class Move(tuple[Any, ...]):
    """An action, and then what was chosen."""

    __slots__ = ()

    def worded(self, word: Callable[[Any], str]) -> str:
        action, *chosen = self
        if not action.says:
            return f"{action.name.replace('_', ' ')} {', '.join(map(word, chosen))}".strip()
        text: str = action.says
        for name, value in zip(action.names, chosen, strict=True):
            text = text.replace(f"{{{{ {name} }}}}", word(value))
        return text

    def __str__(self) -> str:
        return self.worded(words_for)


def joined_within_limit(texts: Iterable[str], between: str) -> str:
    """It stops at the limit, since a list may hold the same long text many times over."""
    kept, length = [], 0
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


class Event:
    """What was announced. The values that came with it are further attributes."""

    def __init__(self, name: str, player: Player, card: Piece | None = None) -> None:
        self.name = name
        self.player = player
        self.card = card
        self.is_cancelled = False
