from typing import Any

from cardgen.base.findings import Problem
from cardgen.base.units import MM
from cardgen.expressions import to_text
from cardgen.graphics.frame import Frame, Group, Illustration, Item, Shape, Stroke
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paint import WHITE
from cardgen.graphics.paths import Path, outline_of, rectangle
from cardgen.layout import property_types as types
from cardgen.layout.art.icons import contained
from cardgen.layout.box import Box, Room, Settings
from cardgen.layout.context import Context
from cardgen.layout.properties import (
    Properties,
    Property,
)
from cardgen.model.game import Card
from cardgen.model.references import find_card


def _card(value: Any, context: Context) -> Card | Frame:
    return value if isinstance(value, Card | Frame) else find_card(to_text(value), context.game)


class CardPicture(Box):
    """A picture of one of the game's cards, scaled to fit, with a thin line round it."""

    kind = "card"
    properties = Properties(
        card=Property(
            types.PropertyType("a card", _card),
            "The card's name. Write main/Fox to name its deck too, or main/ for its first card.",
            "main/Fox",
        ),
        side=Property(
            types.one_of("front", "back"), "Which side of the card is shown.", "back", "front"
        ),
    )
    is_flexible = True

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.is_empty = "card" not in self.values

    def lay_out(self, room: Room) -> Frame:
        card = self.values["card"]
        deck = None if isinstance(card, Frame) else self.context.game.decks[card.deck]
        try:
            face = self.context.face(card, self.values["side"]) if deck else card
        except Problem as problem:
            return self.failed(problem, room.size(0, 0), None)
        face = face or Frame(*self.context.game.decks[card.deck].size)
        scale = min(room.width / face.width, room.height / face.height)
        if not (self.placement.width or self.placement.height):
            scale = min(scale, 1.0)
        size = room.size(face.width * scale, face.height * scale)
        box = contained(face, Rect(0, 0, *size))
        if not box.width:
            return Frame(*size)
        scale = box.width / face.width
        is_net = deck and deck.net
        outline = (deck and outline_of(deck.shape, deck.size)) or rectangle(
            face.box, min(3 * MM, face.width / 16)
        )
        edge = Path() if is_net else outline.stretched(face.box, box)
        # The card's own faults are reported at the card, not again at each picture of it.
        sound = Frame(face.width, face.height, [Group(face)], meta=Illustration())
        sound.faults = ()
        sound.spills = False
        items: list[Item] = [
            Shape(edge, WHITE),
            Group(sound, box.x, box.y, 0, (scale, scale), None if is_net else outline),
            Shape(edge, None, Stroke(self.context.theme.palette.color("rule"), 0.5)),
        ]
        return Frame(*size, items, self.span)
