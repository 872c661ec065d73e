"""Icons as frames: a picture, perhaps on a disc, perhaps with a badge (`heart+minus`)."""

from collections.abc import Mapping

from cardgen.base.findings import unknown
from cardgen.graphics.frame import Drawing, Frame, Group, Item, Picture, Shape, Stroke
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paint import WHITE, Color
from cardgen.graphics.paths import ellipse
from cardgen.layout.art.library import Library
from cardgen.layout.palette import Palette
from cardgen.model.vocabulary import IconAlias
from cardgen.source.bitmaps import Bitmap

CURRENT_COLOR = "current"

_SIDE = 100.0
_DISC = Rect(0, 0, _SIDE, _SIDE)
_ON_DISC = Rect(16, 16, 68, 68)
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
    def __init__(self, library: Library, aliases: Mapping[str, IconAlias], palette: Palette):
        self._library = library
        self._aliases = aliases
        self._palette = palette
        self.used: set[str] = set()
        self._frames: dict[tuple[str, Color], Frame] = {}

    def frame(self, name: str, tint: Color) -> Frame:
        """The icon, to be scaled. `tint` colours it unless the game gave it a colour."""
        frame = self._frames.get((name, tint))
        if frame is None:
            base, _, badge = name.partition("+")
            frame = self._badged(base, badge, tint) if badge else self._plain(name, tint)
            self._frames[name, tint] = frame
        return frame

    def _plain(self, name: str, tint: Color) -> Frame:
        alias = self._aliases.get(name)
        self.used.update((name, alias.picture if alias else name))
        art = self._art(alias.picture if alias else name)
        ink = self._color(alias.color, tint) if alias and alias.color else tint
        if not (alias and alias.disc):
            box = Rect(0, 0, _SIDE * art.width / art.height, _SIDE)
            return Frame(box.width, box.height, [Picture(art, box, ink)])
        disc = Shape(ellipse(_DISC), self._color(alias.disc, tint))
        picture = Picture(art, contained(art, _ON_DISC), ink if alias.color else WHITE)
        return Frame(_SIDE, _SIDE, [disc, picture])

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
