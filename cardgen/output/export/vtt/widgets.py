"""The things that lie on the table. Each is drawn at a scale, in the table's pixels to a point."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardgen.model.sizes import Size

Widget = dict[str, Any]

HAND = "hand"
# A holder's rim round its cards.
RIM = 4

_LABEL = 20
_BUTTON = 24
_NARROWEST_CONTROLS = 112
_SMALLEST_PIECE = 16
# Under the pointer a piece is also shown larger, within this.
_ENLARGED_CARD = 520
_ENLARGED_PAGE = 900
_BELOW_HOLDERS = -4
_BACK, _FRONT = 0, 1


class Sides(NamedTuple):
    """The addresses of a piece's pictures."""

    front: str
    back: str | None


@dataclass(frozen=True)
class Thing(ABC):
    id: str
    size: Size

    def pixels(self, scale: float) -> tuple[int, int]:
        scale = max(scale, _SMALLEST_PIECE / max(self.size))
        return max(round(self.size.width * scale), 1), max(round(self.size.height * scale), 1)

    def room(self, scale: float) -> tuple[int, int]:
        """What it takes of the table, with its labels and buttons."""
        return self.pixels(scale)

    @abstractmethod
    def widgets(self, x: int, y: int, scale: float) -> Iterator[Widget]: ...


@dataclass(frozen=True)
class Stack(Thing):
    """Tokens, face up. They are cards to the table, which then piles and counts them."""

    copies: Sequence[Sides]

    def room(self, scale: float) -> tuple[int, int]:
        width, height = self.pixels(scale)
        # A pile's count sits on its corner.
        return width + 16, height + 12

    def widgets(self, x: int, y: int, scale: float) -> Iterator[Widget]:
        both = [Sides(front, back or front) for front, back in self.copies]
        yield _deck(self.id, both, self.pixels(scale), _ENLARGED_CARD // 3)
        yield from _pile(self.id, both, self.pixels(scale), {"x": x, "y": y + 12}, _FRONT)


@dataclass(frozen=True)
class DrawPile(Thing):
    """Cards in a holder, with buttons to deal, shuffle and gather them."""

    title: str
    copies: Sequence[Sides]
    seats: Sequence[str]
    is_shuffled: bool

    def room(self, scale: float) -> tuple[int, int]:
        width, height = self.pixels(scale)
        return max(width + 2 * RIM, _NARROWEST_CONTROLS), _LABEL + height + 2 * RIM + 2 * _BUTTON

    def widgets(self, x: int, y: int, scale: float) -> Iterator[Widget]:
        pixels, (across, down) = self.pixels(scale), self.room(scale)
        width, height = (side + 2 * RIM for side in pixels)
        holder = f"{self.id}:holder"
        # Copies of one card, such as a player aid, have nothing to hide.
        face = _BACK if len(set(self.copies)) > 1 else _FRONT
        shuffle = {"func": "SHUFFLE", "holder": holder}
        yield _label(self.id, self.title, x, y, across)
        yield {
            "id": holder,
            "type": "holder",
            **_box(x + (across - width) // 2, y + _LABEL, width, height),
            "dropTarget": {"deck": f"{self.id}:deck"},
            "onEnter": {"activeFace": face},
            # The file's own order is the same each time.
            "gameStartRoutine": [shuffle] if self.is_shuffled else [],
        }
        yield _deck(self.id, self.copies, pixels, _ENLARGED_CARD) | {"parent": holder}
        place = {"parent": holder, "x": RIM, "y": RIM}
        yield from _pile(self.id, self.copies, pixels, place, face)
        deal = {"func": "MOVE", "from": holder, "to": list(self.seats), "count": 1}
        gather = {"func": "RECALL", "holder": holder}
        row, half = y + down - 2 * _BUTTON, across // 2
        yield _button(self.id, "Deal", x, row, across, [deal])
        yield _button(self.id, "Shuffle", x, row + _BUTTON, half, [shuffle])
        yield _button(self.id, "Gather", x + half, row + _BUTTON, half, [gather, shuffle])


@dataclass(frozen=True)
class Loose(Thing):
    """Boards or standees, one on another. A click turns one over."""

    copies: Sequence[Sides]
    is_board: bool
    is_fixed: bool

    def widgets(self, x: int, y: int, scale: float) -> Iterator[Widget]:
        pixels = self.pixels(scale)
        for number, sides in enumerate(self.copies):
            yield {
                "id": f"{self.id}:{number}",
                **_box(x, y, *pixels),
                "z": len(self.copies) - number,
                "layer": _BELOW_HOLDERS if self.is_board else 1,
                "movable": not self.is_fixed,
                "faces": [{"image": side} for side in dict.fromkeys(sides) if side],
                "enlarge": _enlargement(pixels, _ENLARGED_PAGE) if self.is_board else False,
            }


@dataclass(frozen=True)
class Dice(Thing):
    """One on another. A click rolls one."""

    faces: Sequence[str]
    count: int

    def widgets(self, x: int, y: int, scale: float) -> Iterator[Widget]:
        for number in range(self.count):
            yield {
                "id": f"{self.id}:{number}",
                "type": "dice",
                **_box(x, y, *self.pixels(scale)),
                "movable": True,
                "imageScale": 1,
                "faces": [{"image": face} for face in self.faces],
            }


@dataclass(frozen=True)
class Book(Thing):
    """It lies small, whatever the scale, and is read enlarged."""

    pages: Sequence[str]

    def pixels(self, scale: float) -> tuple[int, int]:
        return super().pixels(150 / max(self.size))

    def room(self, scale: float) -> tuple[int, int]:
        width, height = self.pixels(scale)
        return max(width, _NARROWEST_CONTROLS), _LABEL + height + _BUTTON

    def widgets(self, x: int, y: int, scale: float) -> Iterator[Widget]:
        (width, height), (across, down) = self.pixels(scale), self.room(scale)
        yield _label(self.id, "Rules", x, y, across)
        yield {
            "id": self.id,
            **_box(x + (across - width) // 2, y + _LABEL, width, height),
            "movable": False,
            "layer": -1,
            "faces": [{"image": page} for page in self.pages],
            "enlarge": _enlargement((width, height), _ENLARGED_PAGE),
        }
        row, half = y + down - _BUTTON, across // 2
        for text, left, way in ("Back", x, "backward"), ("Next", x + half, "forward"):
            turn = {"func": "FLIP", "collection": [self.id], "faceCycle": way}
            yield _button(self.id, text, left, row, half, [turn])


def hand(x: int, y: int, width: int, height: int, card_width: int) -> Widget:
    """One holder, in which each player sees their own cards alone."""
    return {
        "id": HAND,
        "type": "holder",
        **_box(x, y, width, height),
        "childrenPerOwner": True,
        "hidePlayerCursors": True,
        "stackOffsetX": round(card_width * 0.7),
        "onEnter": {"activeFace": _FRONT},
    }


def seat(name: str, index: int, x: int, y: int, width: int, height: int) -> Widget:
    box, css = _box(x, y, width, height), "box-sizing: border-box; font-size: 18px"
    return {"id": name, "type": "seat", **box, "index": index, "hand": HAND, "css": css}


def _box(x: int, y: int, width: int, height: int) -> Widget:
    return {"x": x, "y": y, "width": width, "height": height}


def _enlargement(pixels: tuple[int, int], longest: int) -> float | bool:
    factor = round(longest / max(pixels), 2)
    return factor if factor > 1.2 else False


def _label(owner: str, text: str, x: int, y: int, width: int) -> Widget:
    css = "font-size: 13px; font-weight: bold; line-height: 20px"
    box = _box(x, y, width, _LABEL)
    return {"id": f"{owner}:label", "type": "label", **box, "text": text, "css": css}


def _button(owner: str, text: str, x: int, y: int, width: int, routine: list[Widget]) -> Widget:
    return {
        "id": f"{owner}:{text.lower()}",
        "type": "button",
        **_box(x + 1, y + 2, width - 2, _BUTTON - 2),
        "text": text,
        "borderRadius": 5,
        "css": "font-size: 12px; border-width: 0; padding: 0",
        "clickRoutine": routine,
    }


def _card_types(copies: Sequence[Sides]) -> dict[Sides, str]:
    """Known by numbers, which tell nothing of what they are."""
    return {sides: str(number) for number, sides in enumerate(dict.fromkeys(copies), 1)}


def _deck(owner: str, copies: Sequence[Sides], pixels: tuple[int, int], enlarged: int) -> Widget:
    def face(side: str) -> Widget:
        picture = {"type": "image", "color": "transparent", "dynamicProperties": {"value": side}}
        return {"objects": [picture | _box(0, 0, *pixels)]}

    width, height = pixels
    return {
        "id": f"{owner}:deck",
        "type": "deck",
        "cardDefaults": {
            "width": width,
            "height": height,
            "enlarge": _enlargement(pixels, enlarged),
        },
        "cardTypes": {name: sides._asdict() for sides, name in _card_types(copies).items()},
        "faceTemplates": [face("back"), face("front")],
    }


def _pile(
    owner: str, copies: Sequence[Sides], pixels: tuple[int, int], place: Widget, face: int
) -> Iterator[Widget]:
    """The first copy is on top. The table has no piles of one."""
    if len(copies) > 1:
        count = {"handleSize": 30, "handleOffset": 8} if min(pixels) > 60 else {}
        yield {"id": f"{owner}:pile", "type": "pile", **_box(0, 0, *pixels), **count, **place}
        place = {"parent": f"{owner}:pile"}
    types = _card_types(copies)
    for number, sides in enumerate(copies):
        yield {
            "id": f"{owner}:{number}",
            "type": "card",
            "deck": f"{owner}:deck",
            "cardType": types[sides],
            "activeFace": face,
            "z": len(copies) - number,
            **place,
        }
