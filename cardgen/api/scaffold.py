"""Starting a game."""

from pathlib import Path

from cardgen.api.games import GameName, load
from cardgen.base.findings import Finding, Findings, UsageError, require_known
from cardgen.base.shipped_files import KITS
from cardgen.loading.bare import is_of_pictures
from cardgen.loading.discovery import bundled_games
from cardgen.model.game import Game
from cardgen.model.reading import Reading


def new_game(
    folder: Path,
    *,
    starter: str | None = None,
    source: GameName | None = None,
    base: str | None = None,
    reading: Reading | None = None,
) -> list[str]:
    """Make a game from a starter, from a data file, as a copy of a game, or as an expansion."""
    from cardgen.scaffold import starters
    from cardgen.scaffold.from_a_file import from_bare
    from cardgen.scaffold.new_folder import create

    name = folder.resolve().name
    if base:
        require_known("bundled game", base, bundled_games())
        files = starters.as_expansion(load(bundled_games()[base]), name)
    elif source:
        game = load(source, reading=reading)
        if is_of_pictures(game) or not (game.is_bare or game.path.is_dir()):
            raise UsageError("start from a data file, or from a folder with game.yaml")
        files = from_bare(game, name) if game.is_bare else starters.files_below(game.path)
        if game.is_bare and reading and reading.rules:
            files = starters.with_rules(files, reading.rules)
    elif reading and reading.rules:
        files = starters.from_kit(reading.rules, name)
    else:
        files = starters.from_starter(starter or "text", name)
    create(folder, starters.with_schemas(files))
    return list(files)


def misgivings(source: GameName, reading: Reading | None = None) -> list[Finding]:
    """What a game that is made from this file may lack: cards that are in doubt, and art."""
    from cardgen.layout.faces import Faces

    game, findings = load(source, reading=reading), Findings()
    faces = Faces(game, findings, draft=True)
    for deck in game.decks.values() if game.is_bare else ():
        for card in deck.cards[:1]:
            faces.face(card, "front")
    return [f for f in (*game.findings, *findings) if f.rule in ("unsure-reading", "missing-art")]


def starter_names() -> list[str]:
    from cardgen.scaffold.starters import starter_names

    return starter_names()


def schema_files(game: Game | None) -> dict[str, bytes]:
    from cardgen.scaffold.starters import schema_files

    return schema_files(game)


def find_icons(word: str, game: Game | None = None) -> list[str]:
    from cardgen.scaffold.icon_search import find_icons

    return find_icons(word, game)


def icon_sheet(names: list[str], game: Game | None, suffix: str) -> bytes:
    from cardgen.scaffold.icon_search import contact_sheet

    return contact_sheet(names, game, suffix.lower() == ".pdf")


def kit_names() -> list[str]:
    from cardgen.loading.rules import kit_names

    return kit_names()


def kit_text(name: str) -> str:
    """Its ruleset. That extends one of its named effects, such as `duel-effects`."""
    kit = name.removesuffix("-effects")
    require_known("kit", kit, kit_names())
    return (KITS / kit / ("rules.yaml" if kit == name else "effects.yaml")).read_text("utf-8")
