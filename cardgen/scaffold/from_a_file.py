"""A new game from a bare file: what was guessed about it, written out."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

from cardgen.base.findings import Findings, Problem
from cardgen.base.shipped_files import TEMPLATES
from cardgen.base.version import FORMAT
from cardgen.expressions import to_text
from cardgen.layout.art.library import Library
from cardgen.layout.faces import SIDES, Faces
from cardgen.loading.bare import AUTOMATIC_DESIGN
from cardgen.loading.card_files import WORKBOOK_SUFFIXES, describe_file
from cardgen.loading.cards import CARD_FIELDS
from cardgen.loading.description.switches import may_be_a_switch
from cardgen.loading.vocabulary import label_from
from cardgen.model.game import Deck, Game
from cardgen.model.roles import BACK, BUILT_IN_ROLES
from cardgen.scaffold.designs import design_for
from cardgen.scaffold.starters import Files, as_yaml
from cardgen.source.encodings import encoding_of, is_certain
from cardgen.source.folder import IN_A_WORKBOOK, reading_from
from cardgen.source.scalars import parse_number

_TEMPLATE = "card"
_ROLES_COMMENT = (
    "    # What each field is for, in the automatic design. One with no role is not printed.\n"
)


def from_bare(game: Game, name: str, design: str | None = None) -> Files:
    """With a copy of the file, of the art that it names, and of a design: by default, its own."""
    data = game.path.read_bytes()
    files, decks = {game.path.name: data, **_art(game)}, {}
    own = {} if design else _own_design(game)
    for deck in game.decks.values():
        decks[deck.id] = options = _deck(game, deck, data, keeps_all=bool(own))
        if design:
            options["front"] = front = deck.id if len(game.decks) > 1 else _TEMPLATE
            options["back"] = deck.back or options["back"]
            files[f"templates/{front}.yaml"] = design_for(deck, design)
        elif own:
            options |= {"front": deck.front, "back": deck.back or options["back"]}
            files |= own
        else:
            shipped = TEMPLATES / f"{AUTOMATIC_DESIGN}.yaml"
            files[f"templates/{_TEMPLATE}.yaml"] = shipped.read_bytes()
    theme = {"colors": {"accent": "#1d4f73"}}
    text = as_yaml({"format": FORMAT, "title": label_from(name), "theme": theme, "decks": decks})
    files["game.yaml"] = text.replace("\n    roles:\n", f"\n{_ROLES_COMMENT}    roles:\n").encode()
    return files


def _own_design(game: Game) -> Files:
    """The templates beside the file that draw its cards, with all that they use."""
    home, faces = game.folder.path.resolve(), Faces(game, Findings(), draft=True)
    if not (home / "templates").is_dir():
        return {}
    with reading_from(read := dict[Path, bytes]()):
        for card, side in product(game.cards, SIDES):
            faces.face(card, side)
    own = {p.relative_to(home).as_posix(): data for p, data in read.items() if home in p.parents}
    return own if any(name.startswith("templates/") for name in own) else {}


def _deck(game: Game, deck: Deck, data: bytes, keeps_all: bool) -> dict[str, Any]:
    """A template of one's own may print any column, so with one it `keeps_all`."""
    kept = deck.fields if keeps_all else deck.field_roles
    own = [field for field in kept if field not in CARD_FIELDS]
    use = {"name": "none"} | {
        field: deck.header(field)
        for field in kept
        if (field in BUILT_IN_ROLES and field in deck.field_roles) or deck.header(field) != field
    }
    options = {
        "title": deck.title if len(game.decks) > 1 else None,
        "cards": game.path.name,
        "read": _reading(game, deck, data, kept),
        "use": use,
        "fields": {
            field: f"optional {'text' if keeps_all else _type_of(deck, field)}" for field in own
        },
        "roles": dict(deck.field_roles),
        "front": _TEMPLATE,
        "back": _TEMPLATE if deck.back else "plain-back",
    }
    return {key: value for key, value in options.items() if value}


def _reading(game: Game, deck: Deck, data: bytes, kept: Collection[str]) -> dict[str, Any]:
    reading = replace(game.reading, sheet=deck.sheet or None)
    encoding = reading.encoding
    if not encoding and game.path.suffix.lower() not in WORKBOOK_SUFFIXES:
        encoding = None if is_certain(guess := encoding_of(data)) else guess
    # Of what --keep and --skip named, only some may be in this deck.
    description = describe_file(game.folder, game.path.name, game.source.span, reading, Findings())
    unprinted = [
        deck.header(field)
        for field in deck.fields
        if field not in (*CARD_FIELDS, *kept) and any(c.fields[field] for c in deck.cards)
    ]
    options = {
        "tidy": reading.tidy,
        "encoding": encoding,
        "separator": reading.separator,
        "sheet": reading.sheet,
        "header": reading.header,
        "columns": list(reading.columns),
        "keep": description.wishes.keep.met,
        "skip": [*description.wishes.skip.met, *(h for h in unprinted if not may_be_a_switch(h))],
    }
    return {key: value for key, value in options.items() if value}


def _type_of(deck: Deck, field: str) -> str:
    """A number only if it prints the same as one: +1, 007 and 50% do not."""
    texts = {card.fields[field] for card in deck.cards} - {None}
    try:
        numbers = {text: parse_number(text) for text in texts}
    except Problem:
        return "text"
    if not numbers or any(to_text(number) != text for text, number in numbers.items()):
        return "text"
    return "integer" if all(isinstance(n, int) for n in numbers.values()) else "number"


def _art(game: Game) -> Files:
    library = Library(game.folder)
    for deck in game.decks.values():
        fields = [f for f, role in deck.field_roles.items() if role.removeprefix(BACK) == "art"]
        for name in {card.fields[field] for card in deck.cards for field in fields} - {None}:
            with suppress(Problem):
                library.loosely(name)
    return {
        Path(file.replace("\\", "/")).as_posix(): game.folder.read_bytes(file)
        for file in library.files_read()
        if not IN_A_WORKBOOK.fullmatch(file)
    }
