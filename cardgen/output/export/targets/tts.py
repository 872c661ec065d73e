"""Tabletop Simulator: sheets, and a Saved Object that uses them."""

import hashlib
import json
import re
from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from PIL import Image

from cardgen.base.advice import advice
from cardgen.base.findings import UsageError
from cardgen.graphics.frame import Frame, turned
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paths import rectangle
from cardgen.model.game import Card, Deck
from cardgen.model.shapes import HEXAGONS
from cardgen.model.sizes import CARD_SIZES, Size
from cardgen.output.export.grids import dpi_within, grids_of, turned_sides
from cardgen.output.export.job import File, Job, target
from cardgen.output.export.options import DPI, Option
from cardgen.output.export.pictures import encode, mask_of
from cardgen.output.export.rulebook import pages_of_rules, rules_pdf
from cardgen.output.export.tabletop import Heap, die_faces, heaps_of, no_boxes
from cardgen.output.export.wording import card_text, plain_words
from cardgen.output.pdf.pixels import rasterize

Thing = dict[str, Any]
# Takes a file's name and bytes, and gives the address that it will have.
Address = Callable[[str, bytes], str]

_BASE_URL = Option(
    "base_url",
    "Where the images will be hosted.",
    "URL",
    "https://…",
    label="Web address of the images",
)
_FOLDER = Option("folder", "Where the images will lie on this computer.", "DIR", is_file=True)
_POKER = CARD_SIZES["poker"]
_CARD_TYPES = {"circle": 4} | dict.fromkeys(HEXAGONS, 3)
_TILE_TYPES = {"circle": 2} | dict.fromkeys(HEXAGONS, 1)
# At scale 1, each is about this many units high. The last two are estimates.
_CARD_UNITS = 3.06
_TILE_UNITS = 2.0
_FIGURINE_UNITS = 2.0
_DIE_UNITS = 0.75
# More copies would clutter the table, so they come in a bag.
_MOST_LOOSE = 4
_SIX_SIDED = 1
_RANDOM_ORDER = 2
# A die's picture is three cells square. Each face has a column, a row and a turn.
_DIE_CELLS = ((0, 2, 180), (0, 1, 0), (1, 2, 0), (1, 1, 0), (2, 1, 0), (2, 2, 180))
# A card's id is a hundred times its sheet's, and must fit in 31 bits.
_SHEET_IDS = range(100_000, 20_000_000)


@target("tts", DPI, _BASE_URL, _FOLDER, stands_alone=True, takes_rules=True, objection=no_boxes)
def write(job: Job) -> Iterator[File]:
    base = str(job.options.get("base_url", ""))
    if base and not re.match("https?://", base):
        raise UsageError("the address of the images must start with https:// or http://")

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

    decks, pages = job.decks(), pages_of_rules(job)
    columns: list[tuple[Size, list[Thing]]] = []
    sheet_ids: dict[int, Thing] = {}
    for deck, counts in decks:
        if deck.piece_kind == "card":
            columns.append((deck.size, [_deck(job, deck, counts, address, sheet_ids)]))
        else:
            columns.append((deck.size, list(_pieces(job, deck, counts, address))))
        yield from images.items()
        images.clear()
    if pages:
        book = {"PDFUrl": address(f"{job.game.id}-rules.pdf", rules_pdf(job, pages)), "PDFPage": 0}
        rules = _thing("Custom_PDF", "Rules", 1) | {"CustomPDF": book}
        columns.append((Size(2 * _POKER.width, 2 * _POKER.height), [rules]))
        yield from images.items()
    things = _side_by_side(columns)
    saved: Thing = {"SaveName": _inert(job.game.title), "ObjectStates": things}
    if credit := job.faces.credit:
        # A saved object brings only its things to the table, so each of those has it too.
        saved["Note"] = _inert(f"{credit}.")
        for thing in things:
            thing["Description"] = f"{thing['Description']}\n\n{saved['Note']}".lstrip()
    yield f"{job.game.id}.json", json.dumps(saved, indent=1).encode()
    yield "README.txt", _instructions(job, base, folder).encode()
    front = job.sides(next(iter(decks[0][1])))[0] if decks else pages[0]
    dpi = 256 * 72 / max(front.width, front.height)
    yield f"{job.game.id}.png", encode(next(rasterize([front], dpi)), "png", dpi)


def _units(length: float) -> float:
    return length / _POKER.height * _CARD_UNITS


def _side_by_side(columns: list[tuple[Size, list[Thing]]]) -> list[Thing]:
    x = 0.0
    for size, things in columns:
        width, height = (max(_units(side) + 0.6, 2.5) for side in size)
        for row, thing in enumerate(things):
            thing["Transform"] |= {"posX": round(x + width / 2, 2), "posZ": round(-row * height, 2)}
        x += width
    return [thing for _, things in columns for thing in things]


def _instructions(job: Job, base: str, folder: Path) -> str:
    steps = (
        f"1. Put the images, and any PDF, in {base or folder}\n"
        f"2. Put {job.game.id}.json and {job.game.id}.png in the folder Saves/Saved Objects of\n"
        "   Tabletop Simulator. That is under Documents\\My Games on Windows, ~/Library on macOS\n"
        "   and ~/.local/share on Linux.\n"
        "3. In a game, open Objects, then Saved Objects.\n"
        "4. Shuffle each deck, since it comes in the same order every time.\n"
    )
    warning = (
        "\nOther players cannot see these images, because they are local files on your computer.\n"
        "To play with others, put the files on a web server and "
    ) + advice(
        "export again with --base-url,\nor use --to vtt, which needs no server.\n",
        "make them again with its address,\nor choose VirtualTabletop.io, which needs no server.\n",
    )
    return steps if base else steps + warning


def _inert(text: str) -> str:
    """Tabletop Simulator reads [b] and [ff0000] as formatting."""
    return re.sub(r"\[(?=/?(?:[bius-]|su[bp]|url[^\]]*|[0-9a-fA-F]{6,8})\])", "[\u200b", text)


def _words(card: Card, job: Job) -> tuple[str, str]:
    """Its name and its text, as far as they are printed."""
    printed = job.printed.of(card)
    return plain_words(printed.get("name", ""), card, job.game), card_text(printed, card, job.game)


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


def _turn(deck: Deck) -> int:
    """Its hexagons have flat tops, so the picture is turned, and the piece is turned back."""
    return 90 if deck.shape == "pointed-hexagon" else 0


def _flat(name: str, words: tuple[str, str], deck: Deck, units: float, is_face_down: bool) -> Thing:
    """A card or a tile, which is so many `units` high at scale 1."""
    height = deck.size.width if _turn(deck) else deck.size.height
    thing = _thing(name, words[0], _units(height) / units, words[1], is_face_down)
    thing["Transform"]["rotY"] -= _turn(deck)
    return thing


def _deck(
    job: Job, deck: Deck, counts: dict[Card, int], address: Address, sheet_ids: dict[int, Thing]
) -> Thing:
    made, sheets = dict[Card, Thing](), dict[str, Thing]()
    addresses: dict[str, str] = {}
    for grid in grids_of(job, deck, list(counts), keeps_last_cell=True, angle=_turn(deck)):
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
            made[card] = _flat("Card", _words(card, job), deck, _CARD_UNITS, True) | own
    cards = [made[card] for card in job.shuffled(deck, counts)]
    if len(cards) == 1:
        return cards[0] | {"Name": "CardCustom"}
    held = {
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": sheets,
        "ContainedObjects": cards,
    }
    return _flat("DeckCustom", (deck.title, ""), deck, _CARD_UNITS, True) | held


def _sheet_id(sheet: Thing, taken: dict[int, Thing]) -> int:
    """From its pictures, since sheets of one id are mixed up when their cards meet on a table."""
    names = " ".join(sheet[side].rpartition("/")[2] for side in ("FaceURL", "BackURL"))
    number = _SHEET_IDS[int.from_bytes(hashlib.sha256(names.encode()).digest()) % len(_SHEET_IDS)]
    while taken.setdefault(number, sheet) != sheet:
        number += 1
    return number


def _pieces(job: Job, deck: Deck, counts: dict[Card, int], address: Address) -> Iterator[Thing]:
    """A few copies lie side by side. Many go in a bag, and so do secret ones."""
    numbers = {card: number for number, card in enumerate(counts, 1)}
    for heap in heaps_of(job, deck, counts):
        made: dict[Card, Thing] = {}
        for card in dict.fromkeys(heap.copies):
            name = f"{deck.id}.png" if heap.is_secret else f"{deck.id}-{numbers[card]}.png"
            made[card] = _piece(job, deck, card, heap, partial(address, name))
        copies = [deepcopy(made[card]) for card in heap.copies]
        if heap.is_secret:
            bag = _thing("Bag", deck.title, 0.7) | {"Bag": {"Order": _RANDOM_ORDER}}
            yield bag | {"ContainedObjects": copies}
        elif len(copies) > _MOST_LOOSE:
            yield _thing("Bag", _words(heap.copies[0], job)[0], 0.7) | {"ContainedObjects": copies}
        else:
            yield from copies


def _piece(job: Job, deck: Deck, card: Card, heap: Heap, address: Callable[[bytes], str]) -> Thing:
    # The pointer shows a tile's words even when it lies face down.
    words = ("", "") if heap.is_secret else _words(card, job)
    if deck.piece_kind == "die":
        picture = address(_die_picture(job, deck, card))
        die = {"ImageURL": picture, "CustomDice": {"Type": _SIX_SIDED}}
        return _solid("Custom_Dice", words, _units(deck.depth) / _DIE_UNITS) | {"CustomImage": die}
    is_standee = deck.piece_kind == "standee"
    dpi = dpi_within(job, *deck.size)
    sides = list(filter(None, turned_sides(job, card, 0 if is_standee else _turn(deck))))
    pictures = list(rasterize(sides, dpi))
    if is_standee and (mask := mask_of(deck.shape, deck.size, 0, dpi)):
        pictures = [Image.merge("RGBA", [*picture.split(), mask]) for picture in pictures]
    urls = [address(encode(picture, "png", dpi)) for picture in pictures]
    image: Thing = {"ImageURL": urls[0], "ImageSecondaryURL": urls[-1]}
    if is_standee:
        scale = _units(deck.size.height) / _FIGURINE_UNITS
        return _solid("Figurine_Custom", words, scale) | {"CustomImage": image}
    image["CustomTile"] = {
        "Type": _TILE_TYPES.get(deck.shape, 0),
        "Thickness": 0.1,
        # Only tiles that are alike will stack, which would give secret ones away.
        "Stackable": len(heap.copies) > _MOST_LOOSE and not heap.is_secret,
        "Stretch": True,
    }
    return _flat("Custom_Tile", words, deck, _TILE_UNITS, heap.is_secret) | {"CustomImage": image}


def _solid(name: str, words: tuple[str, str], scale: float) -> Thing:
    thing = _thing(name, words[0], scale, words[1])
    thing["Transform"]["scaleY"] = round(scale, 3)
    # The program tints a picture by this.
    return thing | {"ColorDiffuse": {"r": 1, "g": 1, "b": 1}}


def _die_picture(job: Job, deck: Deck, card: Card) -> bytes:
    side = deck.size.width
    cells = [
        turned(face, Rect(column * side, row * side, side, side), angle)._replace(
            clip=rectangle(face.box)
        )
        for face, (column, row, angle) in zip(die_faces(job, card), _DIE_CELLS, strict=False)
    ]
    dpi = dpi_within(job, 3 * side, 3 * side)
    return encode(next(rasterize([Frame(3 * side, 3 * side, cells)], dpi)), "png", dpi)
