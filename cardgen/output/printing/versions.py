"""The faces of two versions of a game, side by side."""

from cardgen.base.findings import Findings
from cardgen.graphics.fingerprint import changed_areas, fingerprint
from cardgen.graphics.frame import Frame, Group, Shape, Stroke
from cardgen.graphics.paint import Color
from cardgen.graphics.paths import rectangle
from cardgen.layout.faces import SIDES, Faces
from cardgen.model.game import Card, Game

_MARKER = Stroke(Color(1, 0, 0.55), 2.2, join="round")
# A card that differs in more places than this is simply new to the eye.
_MOST_MARKS = 6


class Versions:
    """Both are laid out as drafts: the old one may well have the very faults that were mended."""

    def __init__(self, old: Game, new: Game, findings: Findings, ink: str = "color") -> None:
        self.before = Faces(old, Findings(), True, ink=ink)
        self.after = Faces(new, findings, True, ink=ink)
        self._unstamped = [Faces(game, Findings(), True, False, ink) for game in (old, new)]

    def _faces(self, was: Card, card: Card, side: str) -> list[Frame | None]:
        return [
            faces.face(own, side) for faces, own in zip(self._unstamped, (was, card), strict=True)
        ]

    def side_changed(self, was: Card, card: Card) -> str | None:
        """The first that differs, stamps aside."""
        return next(
            (s for s in SIDES if len(set(map(fingerprint, self._faces(was, card, s)))) > 1), None
        )

    def pictures(self, was: Card | None, card: Card | None) -> tuple[Frame | None, Frame | None]:
        """As it was and as it is, with a line round what has changed."""
        side = (was and card and self.side_changed(was, card)) or "front"
        old, new = (
            faces.face(own, side) if own else None
            for faces, own in ((self.before, was), (self.after, card))
        )
        if not (was and card and new):
            return old, new
        plain_old, plain_new = self._faces(was, card, side)
        areas = changed_areas(plain_old, plain_new) if plain_old and plain_new else []
        marks = [Shape(rectangle(area.grown(2, 2, 2, 2), 3), None, _MARKER) for area in areas]
        return old, Frame(
            new.width, new.height, [Group(new), *(marks if len(marks) <= _MOST_MARKS else ())]
        )
