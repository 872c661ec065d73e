"""Where a deck takes its cards' art, found by trying a picture in its templates."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from cardgen.base.findings import Findings, UsageError
from cardgen.layout.art.framing import art_field
from cardgen.layout.faces import SIDES, Faces
from cardgen.loading.roles import plain_name
from cardgen.model.game import Card, Deck, Game
from cardgen.source.records import Field

# A bundled icon, so that a design takes it for art that can be had.
_TRIAL = "game/mona-lisa"
_NEW_FIELDS = ("art", "picture", "image", "artwork", "illustration")
_MOST_TRIED = 24


class ArtPlace(NamedTuple):
    """A template may put a folder `before` the field's value, and a suffix `after` it."""

    field: str
    before: str = ""
    after: str = ""


def place_for_art(game: Game, deck: Deck, cards: Sequence[Card]) -> ArtPlace:
    """If any of these cards would show it. The field may be one that the deck does not have yet."""
    field = art_field(deck) or _new_field(deck)
    if not deck.takes_art and game.is_bare:
        raise UsageError("this sheet is set to have no art; give a column the role art under Decks")
    roles = {**deck.field_roles, field: "art"} if deck.field_roles else {}
    own = tuple(replace(card, fields={field: None, **card.fields}) for card in deck.cards)
    fields = {field: Field(field, "image"), **deck.fields}
    trial = replace(deck, fields=fields, field_roles=roles, cards=own)
    faces = Faces(replace(game, decks={**game.decks, deck.id: trial}), Findings(), draft=True)
    kinds = {(faces.template(deck, "front", card), card.fields["type"]): card for card in cards}
    for card, side in product(list(kinds.values())[:_MOST_TRIED], SIDES):
        faces.face(replace(card, fields={**card.fields, field: _TRIAL}, hidden={}), side)
        asked = faces.templates.library.asked_as_images | faces.templates.used_icons()
        if name := min((name for name in asked if _TRIAL in name), key=len, default=None):
            before, _, after = name.partition(_TRIAL)
            return ArtPlace(field, before, after)
    whose = cards[0].name if len(cards) == 1 else deck.title
    step = "" if field in deck.fields else f"add a field {field} under Decks, then "
    raise UsageError(
        f"the template of {whose} shows no art; "
        f"{step}add an image under Templates that shows the field {deck.header(field)}"
    )


def _new_field(deck: Deck) -> str:
    """In German, "Art" heads a column of types."""
    taken = {plain_name(own) for name in deck.fields for own in (name, deck.header(name))}
    return next((name for name in _NEW_FIELDS if name not in taken), "card_art")
