"""What each thing on a card looks like in each ink, as measured on its pixels."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from cardgen.base.findings import Findings
from cardgen.graphics.frame import Drawing, Fill, Frame, Picture, Shape, Text
from cardgen.graphics.greys import Greys
from cardgen.graphics.paint import WHITE, Color, contrast, flat
from cardgen.graphics.perception import difference
from cardgen.graphics.visiting import bounds_of, remade
from cardgen.layout.faces import SIDES, Faces
from cardgen.output.pdf.pixels import rasterize

INKS = ("color", "low", "grey")
FEWEST_PIXELS = 12
MOST_PIXELS = 3000


class Thing(NamedTuple):
    """`like` is the same for things that differ only in colour. The others are by ink."""

    name: str
    like: tuple
    color: dict
    ground: dict
    # Its mean slope across, down and along both diagonals, which hatching changes.
    grain: dict

    def contrast(self, ink):
        return contrast(self.color[ink], self.ground[ink])


class Inks:
    """A game in every ink. Its cards are laid out once, as none of these reads `ink`."""

    def __init__(self, game):
        self.faces = Faces(game, Findings(), ink="low")
        self._greys = Greys(self.faces._survey)

    def of(self, frame, side=""):
        return {"color": frame, "low": self.faces.inked(frame, side), "grey": self._greys.of(frame)}


def is_a_mark(item):
    is_icon = isinstance(item, Picture) and isinstance(item.art, Drawing) and item.art.is_icon
    return is_icon or isinstance(item, Text)


def numbered(frame):
    """With each thing in a colour that is its number, and a list of the things."""
    things = []

    def change(item, at):
        paint = item.tint if isinstance(item, Picture) else getattr(item, "paint", None)
        paint = item.fill if isinstance(item, Shape) else paint
        if not paint or flat(paint).alpha < 0.6:
            return []
        things.append((item, at.bounds(bounds_of(item))))
        # Three channels that no blend of two such colours has.
        n = len(things)
        code = Color(n % 256 / 255, (n // 256 + 16 * (n * 7 % 16)) / 255, n * n % 251 / 255)
        if isinstance(item, Text):
            return [item._replace(paint=code, outline=None)]
        if isinstance(item, Picture):
            return [item._replace(tint=code) if is_a_mark(item) else item]
        return [item._replace(paint=code) if isinstance(item, Fill) else item._replace(fill=code)]

    def regroup(group):
        is_faint = group.compositing and group.compositing.opacity < 0.6
        return group._replace(frame=Frame(0, 0)) if is_faint else group._replace(compositing=None)

    return remade(frame, change, regroup=regroup), things


def pixels_by_number(codes, count):
    """The pixels' indices, sorted by the thing that each shows, and where each thing's start."""
    red, green, blue = codes.reshape(-1, 3).T
    numbers = red + (green & 15).astype(np.uint16) * 256
    every = np.arange(4096)
    checks = (every**2 % 251).astype(np.uint8), (every * 7 % 16).astype(np.uint8)
    numbers *= (blue == checks[0][numbers]) & (green >> 4 == checks[1][numbers])
    order = np.argsort(numbers, kind="stable")
    return order, np.searchsorted(numbers[order], np.arange(count + 2, dtype=np.uint16))


def things_on(frames, name_of_card, side):
    """`frames` has one piece in each ink."""
    coded, things = numbered(frames["color"])
    bare = [remade(frames[ink], lambda item, _: [] if is_a_mark(item) else [item]) for ink in INKS]
    dpi = min(220, 72 * 1700 / max(coded.width, coded.height))
    codes, *images = (
        np.asarray(image.convert("RGB"))
        for image in rasterize([coded, *frames.values(), *bare], dpi)
    )
    order, starts = pixels_by_number(codes, len(things))
    pixels, width = [image.reshape(-1, 3) for image in images], codes.shape[1]
    chance = np.random.default_rng(0)
    for number, (item, box) in enumerate(things, 1):
        own = order[starts[number] : starts[number + 1]]
        if len(own) < FEWEST_PIXELS or (isinstance(item, Picture) and not is_a_mark(item)):
            continue
        own = chance.choice(own, MOST_PIXELS) if len(own) > MOST_PIXELS else own
        means = [Color(*(each[own].mean(axis=0) / 255)) for each in pixels]
        colors, grounds = (dict(zip(INKS, part, strict=True)) for part in (means[:3], means[3:]))
        neighbours = own - np.array([[1], [width], [width + 1], [width - 1]])
        grain = {
            ink: abs(each[own, 1].astype(int) - each[neighbours, 1]).mean(axis=1)
            for ink, each in zip(INKS, pixels[3:], strict=True)
        }
        if isinstance(item, Text):
            name, like = item.words.strip()[:20], ("text", item.size, item.box.x, box.y)
            grounds = {} if item.outline else grounds
        else:
            name = "icon" if is_a_mark(item) else "area"
            like = name, round(box.width, 1), round(box.height, 1), getattr(item, "art", None)
            grounds = grounds if is_a_mark(item) else {}
        paint = (
            item.tint if isinstance(item, Picture) else getattr(item, "paint", None) or item.fill
        )
        place = f"{name_of_card}, {side}: {name} at {box.x:.0f}, {box.y:.0f}"
        yield Thing(
            place, (*like, coded.width, side), colors | {"given": flat(paint)}, grounds, grain
        )


def things_in(inks, most=4):
    """On so many cards from all through each deck, and on its first back."""
    things = []
    for deck in inks.faces.game.decks.values():
        cards = deck.cards[:: -(-len(deck.cards) // most)]
        for side, own in zip(SIDES, (cards, cards[:1]), strict=True):
            for card in own:
                if frame := inks.faces.face(card, side):
                    things += things_on(inks.of(frame, side), card.name, side)
    return things


def faded(things, ink):
    """The words and icons that are plainly harder to see than in colour."""
    marks = (thing for thing in things if thing.ground)
    return [
        f"{mark.name}: from {mark.contrast('color'):.1f} to {mark.contrast(ink):.1f}"
        for mark in marks
        if mark.contrast(ink) < min(0.8 * mark.contrast("color"), 4)
    ]


def confused(things, ink, least=5):
    """The pairs of like things whose colours plainly differ, and that look alike in this ink.

    Scenery that is seen through a haze is left out, and so are marks on different grounds.
    """
    kinds = {}
    for thing in things:
        if difference(thing.color["given"], thing.color["color"]) < 12:
            kinds.setdefault(thing.like, {}).setdefault(thing.color["given"][:3], thing)
    return [
        f"{one.name} and {other.name}: {difference(one.color[ink], other.color[ink]):.1f}"
        for alike in kinds.values()
        for one, other in combinations(alike.values(), 2)
        if difference(one.color["color"], other.color["color"]) > 25
        and difference(one.color[ink], other.color[ink]) < least
        and abs(one.grain[ink] - other.grain[ink]).max() < 2
        and difference(one.ground.get("color", WHITE), other.ground.get("color", WHITE)) < 25
    ]
