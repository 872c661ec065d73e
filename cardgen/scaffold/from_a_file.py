"""A new game from a bare file: what was guessed about it, written out."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

from cardgen.base.findings import Findings, Problem
from cardgen.base.version import FORMAT
from cardgen.expressions import to_text
from cardgen.layout.art.library import Library
from cardgen.layout.design.design import pictures_by_name
from cardgen.layout.faces import SIDES, Faces
from cardgen.loading.bare import described
from cardgen.loading.card_files import WORKBOOK_SUFFIXES
from cardgen.loading.cards import CARD_FIELDS
from cardgen.loading.description.switches import may_be_a_switch
from cardgen.loading.description.wishes import FilePart
from cardgen.loading.discovery import card_files_in
from cardgen.loading.roles import plain_name
from cardgen.loading.vocabulary import label_from
from cardgen.model.game import Deck, Game
from cardgen.model.roles import BACK, BUILT_IN_ROLES
from cardgen.scaffold.designs import own_copy
from cardgen.scaffold.starters import Files, as_yaml
from cardgen.source.encodings import encoding_of, is_certain
from cardgen.source.folder import IN_A_WORKBOOK, reading_from
from cardgen.source.scalars import parse_number

_TEMPLATE = "card"
_FOLDER = "cards"
_ROLES_COMMENT = "    # What each field is for, in the design. One with no role is not printed.\n"


def from_bare(game: Game, name: str) -> Files:
    """With a copy of the file, of its art, and of its design."""
    cards = _card_files(game)
    files, decks = {**cards, **_art(game)}, {}
    own, theme = _own_design(game), {}
    for deck in game.decks.values():
        decks[deck.id] = options = _deck(game, deck, cards, keeps_all=bool(own))
        if own:
            options |= {"front": deck.front, "back": deck.back or options["back"]}
            files |= own
        else:
            files[f"templates/{_TEMPLATE}.yaml"], accent = own_copy(deck.front)
            theme = {"theme": {"colors": {"accent": accent}}}
    text = as_yaml({"format": FORMAT, "title": label_from(name), **theme, "decks": decks})
    files["game.yaml"] = text.replace("\n    roles:\n", f"\n{_ROLES_COMMENT}    roles:\n").encode()
    return files


def _card_files(game: Game) -> Files:
    if game.path.is_file():
        return {game.path.name: game.path.read_bytes()}
    return {f"{_FOLDER}/{name}": game.folder.read_bytes(name) for name in card_files_in(game.path)}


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


def _deck(game: Game, deck: Deck, cards: Files, keeps_all: bool) -> dict[str, Any]:
    """A template of one's own may print any column, so with one it `keeps_all`."""
    kept = deck.fields if keeps_all else deck.field_roles
    own = [field for field in kept if field not in CARD_FIELDS]
    use = {"name": "none"} | {
        field: deck.header(field)
        for field in kept
        if (field in BUILT_IN_ROLES and field in deck.field_roles) or deck.header(field) != field
    }
    use |= {} if deck.takes_art else {"art": "none"}
    options = {
        "title": deck.title if len(game.decks) > 1 else None,
        "cards": game.path.name if game.path.is_file() else _FOLDER,
        "size": game.reading.size,
        "long_text": game.reading.long_text,
        "read": _reading(game, deck, cards, kept),
        "use": use,
        "fields": {
            field: f"optional {'text' if keeps_all else _type_of(deck, field)}" for field in own
        },
        "roles": dict(deck.field_roles),
        "front": _TEMPLATE,
        "back": _TEMPLATE if deck.back else "plain-back",
    }
    return {key: value for key, value in options.items() if value}


def _reading(game: Game, deck: Deck, cards: Files, kept: Collection[str]) -> dict[str, Any]:
    reading = replace(game.reading, sheet=deck.sheet or None)
    encoding = reading.encoding
    if not encoding and game.path.is_file() and game.path.suffix.lower() not in WORKBOOK_SUFFIXES:
        encoding = None if is_certain(guess := encoding_of(cards[game.path.name])) else guess
    # Of what --keep and --skip named, only some may be in this deck.
    description = described(game, reading)
    answered = {
        part: answer for part, answer in description.answered.items() if part.kind != "count"
    }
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
        "keep": [*description.wishes.keep.met, *_names(answered, True, deck)],
        "skip": [
            *description.wishes.skip.met,
            *_names(answered, False, deck),
            *(h for h in unprinted if not may_be_a_switch(h)),
        ],
    }
    return {key: value for key, value in options.items() if value}


def _names(answered: dict[FilePart, bool], answer: bool, deck: Deck) -> list[str]:
    """A row goes by its number, unless its name can mean nothing else."""
    others = {plain_name(each) for each in (*map(deck.header, deck.fields), deck.sheet)}
    others |= set() if answer else {plain_name(card.name) for card in deck.cards}
    return [
        part.name
        if part.kind != "row" or (part.name[:1].isalpha() and plain_name(part.name) not in others)
        else str(part.span.line)
        for part, own in answered.items()
        if own == answer
    ]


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
        for name in pictures_by_name(deck, library).values():
            with suppress(Problem):
                library.file(name)
        fields = [f for f, role in deck.field_roles.items() if role.removeprefix(BACK) == "art"]
        for name in {card.fields[field] for card in deck.cards for field in fields} - {None}:
            with suppress(Problem):
                library.loosely(name)
    return {
        Path(file.replace("\\", "/")).as_posix(): game.folder.read_bytes(file)
        for file in library.files_read()
        if not IN_A_WORKBOOK.fullmatch(file)
    }
