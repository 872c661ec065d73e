"""Tabletop Simulator: sheets, and a Saved Object that uses them."""

import hashlib
import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import quote

from cardgen.base.findings import UsageError
from cardgen.model.game import Card, Deck
from cardgen.model.sizes import CARD_SIZES
from cardgen.output.export.grids import dpi_within, grids_of, no_nets
from cardgen.output.export.job import File, Job, target
from cardgen.output.export.options import DPI, Option
from cardgen.output.export.pictures import encode
from cardgen.output.export.wording import plain_words, rules_text
from cardgen.output.pdf.pixels import rasterize

Thing = dict[str, Any]

_BASE_URL = Option("base_url", "Where the images will be hosted.", "URL", "https://…")
_FOLDER = Option("folder", "Where the images will lie on this computer.", "DIR", is_file=True)
_POKER = CARD_SIZES["poker"]
_CARD_TYPES = {"hexagon": 3, "circle": 4}
_TILE_TYPES = {"hexagon": 1, "circle": 2}
# A poker card at scale 1 is about this many units high, and a tile two.
_CARD_UNITS = 3.06
_TILE_UNITS = 2.0
# In points. Unless its deck says otherwise, a smaller piece is a token, and a larger one a board.
_SMALLEST_CARD = 100
_SMALLEST_ROUND_CARD = 140
_LARGEST_CARD = 400
# More copies would clutter the table, so they stack and come in a bag.
_MOST_LOOSE_TILES = 4
# A card's id is a hundred times its sheet's, and must fit in 31 bits.
_SHEET_IDS = range(100_000, 20_000_000)


@target("tts", DPI, _BASE_URL, _FOLDER, stands_alone=True)
def write(job: Job) -> Iterator[File]:
    base = str(job.options.get("base_url", ""))
    if base and not re.match("https?://", base):
        raise UsageError("the base URL must start with https:// or http://")

    folder = Path(str(job.options.get("folder", job.folder))).expanduser().resolve()
    images: dict[str, bytes] = {}

    def address(name: str, data: bytes) -> str:
        """Tabletop Simulator caches an image by its address, so that must change with it."""
        stem, _, suffix = name.rpartition(".")
        name = f"{stem}-{hashlib.sha256(data).hexdigest()[:10]}.{suffix}"
        images[name] = data
        return (
            f"{base.rstrip('/')}/{quote(name)}"
            if base
            else f"file:///{(folder / name).as_posix().lstrip('/')}"
        )

    things: list[Thing] = []
    sheet_ids, x = dict[int, Thing](), 0.0
    for deck, counts in job.decks(no_nets):
        is_card = _kind(deck) == "card"
        made = (
            _deck(job, deck, counts, address, sheet_ids)
            if is_card
            else _tiles(job, deck, counts, address)
        )
        yield from images.items()
        images.clear()
        width, height = (side / _POKER.height * _CARD_UNITS + 0.6 for side in deck.size)
        width, height = (max(width, 2.5), max(height, 2.5))
        for row, thing in enumerate(made):
            thing["Transform"] |= {"posX": round(x + width / 2, 2), "posZ": round(-row * height, 2)}
        things, x = things + made, x + width
    saved: Thing = {"SaveName": _inert(job.game.title), "ObjectStates": things}
    if credit := job.faces.credit:
        # A saved object brings only its things to the table, so each of those has it too.
        saved["Note"] = _inert(f"{credit}.")
        for thing in things:
            thing["Description"] = f"{thing['Description']}\n\n{saved['Note']}".lstrip()
    yield f"{job.game.id}.json", json.dumps(saved, indent=1).encode()
    yield "README.txt", _instructions(job, base or str(folder)).encode()
    front = job.sides(next(iter(job.counts)))[0]
    dpi = 256 * 72 / max(front.width, front.height)
    yield f"{job.game.id}.png", encode(next(rasterize([front], dpi)), "png", dpi)


def _kind(deck: Deck) -> str:
    smallest = _SMALLEST_CARD if deck.shape == "rectangle" else _SMALLEST_ROUND_CARD
    size = max(deck.size)
    return deck.kind or (
        "token" if size < smallest else "board" if size > _LARGEST_CARD else "card"
    )


def _instructions(job: Job, place: str) -> str:
    return (
        f"1. Put the images in {place}\n"
        f"2. Put {job.game.id}.json and {job.game.id}.png in the folder Saves/Saved Objects of\n"
        "   Tabletop Simulator. That is under Documents\\My Games on Windows, ~/Library on macOS\n"
        "   and ~/.local/share on Linux.\n"
        "3. In a game, open Objects, then Saved Objects.\n"
    )


def _inert(text: str) -> str:
    """Tabletop Simulator reads [b] and [ff0000] as formatting."""
    return re.sub(r"\[(?=/?(?:[bius-]|su[bp]|url[^\]]*|[0-9a-fA-F]{6,8})\])", "[\u200b", text)


def _words(card: Card, job: Job) -> tuple[str, str]:
    """Its name and its text, as far as they are printed."""
    printed = job.printed.of(card)
    return plain_words(printed.get("name", ""), card, job.game), rules_text(printed, card, job.game)


def _thing(
    name: str, nickname: str, scale: float, description: str = "", is_face_down: bool = False
) -> Thing:
    flip = 180 if is_face_down else 0
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": flip}
    size = {"scaleX": round(scale, 3), "scaleY": 1, "scaleZ": round(scale, 3)}
    return {
        "Name": name,
        "Nickname": _inert(nickname),
        "Description": _inert(description),
        "Transform": place | size,
    }


def _deck(
    job: Job,
    deck: Deck,
    counts: dict[Card, int],
    address: Callable[[str, bytes], str],
    sheet_ids: dict[int, Thing],
) -> list[Thing]:
    scale, cards, sheets = deck.size.height / _POKER.height, list[Thing](), dict[str, Thing]()
    addresses: dict[str, str] = {}
    for grid in grids_of(job, deck, list(counts), keeps_last_cell=True):
        addresses |= {name: address(name, data) for name, data in grid.files}
        sheet = {
            "FaceURL": addresses[grid.front],
            "BackURL": addresses[grid.back],
            "NumWidth": grid.columns,
            "NumHeight": grid.rows,
            "BackIsHidden": True,
            "UniqueBack": grid.has_own_backs,
            "Type": _CARD_TYPES.get(deck.shape, 0),
        }
        number = _sheet_id(sheet, sheet_ids)
        sheets[str(number)] = sheet
        for cell, card in enumerate(grid.cards):
            own = {
                "CardID": 100 * number + cell,
                "SidewaysCard": False,
                "CustomDeck": {str(number): sheet},
            }
            name, text = _words(card, job)
            cards += [_thing("Card", name, scale, text, True) | own] * counts[card]
    if len(cards) == 1:
        return [cards[0] | {"Name": "CardCustom"}]
    held = {
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": sheets,
        "ContainedObjects": cards,
    }
    return [_thing("DeckCustom", deck.title, scale, "", True) | held]


def _sheet_id(sheet: Thing, taken: dict[int, Thing]) -> int:
    """From its pictures, since sheets of one id are mixed up when their cards meet on a table."""
    names = " ".join(sheet[side].rpartition("/")[2] for side in ("FaceURL", "BackURL"))
    number = _SHEET_IDS[int.from_bytes(hashlib.sha256(names.encode()).digest()) % len(_SHEET_IDS)]
    while taken.setdefault(number, sheet) != sheet:
        number += 1
    return number


def _tiles(
    job: Job, deck: Deck, counts: dict[Card, int], address: Callable[[str, bytes], str]
) -> list[Thing]:
    """Boards lie side by side. Many copies of a token go in a bag."""
    scale, dpi = (
        deck.size.height / _POKER.height * _CARD_UNITS / _TILE_UNITS,
        dpi_within(job, *deck.size),
    )
    made: list[Thing] = []
    for number, (card, count) in enumerate(counts.items(), 1):
        pictures = rasterize(list(filter(None, job.sides(card))), dpi)
        sides = [
            address(f"{deck.id}-{number}.png", encode(picture, "png", dpi)) for picture in pictures
        ]
        form = {
            "Type": _TILE_TYPES.get(deck.shape, 0),
            "Thickness": 0.1,
            "Stackable": count > _MOST_LOOSE_TILES,
            "Stretch": True,
        }
        image = {"ImageURL": sides[0], "ImageSecondaryURL": sides[-1], "CustomTile": form}
        name, text = _words(card, job)
        tiles = [
            _thing("Custom_Tile", name, scale, text) | {"CustomImage": image} for _ in range(count)
        ]
        made += (
            [_thing("Bag", name, 0.7) | {"ContainedObjects": tiles}]
            if count > _MOST_LOOSE_TILES
            else tiles
        )
    return made
