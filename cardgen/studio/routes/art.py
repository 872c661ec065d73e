import base64
from typing import Any
from weakref import WeakKeyDictionary

from cardgen import api
from cardgen.base.findings import UsageError
from cardgen.studio.describing import data_url
from cardgen.studio.faults import findings_json
from cardgen.studio.routing import route
from cardgen.studio.session import Session
from cardgen.studio.workspace import add_art, add_font, art_files, png_of, swatch
from cardgen.studio.workspace.art import require_a_picture
from cardgen.studio.workspace.art_matches import matched
from cardgen.studio.workspace.art_places import ArtPlace, place_for_art
from cardgen.studio.workspace.art_windows import layers_of, window_in, window_json
from cardgen.studio.workspace.card_art import NewArt, give_art
from cardgen.studio.workspace.locks import Locks
from cardgen.studio.workspace.pictures import with_bleed
from cardgen.studio.workspace.previews import preview_of, with_unsaved
from cardgen.studio.workspace.snapshot import digest

_MOST_ICONS = 96
# Pictures come one to a request, as a folder may be too large for one. They wait here, by digest.
_WAITING: WeakKeyDictionary[Session, dict[str, bytes]] = WeakKeyDictionary()


@route("POST", "preview")
def preview(
    session: Session,
    deck: str,
    key: str,
    values: dict[str, Any],
    templates: dict[str, str],
    side: str,
    width: int,
    bleed: bool = False,
) -> dict[str, Any]:
    snapshot = session.workspace.snapshot
    frame, findings, art, _ = preview_of(snapshot, deck, key, values, templates, side)
    picture = data_url(png_of(with_bleed(frame) if bleed else frame, width)) if frame else None
    answer = {"picture": picture, "findings": findings_json(findings)}
    if frame and art and (window := window_in(frame, art)):
        return answer | {"art": window_json(frame, window, art)}
    return answer


@route("POST", "art-layers")
def layers(
    session: Session,
    deck: str,
    key: str,
    values: dict[str, Any],
    templates: dict[str, str],
    side: str,
    width: int,
) -> dict[str, str]:
    snapshot = session.workspace.snapshot
    frame, _, art, library = preview_of(snapshot, deck, key, values, templates, side)
    if not (frame and art and (window := window_in(frame, art))):
        return {}
    return {name: data_url(png) for name, png in layers_of(frame, window, library, width).items()}


@route("GET", "choices")
def choices(session: Session, kind: str, word: str) -> dict[str, Any]:
    if kind == "icon":
        names = api.find_icons(word, session.workspace.snapshot.game)
    else:
        names = [n for n in art_files(session.workspace) if word.casefold() in n.casefold()]
    return {"names": names[:_MOST_ICONS], "total": len(names)}


@route("GET", "swatch")
def sample(session: Session, deck: str, kind: str, name: str) -> bytes:
    return swatch(session.workspace.snapshot, deck, name, kind == "icon")


def _decoded(content: str) -> bytes:
    try:
        return base64.b64decode(content)
    except ValueError:
        raise UsageError("the file did not arrive whole") from None


@route("POST", "add-art", changes_files=True)
def upload(session: Session, name: str, content: str) -> dict[str, Any]:
    return {"name": add_art(session.workspace, name, _decoded(content))}


@route("POST", "add-font", changes_files=True)
def upload_font(session: Session, name: str, content: str) -> dict[str, Any]:
    return {"name": add_font(session.workspace, name, _decoded(content))}


def _place(session: Session, deck: str, keys: list[str], templates: dict[str, str]) -> ArtPlace:
    """For these cards, or else for any of the deck's."""
    workspace, snapshot = session.workspace, session.workspace.snapshot
    workspace.require_inside(workspace.folder)
    own = snapshot.deck(deck)
    cards = [snapshot.cards[key] for key in keys if key in snapshot.cards] or own.cards
    if not cards:
        raise UsageError(f"{own.title} has no saved cards yet; save one first")
    with with_unsaved(templates):
        place = place_for_art(snapshot.game, own, cards)
    locks = Locks(workspace)
    if all(locks.on_field(card, place.field) for card in cards):
        raise UsageError(str(locks.on_field(cards[0], place.field)).rstrip("."))
    return place


@route("POST", "art-place")
def art_place(
    session: Session, deck: str, keys: list[str], templates: dict[str, str]
) -> dict[str, Any]:
    """It is asked before any picture is sent, so that a refusal comes first."""
    _WAITING.pop(session, None)
    return {"field": _place(session, deck, keys, templates).field}


@route("POST", "match-art")
def match(session: Session, deck: str, files: list[str]) -> dict[str, Any]:
    snapshot = session.workspace.snapshot
    cards = {key: card for key, card in snapshot.cards.items() if card.deck == deck}
    return {"keys": matched(files, cards, snapshot.deck(deck))}


@route("POST", "hold-art")
def hold(session: Session, name: str, content: str) -> dict[str, Any]:
    require_a_picture(name, data := _decoded(content))
    _WAITING.setdefault(session, {})[digest(data)] = data
    return {"digest": digest(data)}


@route("POST", "give-art", changes_files=True)
def give(
    session: Session, deck: str, pictures: list[dict[str, str]], templates: dict[str, str]
) -> dict[str, Any]:
    waiting = _WAITING.pop(session, {})
    if not all(each.get("digest") in waiting for each in pictures):
        raise UsageError("the pictures did not all arrive; try again")
    new = [
        NewArt(own.get("key", ""), own.get("name", ""), waiting[own["digest"]]) for own in pictures
    ]
    place = _place(session, deck, [each.key for each in new], templates)
    workspace = session.workspace
    return {"names": give_art(workspace, workspace.snapshot.deck(deck), place, new)}
