"""What a deck's pieces are on a virtual table, and which of them are secret."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cardgen.base.units import MM
from cardgen.graphics.fingerprint import fingerprint
from cardgen.graphics.frame import Frame, Group
from cardgen.model.game import Card, Deck
from cardgen.output.export.job import Job, Objection

# A larger cube is a box to keep things in.
_LARGEST_DIE = 50 * MM


def no_boxes(deck: Deck) -> Objection | None:
    is_cube = all(math.isclose(side, deck.depth, abs_tol=0.5) for side in deck.size)
    is_die = deck.net == "box" and deck.shape == "rectangle" and is_cube
    if not deck.net or (is_die and deck.depth <= _LARGEST_DIE + 0.5):
        return None
    hint = f"a die is a box with equal sides of up to {_LARGEST_DIE / MM:.0f} mm"
    return "a box or a tray is of no use on a screen", hint


def die_faces(job: Job, card: Card) -> list[Frame]:
    """The panels of its net, upright and without the folds, in the order of `panel.index`."""
    net = job.faces.face(card, "front")
    assert net
    # `Net.assembled` has a clipped group for each panel, which holds the group that turns it.
    clipped = (item for item in net.items if isinstance(item, Group))
    panels = (item for group in clipped for item in group.frame.items if isinstance(item, Group))
    return [job.faces.inked(panel.frame, "front") for panel in panels]


class Heap(NamedTuple):
    """Copies that lie together: those of one piece, or secret ones in a shuffled order."""

    copies: list[Card]
    is_secret: bool


def heaps_of(job: Job, deck: Deck, counts: Mapping[Card, int]) -> Iterator[Heap]:
    """Tokens or boards that share a back are secret, since the back is there to hide them."""
    by_back: dict[bytes | Card, dict[Card, int]] = {}
    for card, count in counts.items():
        back = job.faces.face(card, "back") if deck.piece_kind in ("token", "board") else None
        by_back.setdefault(fingerprint(back) if back else card, {})[card] = count
    for alike in by_back.values():
        if len({fingerprint(job.faces.face(card, "front")) for card in alike}) > 1:
            yield Heap(job.shuffled(deck, alike), True)
        else:
            yield from (Heap([card] * count, False) for card, count in alike.items())
