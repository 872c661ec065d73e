"""Icons as frames: a picture, perhaps on a disc, with a badge (`heart+minus`) or with a number in
it (`heart:3`). A number or a capital letter is a symbol, and `R/G` is half of each."""

import re
from collections.abc import Mapping

from cardgen.base.findings import unknown
from cardgen.graphics.frame import Drawing, Frame, Group, Item, Picture, Shape, Stroke
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paint import BLACK, READABLE_CONTRAST, WHITE, Color, Paint, contrast, flat
from cardgen.graphics.paths import ellipse
from cardgen.layout.art.library import Library
from cardgen.layout.art.symbols import halved, label_in
from cardgen.layout.gradients import paint_over
from cardgen.layout.theme import Theme
from cardgen.model.vocabulary import IconAlias
from cardgen.source.bitmaps import Bitmap
from cardgen.source.nearby import composed

CURRENT_COLOR = "current"

# The icon whose disc and colour all numbers have.
NUMBERS = "number"

_A_NUMBER = re.compile(r"\d{1,3}|[XYZ]")
_A_LETTER = re.compile("[A-Z]")
_SYMBOL_DISC = Color(0.81, 0.79, 0.76)
_SIDE = 100.0
_DISC = Rect(0, 0, _SIDE, _SIDE)
_ON_DISC = Rect(16, 16, 68, 68)
# The boxes that a label's capitals fill.
_LABEL_ON_A_DISC = Rect(14, 22, 72, 56)
_LABEL_IN_A_PICTURE = Rect(24, 25, 52, 44)
_UNDER_BADGE = 0.86
_BADGE = Rect(60, 2, 44, 44)


def contained(art: Drawing | Bitmap | Frame, box: Rect) -> Rect:
    """The largest box of the art's proportions that is centred in `box`."""
    scale = min(box.width / art.width, box.height / art.height)
    width, height = art.width * scale, art.height * scale
    return Rect(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height)


def scaled_into(frame: Frame, box: Rect) -> Group:
    place = contained(frame, box)
    only = frame.items[0] if len(frame.items) == 1 else None
    if isinstance(only, Picture) and isinstance(only.art, Bitmap) and only.box == frame.box:
        # A bitmap is embedded at the fineness that its own box needs.
        whole = Rect(0, 0, place.width, place.height)
        return Group(Frame(*whole[2:], [only._replace(box=whole)]), place.x, place.y)
    scale = place.width / frame.width
    return Group(frame, place.x, place.y, 0, (scale, scale))


class Icons:
    def __init__(self, library: Library, aliases: Mapping[str, IconAlias], theme: Theme):
        self._library = library
        self._aliases = {composed(name): alias for name, alias in aliases.items()}
        self._palette = theme.palette
        self._font = (theme.families.get("symbols") or theme.families["display"]).bold
        self.used: set[str] = set()
        self._frames: dict[tuple[str, Color], Frame] = {}

    def frame(self, name: str, tint: Color) -> Frame:
        """The icon, to be scaled. `tint` colours it unless the game gave it a colour."""
        frame = self._frames.get((name, tint))
        if frame is None:
            frame = self._frames[name, tint] = self._made(composed(name), tint)
        return frame

    def _made(self, name: str, tint: Color) -> Frame:
        base, _, number = name.partition(":")
        if number and not self._is_known(name):
            return self._numbered(base, number, tint)
        base, _, badge = name.partition("+")
        if badge:
            return self._badged(base, badge, tint)
        halves = name.split("/")
        if len(halves) == 2 and not self._is_known(name) and all(map(self._is_a_symbol, halves)):
            first, second = (self._parts(half, tint) for half in halves)
            return halved(first, second, _DISC)
        return self._plain(name, tint)

    def _is_known(self, name: str) -> bool:
        return name in self._aliases or self._library.icon(name) is not None

    def _is_a_symbol(self, name: str) -> bool:
        """Once a game has letters of its own, any other letter is more likely a slip."""
        has_letters = any(map(_A_LETTER.fullmatch, self._aliases))
        is_free = _A_NUMBER.fullmatch(name) or (_A_LETTER.fullmatch(name) and not has_letters)
        return bool(is_free) or (name in self._aliases and bool(self._aliases[name].disc))

    def _plain(self, name: str, tint: Color) -> Frame:
        disc, face = self._parts(name, tint)
        if disc is None:
            return face
        return Frame(_SIDE, _SIDE, [Shape(ellipse(_DISC), disc), *face.items])

    def _parts(self, name: str, tint: Color) -> tuple[Paint | None, Frame]:
        """Its disc, and what is on that."""
        alias = self._aliases.get(name)
        if not self._is_known(name) and self._is_a_symbol(name):
            numbers = self._aliases.get(NUMBERS)
            self.used.add(NUMBERS)
            return self._labelled(name, numbers, tint)
        if alias and not alias.picture:
            self.used.add(name)
            return self._labelled(alias.label or name, alias, tint)
        picture = alias.picture if alias and alias.picture else name
        self.used.update((name, composed(picture)))
        art = self._art(picture)
        ink = self._color(alias.color, tint) if alias and alias.color else tint
        if not (alias and alias.disc):
            box = Rect(0, 0, _SIDE * art.width / art.height, _SIDE)
            return None, Frame(box.width, box.height, [Picture(art, box, ink)])
        face = Picture(art, contained(art, _ON_DISC), ink if alias.color else WHITE)
        return self._disc(alias.disc, tint), Frame(_SIDE, _SIDE, [face])

    def _labelled(self, label: str, alias: IconAlias | None, tint: Color) -> tuple[Paint, Frame]:
        disc = self._disc(alias.disc, tint) if alias and alias.disc else _SYMBOL_DISC
        ink = self._color(alias.color, tint) if alias and alias.color else _readable_on(flat(disc))
        return disc, Frame(_SIDE, _SIDE, [label_in(_LABEL_ON_A_DISC, label, self._font, ink)])

    def _disc(self, text: str, tint: Color) -> Paint:
        return tint if text == CURRENT_COLOR else paint_over(self._palette.fill(text), _DISC)

    def _numbered(self, base: str, number: str, tint: Color) -> Frame:
        """The number has an outline in the icon's colour, so that it can be read on any picture."""
        icon, alias = self.frame(base, tint), self._aliases.get(base)
        own = alias and (alias.disc or alias.color)
        ground = self._color(own, tint) if own else tint
        box = _LABEL_IN_A_PICTURE._replace(x=(icon.width - _LABEL_IN_A_PICTURE.width) / 2)
        label = label_in(box, number, self._font, _readable_on(ground), ground)
        return Frame(icon.width, icon.height, [Group(icon), label])

    def _badged(self, base: str, badge: str, tint: Color) -> Frame:
        alias = self._aliases.get(base)
        own = alias and (alias.disc or alias.color)
        color = self._color(own, tint) if own else tint
        side = _SIDE * _UNDER_BADGE
        items: list[Item] = [
            scaled_into(self._plain(base, tint), Rect(0, _SIDE - side, side, side)),
            Shape(ellipse(_BADGE), WHITE, Stroke(color, 4)),
            scaled_into(self._plain(badge, color), _BADGE.grown(-6, -6, -6, -6)),
        ]
        return Frame(_BADGE.right + 2, _SIDE, items)

    def _color(self, text: str, tint: Color) -> Color:
        return tint if text == CURRENT_COLOR else self._palette.color(text)

    def _art(self, name: str) -> Drawing | Bitmap:
        art = self._library.icon(name)
        if art is None:
            known = [*self._aliases, *self._library.icon_names(prefixed="/" in name)]
            hint = f'add icons/{name}.svg to the game, or write "\\{{" to print a brace'
            raise unknown("icon", name, [k for k in known if k != name], "unknown-icon", hint)
        return art


def _readable_on(ground: Color) -> Color:
    return WHITE if contrast(WHITE, ground) >= READABLE_CONTRAST else BLACK
