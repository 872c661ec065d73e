"""A folder of finished card images, as a deck."""

import math
import re
from pathlib import Path
from typing import Any

from cardgen.base.advice import advice
from cardgen.base.findings import Findings, Problem, Span, UsageError
from cardgen.loading.bare import ONLY_DECK
from cardgen.loading.cards import CARD_FIELDS
from cardgen.loading.discovery import pictures_in
from cardgen.loading.vocabulary import label_from
from cardgen.model.game import Card, Deck, Game
from cardgen.model.reading import Reading
from cardgen.model.sizes import CARD_SIZES, DEFAULT_SIZE, Size, card_size_named
from cardgen.source.bitmaps import read_bitmap
from cardgen.source.folder import Folder
from cardgen.source.nodes import Mapping, Scalar
from cardgen.source.records import Field

_FIELDS = CARD_FIELDS | {
    name: Field(name, kind)
    for name, kind in (
        ("art", "image"),
        ("back_art", "image"),
        ("has_bleed", "boolean"),
        ("back_has_bleed", "boolean"),
    )
}
# Fox.png, Fox x3.png, Fox[face,3].png, Fox-back.png and back.png.
_NAME = re.compile(
    r"(.*?)(?:[ _-]*\[?\b(face|front|back))?(?:(?:[ _-]x|,|\[)(\d{1,4}))?\]?", re.IGNORECASE
)
# In points: both sides' bleed together.
_BLEED = 18
# In points: a bound on odd sizes.
_LONGEST_SIDE = 2000
# Proportions that differ by less than this are the same, but for rounding to pixels.
_ALIKE = 0.008


def read_picture_folder(path: Path, reading: Reading) -> Game:
    if reading.design:
        raise UsageError("finished pictures take no design")
    findings, folder, whole = Findings(), Folder(path), Span(str(path))
    parsed = {
        file.name: m.groups("")
        for file in pictures_in(path)
        if (m := _NAME.fullmatch(file.stem.replace("_back", " back")))
    }
    faces = {"", *(name for name, side, _ in parsed.values() if side.lower() != "back")}
    for file, (name, side, count) in parsed.items():
        # With no card called Strike, "Strike Back" is a card's name.
        if name not in faces:
            parsed[file] = f"{name} {side}", "", count
    backs = {name: file for file, (name, side, _) in parsed.items() if side.lower() == "back"}
    fronts = [file for file in parsed if file not in backs.values()]
    proportions = {file: _proportions(folder, file) for file in parsed}
    size = _size_of([proportions[file] for file in fronts])
    size = card_size_named(reading.size) if reading.size else size
    bleeds = {file: _has_bleed(each, size) for file, each in proportions.items()}
    cards = []
    for file in fronts:
        name, _, count = parsed[file]
        span = Span(folder.shown(file))
        given = {"name": name or file, "art": file, "back_art": backs.get(name, backs.get(""))}
        values: dict[str, Any] = {key: spec.default for key, spec in _FIELDS.items()} | given
        values |= {"count": int(count or 1), "has_bleed": bleeds[file]}
        values["back_has_bleed"] = bleeds.get(values["back_art"], False)
        source = Mapping({key: Scalar(str(v), span) for key, v in given.items()}, {}, span)
        cards.append(Card(ONLY_DECK, values["name"], values["count"], values, source))
    bled = sum(bleeds.values())
    if not bled:
        bleed = "without bleed"
    elif bled == len(bleeds):
        bleed = "with bleed"
    else:
        bleed = f"{bled} of them with bleed"
    message = f"the pictures are taken as cards of {size}, {bleed}"
    hint = advice("for another size, give --size")
    findings.tell("note", "guessed", message, whole, hint)
    name, source = path.resolve().name, Mapping({}, {}, whole)
    back = "picture-back" if backs else None
    deck = Deck(
        ONLY_DECK,
        label_from(name),
        None,
        size,
        "picture",
        back,
        None,
        _FIELDS,
        tuple(cards),
        source,
    )
    return Game(name, deck.title, {ONLY_DECK: deck}, tuple(findings), folder, source, is_bare=True)


def _proportions(folder: Folder, file: str) -> float | None:
    """Its width over its height. A picture that cannot be read is reported when it is drawn."""
    try:
        picture = read_bitmap(folder.read_bytes(file), file)
    except Problem:
        return None
    return picture.width / picture.height


def _fits(proportions: float | None, size: Size, bleed: float) -> bool:
    wanted = (size.width + bleed) / (size.height + bleed)
    return proportions is not None and math.isclose(proportions, wanted, rel_tol=_ALIKE)


def _has_bleed(proportions: float | None, size: Size) -> bool:
    return _fits(proportions, size, _BLEED) and not _fits(proportions, size, 0)


def _size_of(proportions: list[float | None]) -> Size:
    """The usual card size with the first picture's proportions, or else a poker card's width."""
    poker, first = CARD_SIZES[DEFAULT_SIZE], proportions[0] if proportions else None
    if first is None:
        return poker
    named = [CARD_SIZES[name] for name in (DEFAULT_SIZE, "bridge", "tarot", "small-square")]
    for size in (*named, *(Size(*size[::-1]) for size in named)):
        if _fits(first, size, 0) or _fits(first, size, _BLEED):
            return size
    long = min(poker.width * max(first, 1 / first), _LONGEST_SIDE)
    return Size(long, poker.width) if first > 1 else Size(poker.width, long)
