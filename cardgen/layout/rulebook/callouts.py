"""A card with numbers beside it, whose lines point at its fields."""

import re
from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Any

from cardgen.base.findings import Findings, Problem, unknown
from cardgen.base.units import MM
from cardgen.expressions import to_text
from cardgen.graphics.frame import Frame, Leaf, Picture, Text
from cardgen.graphics.geometry import Rect
from cardgen.graphics.visiting import bounds_of, ground_of, walk
from cardgen.layout.faces import Faces
from cardgen.layout.printed_values import without_its_value
from cardgen.model.game import Card
from cardgen.model.sizes import Size

# Beside the card, for the numbers. And the least from one number to the next below it.
_GUTTER = 8 * MM
_STEP = 5.8 * MM
# From a line's end to what it points at.
_CLEAR = 0.7 * MM
# What leans less than this to one side is numbered on the other, if only that one has room.
_NEAR_THE_MIDDLE = 0.35


def place_of(wanted: str, card: Card, side: str, faces: Faces) -> Rect:
    """Where a field shows on the card, or else words that are printed on it."""
    deck = faces.game.decks[card.deck]
    fields = {deck.header(name).casefold(): name for name in deck.fields}
    fields |= {name.casefold(): name for name in deck.fields}
    # What is drawn only to be compared must not report faults, nor earn a credit.
    scout = Faces(faces.game, Findings(), draft=True)
    scout.templates.library = faces.templates.library
    drawn = _drawn(scout.face(card, side))
    if (name := fields.get(wanted.casefold())) is None:
        found = [box for item, box in _fullest_first(drawn, wanted) if _says(item, wanted)]
        if not found:
            hint = "name a field, or words that are printed on the card"
            raise unknown("field", wanted, deck.fields, "dangling-reference", hint)
        return found[0]
    others = _drawn(scout.face(without_its_value(card, deck.fields[name]), side))
    kept = Counter(_content_of(item) for item, _ in others)
    kept.subtract(_content_of(item) for item, _ in drawn)
    # Things that only moved or changed their size to make room are not the field.
    changed = [(item, box) for item, box in drawn if kept[_content_of(item)] < 0]
    value = to_text(card.fields[name])
    found = [box for item, box in changed if _says(item, value)]
    found = found or [box for item, box in changed if isinstance(item, Text | Picture)]
    if found := found or [box for _, box in changed]:
        return found[0] if isinstance(card.fields[name], int) else Rect.around(found[:4])
    message = f'nothing on the card "{card.name}" shows its "{wanted}"'
    raise Problem("dangling-reference", message, "choose a card that has it")


def _drawn(face: Frame | None) -> list[tuple[Leaf, Rect]]:
    return [(item, at.bounds(bounds_of(item))) for item, at, _ in walk(face or Frame(0, 0))]


def _content_of(item: Leaf) -> Hashable:
    if isinstance(item, Text):
        return _letters(item.words)
    return id(item.art) if isinstance(item, Picture) else (type(item).__name__, ground_of(item))


def _says(item: Leaf, words: str) -> bool:
    own, wanted = _letters(item.words) if isinstance(item, Text) else "", _letters(words)
    return bool(own and wanted) and (wanted in own or (len(own) > 3 and own in wanted))


def _fullest_first(drawn: list[tuple[Leaf, Rect]], words: str) -> list[tuple[Leaf, Rect]]:
    """A label that is one of the words must not be taken for a line that has them all."""
    whole = len(_letters(words))
    texts = [
        (len(_letters(item.words)), item, box) for item, box in drawn if isinstance(item, Text)
    ]
    return [(item, box) for _, item, box in sorted(texts, key=lambda each: -min(each[0], whole))]


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())


def arranged(face: Size, places: Sequence[Rect], room: Size) -> dict[str, Any]:
    """In points, for a card that is at most its real size. Each number is on the nearer side."""
    scale = max(min((room.width - 2 * _GUTTER) / face.width, room.height / face.height, 1), 0.05)
    width, height = face.width * scale, face.height * scale
    sides: tuple[list[dict[str, Any]], ...] = [], []
    for number, box in enumerate(places, 1):
        lean = (box.x + box.right - face.width) / face.width
        is_right = lean > 0 if abs(lean) > 0.15 else len(sides[1]) < len(sides[0])
        y = (box.y + box.height / 2) * scale
        is_taken = [any(abs(mark["y"] - y) < _STEP for mark in marks) for marks in sides]
        if abs(lean) < _NEAR_THE_MIDDLE and is_taken[is_right] and not is_taken[not is_right]:
            is_right = not is_right
        edge = box.right * scale + _CLEAR if is_right else box.x * scale - _CLEAR
        x = width + 1.65 * _GUTTER if is_right else 0.35 * _GUTTER
        to_x = _GUTTER + min(max(edge, _CLEAR), width - _CLEAR)
        sides[is_right].append({"number": number, "x": x, "y": y, "to_x": to_x, "to_y": y})
    for marks in sides:
        lowest = -_STEP / 2
        for mark in sorted(marks, key=lambda mark: mark["y"]):
            lowest = mark["y"] = max(mark["y"], lowest + _STEP)
        height = max(height, lowest + _STEP / 2)
    marks = sorted((*sides[0], *sides[1]), key=lambda mark: mark["number"])
    picture = {"x": _GUTTER, "width": width, "height": face.height * scale}
    return {"width": width + 2 * _GUTTER, "height": height, "at": picture, "marks": tuple(marks)}
