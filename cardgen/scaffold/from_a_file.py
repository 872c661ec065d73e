"""A new game from a bare file: what was guessed about it, written out."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardgen.base.findings import Findings, Problem
from cardgen.base.shipped_files import TEMPLATES
from cardgen.base.version import FORMAT
from cardgen.expressions import to_text
from cardgen.layout.art.library import Library
from cardgen.loading.bare import AUTOMATIC_DESIGN
from cardgen.loading.card_files import WORKBOOK_SUFFIXES, describe_file
from cardgen.loading.cards import CARD_FIELDS
from cardgen.loading.vocabulary import label_from
from cardgen.model.game import Deck, Game
from cardgen.model.roles import BACK, BUILT_IN_ROLES
from cardgen.scaffold.starters import Files, as_yaml
from cardgen.source.encodings import encoding_of, is_certain
from cardgen.source.folder import IN_A_WORKBOOK
from cardgen.source.scalars import parse_number

_TEMPLATE = "card"
_ROLES_COMMENT = (
    "    # What each field is for, in templates/card.yaml. One with no role is not printed.\n"
)


def from_bare(game: Game, name: str) -> Files:
    """With a copy of the file, of the art that it names, and of the automatic design."""
    data = game.path.read_bytes()
    files = {game.path.name: data, **_art(game)}
    files[f"templates/{_TEMPLATE}.yaml"] = (TEMPLATES / f"{AUTOMATIC_DESIGN}.yaml").read_bytes()
    decks = {deck.id: _deck(game, deck, data) for deck in game.decks.values()}
    theme = {"colors": {"accent": "#1d4f73"}}
    text = as_yaml({"format": FORMAT, "title": label_from(name), "theme": theme, "decks": decks})
    files["game.yaml"] = text.replace("\n    roles:\n", f"\n{_ROLES_COMMENT}    roles:\n").encode()
    return files


def _deck(game: Game, deck: Deck, data: bytes) -> dict[str, Any]:
    own = [field for field in deck.field_roles if field not in CARD_FIELDS]
    use = {"name": "none"} | {
        field: deck.header(field)
        for field in deck.field_roles
        if field in BUILT_IN_ROLES or deck.header(field) != field
    }
    options = {
        "title": deck.title if len(game.decks) > 1 else None,
        "cards": game.path.name,
        "read": _reading(game, deck, data),
        "use": use,
        "fields": {field: f"optional {_type_of(deck, field)}" for field in own},
        "roles": dict(deck.field_roles),
        "front": _TEMPLATE,
        "back": _TEMPLATE if deck.back else "plain-back",
    }
    return {key: value for key, value in options.items() if value}


def _reading(game: Game, deck: Deck, data: bytes) -> dict[str, Any]:
    reading = replace(game.reading, tidy=True, sheet=deck.sheet or None)
    encoding = reading.encoding
    if not encoding and game.path.suffix.lower() not in WORKBOOK_SUFFIXES:
        encoding = None if is_certain(guess := encoding_of(data)) else guess
    # Of what --keep and --skip named, only some may be in this deck.
    description = describe_file(game.folder, game.path.name, game.source.span, reading, Findings())
    unprinted = [
        deck.header(field)
        for field in deck.fields
        if field not in (*CARD_FIELDS, *deck.field_roles)
        and any(c.fields[field] for c in deck.cards)
    ]
    options = {
        "tidy": True,
        "encoding": encoding,
        "separator": reading.separator,
        "sheet": reading.sheet,
        "header": reading.header,
        "columns": list(reading.columns),
        "keep": description.keep.met,
        "skip": [*description.skip.met, *unprinted],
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
