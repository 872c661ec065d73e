"""A game's folder, a lone card file or a folder of pictures, as a Game."""

import os
from collections import abc
from dataclasses import replace
from functools import reduce
from pathlib import Path

from cardgen.base import limits
from cardgen.base.findings import Findings, GameError, Span, UsageError, require_known
from cardgen.loading.bare import read_bare_file
from cardgen.loading.decks import check_references, gather_decks, read_deck
from cardgen.loading.declarations import declare, with_a_ruleset
from cardgen.loading.discovery import (
    GAME_FILE,
    bundled_games,
    find_game,
    holds_card_files,
    is_game_file,
)
from cardgen.loading.keywords import read_keywords
from cardgen.loading.layers import SECTIONS, merged, read_layers
from cardgen.loading.picture_folder import read_picture_folder
from cardgen.loading.rulebook import read_rulebook
from cardgen.loading.rules import asked_ruleset, read_ruleset
from cardgen.loading.tables import declare_tables, read_tables
from cardgen.loading.translation import Translation
from cardgen.loading.values import ValueReader
from cardgen.loading.vocabulary import (
    label_from,
    read_icons,
)
from cardgen.model.game import Game
from cardgen.model.reading import Reading
from cardgen.source.folder import Folder, read_text
from cardgen.source.nodes import Mapping, Scalar, as_mapping, locate
from cardgen.source.po_files import PoFile
from cardgen.source.records import Field, declared
from cardgen.source.yaml_reader import read_yaml

GAME_KEYS = declared(
    Field("format", "integer", required=True, minimum=1),
    *(
        Field(n, "text")
        for n in (
            "extends",
            "title",
            "subtitle",
            "credits",
            "language",
            "rules",
            "ruleset",
            "own_name",
            "version",
        )
    ),
    *(Field(name, "unchecked") for name in SECTIONS),
    Field("rulebook", "unchecked"),
    Field("decks", "unchecked", required=True),
)
_TEXT = Field("text", "text")
PO_FOLDER = "translations"


def read_game(path: Path, parameters: abc.Mapping[str, object], reading: Reading) -> Game:
    """The sound parts of the game, with its findings. Raises GameError if there are none."""
    file = path / GAME_FILE if path.is_dir() else path
    if is_game_file(file):
        if reading.design or reading.size:
            raise UsageError('a game gives each deck\'s design and size as its "front" and "size"')
        if reading.long_text:
            raise UsageError('in a game, give the deck the line "long_text: back"')
        if reading != Reading(
            language=reading.language, allowed=reading.allowed, rules=reading.rules
        ):
            raise UsageError(
                'a game says how to read its files under each deck\'s "read" and "use"'
            )
        game = _read_declared(file, parameters, reading)
    else:
        findings = Findings()
        ruleset = asked_ruleset(reading.rules, findings) if reading.rules else None
        read = read_bare_file
        if path.is_dir() and not holds_card_files(path):
            read = read_picture_folder
        game = read(path, reading)
        reading = replace(reading, answers=game.reading.answers)
        game = with_a_ruleset(game, ruleset, parameters, findings)
    _limit_copies(game)
    if reading.language is not None and not game.has_errors:
        require_known("language", reading.language, game.languages)
    is_bundled = bundled_games().get(path.name) == path == find_game(path.name)
    named_as = path.name if is_bundled else str(path)
    return replace(game, named_as=named_as, path=path, overrides=dict(parameters), reading=reading)


def read_for_translation(game: Game, language: str) -> Game:
    """In a language that it may not have yet."""
    file = game.path / GAME_FILE if game.path.is_dir() else game.path
    reading = replace(game.reading, language=language)
    return replace(_read_declared(file, game.overrides, reading), reading=reading)


def _limit_copies(game: Game) -> None:
    if sum(deck.total for deck in game.decks.values()) > limits.CARDS:
        findings = Findings()
        problem = limits.exceeded("the game", limits.CARDS, "cards and copies")
        findings.add(problem, Span(game.source.span.file))
        raise GameError(findings)


def reread(game: Game, parameters: abc.Mapping[str, object], language: str | None = None) -> Game:
    """A game read again with further parameters or in another language: its text may change."""
    if not language and all(str(game.parameters.get(k)) == str(v) for k, v in parameters.items()):
        return game
    reading = replace(game.reading, language=language or game.reading.language)
    return read_game(game.path, {**game.overrides, **parameters}, reading)


def _read_declared(file: Path, parameters: abc.Mapping[str, object], reading: Reading) -> Game:
    findings, reader = Findings(), ValueReader()
    layers = read_layers(file, tuple(map(Path, reading.allowed)), findings)
    folder = Folder(layers[-1].folder.path, tuple(layer.folder for layer in layers[-2::-1]))
    root = as_mapping(reduce(merged, [layer.root for layer in layers]), findings)  # type: ignore[arg-type]
    sides = as_mapping(root.given("translations"), findings)
    own_language = reader.value(root.given("language"), _TEXT, findings)
    translation = _translation(
        sides, None if reading.language == own_language else reading.language, folder, findings
    )
    root = translation.of_root(root, findings)
    values = reader.record(root, GAME_KEYS, findings, "key")
    sections = {name: as_mapping(root.given(name), findings) for name in SECTIONS}
    declare_tables(sections["tables"], reader)
    if reading.rules:
        ruleset = asked_ruleset(reading.rules, findings)
    else:
        named_at = locate(root, "ruleset")
        ruleset = read_ruleset(values["ruleset"], folder.owner(named_at), named_at, findings)
    ruleset = declare(sections, ruleset, parameters, reader, findings)
    gathered = gather_decks(layers, translation, reader, findings)
    reader.card_names = translation.names
    tables = read_tables(sections["tables"], reader, findings)
    decks = {name: read_deck(name, *parts, reader, findings) for name, parts in gathered.items()}
    icons = read_icons(sections["icons"], reader, findings)
    keywords = read_keywords(sections["keywords"], reader, findings)
    if not findings.errors_since(0):
        check_references(reader, decks)
    # abspath keeps the name of a link, where resolve would not.
    name = Path(os.path.abspath(file.parent)).name if file.name == GAME_FILE else file.stem  # noqa: PTH100
    strings = as_mapping(translation.side.given("strings"), findings).values
    rulebook, catalog = (
        read_rulebook(values["rules"], root, folder, findings),
        translation.catalog,
    )
    if rulebook and translation.language and not translation.side.given("rules"):
        rulebook = catalog.rulebook(rulebook, locate(root, "rules"))
    findings.extend(catalog.warnings)
    in_po_files = (
        name.removesuffix(".po") for name in folder.names(PO_FOLDER, "*.po") if "/" not in name
    )
    themes = [*(layer.root.given("theme") for layer in layers), translation.side.given("theme")]
    return Game(
        id=name or "game",
        title=values["title"] or label_from(name),
        subtitle=values["subtitle"],
        credits=values["credits"],
        parameters=reader.parameters,
        parameter_abouts=reader.parameter_abouts,
        decks=decks,
        terms=reader.terms,
        effects={name: kind for name, kind in reader.effects.items() if kind},
        tables=tables,
        icons=icons,
        keywords=keywords,
        own_name=values["own_name"],
        version=values["version"],
        checking=sections["check"],
        themes=tuple(filter(None, themes)),
        rulebook=rulebook,
        ruleset=ruleset,
        language=reading.language or own_language,
        languages=tuple(
            sorted(
                {*sides.values, *in_po_files, *translation.languages, *filter(None, [own_language])}
            )
        ),
        strings={text: reader.value(node, _TEXT, findings) for text, node in strings.items()}
        | catalog.strings(),
        untranslated=tuple(catalog.missing),
        messages=tuple(catalog.messages),
        po_file=catalog.po,
        findings=tuple(findings),
        folder=folder,
        source=root,
    )


def _translation(
    sides: Mapping, language: str | None, folder: Folder, findings: Findings
) -> Translation:
    side = sides.given(language or "")
    name = f"{PO_FOLDER}/{language}.po"
    owner, po = next((own for own in folder.layers if language and own.has(name)), None), None
    named_at = side.span if side else sides.span
    if isinstance(side, Scalar) and side.text.endswith(".po"):
        owner, name, side = folder.owner(side.span), side.text, None
    elif isinstance(side, Scalar):
        side = read_yaml(folder.owner(side.span), side.text, side.span, findings)
        if side is None:
            raise GameError(findings)
    if owner:
        if (text := read_text(owner, name, named_at, findings)) is None:
            raise GameError(findings)
        po = PoFile(text, owner.shown(name))
    return Translation(language, as_mapping(side, findings), po)
