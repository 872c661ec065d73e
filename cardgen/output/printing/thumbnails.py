"""Small pictures of cards, for reports."""

import io
from collections.abc import Sequence

from cardgen.base.findings import Findings
from cardgen.layout.faces import Faces
from cardgen.model.game import Card, Game
from cardgen.output.pdf.pixels import rasterize

_DPI = 110


def thumbnails(game: Game, cards: Sequence[Card]) -> tuple[dict[Card, bytes], str]:
    """Each card's front as WebP, and any credit that is owed. Faults show as in a draft."""
    faces = Faces(game, Findings(), draft=True)
    fronts = [face for card in cards if (face := faces.face(card, "front"))]
    pictures = {}
    for card, image in zip(cards, rasterize(fronts, _DPI) if fronts else (), strict=True):
        image.save(buffer := io.BytesIO(), "WEBP", quality=70, method=1)
        pictures[card] = buffer.getvalue()
    return pictures, faces.credit
