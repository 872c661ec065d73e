"""The files of a new game."""

import json
import re
import shutil
import tempfile
from pathlib import Path
from typing import Any

import yaml

from cardgen.base.findings import Findings, UsageError, require_known
from cardgen.base.shipped_files import ASSETS, KITS
from cardgen.base.version import FORMAT
from cardgen.loading.game import read_game
from cardgen.loading.rules import kit_names
from cardgen.loading.vocabulary import label_from
from cardgen.model.game import Game
from cardgen.model.reading import Reading
from cardgen.scaffold.schemas import all_schemas
from cardgen.source.nodes import Scalar, as_mapping, items_of

SCHEMAS = ".schemas"

Files = dict[str, bytes]

_STARTERS = ASSETS / "starters"


def starter_names() -> list[str]:
    return sorted(path.parent.name for path in _STARTERS.glob("*/game.yaml"))


def files_below(folder: Path) -> Files:
    paths = (path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def as_yaml(value: Any) -> str:
    return yaml.safe_dump(value, allow_unicode=True, sort_keys=False, width=100)


def from_starter(starter: str, name: str) -> Files:
    require_known("starter", starter, starter_names())
    return _titled(files_below(_STARTERS / starter), name)


def from_kit(kit: str, name: str) -> Files:
    require_known("kit", kit, kit_names())
    return _titled(files_below(KITS / kit / "starter"), name)


def with_rules(files: Files, rules: str) -> Files:
    """A rules file is copied in."""
    is_a_kit = rules in kit_names()
    named = as_yaml({"ruleset": rules if is_a_kit else Path(rules).name}).encode()
    own = {} if is_a_kit else {Path(rules).name: Path(rules).read_bytes()}
    return (
        files
        | own
        | {"game.yaml": files["game.yaml"].replace(b"\ndecks:", b"\n" + named + b"decks:", 1)}
    )


def _titled(files: Files, name: str) -> Files:
    title = as_yaml({"title": label_from(name)}).encode()
    files["game.yaml"] = re.sub(rb"(?m)^title: .*\n", lambda _: title, files["game.yaml"], count=1)
    return files


def as_expansion(base: Game, name: str) -> Files:
    head = as_yaml(
        {"format": FORMAT, "extends": base.id, "title": f"{base.title}: {label_from(name)}"}
    )
    deck = max(base.decks.values(), key=lambda deck: len(deck.cards)).id
    body = "# Beside `cards`, a deck may have `change` and `remove`.\n"
    body += f"decks:\n  {deck}:\n    cards: cards.yaml\n"
    return {"game.yaml": (head + body).encode(), "cards.yaml": b"[]\n"}


def create(folder: Path, files: Files) -> None:
    """Write a new game whole, with schemas wired in for editors."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UsageError(f'"{folder}" is already there; choose another name')
    folder.absolute().parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.absolute().parent, prefix=".") as scratch:
        staged = Path(scratch) / "game"
        _write(staged, files)
        game = read_game(staged, {}, Reading())
        schemas = {"game.yaml": "game"} | {
            name: "template"
            for name in files
            if name.startswith("templates/") and name.endswith((".yaml", ".yml"))
        }
        if game.ruleset and game.ruleset.tree:
            schemas[game.ruleset.name] = "rules"
        for deck in game.decks.values():
            options = as_mapping(deck.source, Findings())
            named = [n.text for n in items_of(options.given("cards")) if isinstance(n, Scalar)]
            # A file whose keys are mapped by "use" does not have the schema's keys.
            own = [name for name in named if name.endswith(".yaml") and not options.given("use")]
            schemas |= dict.fromkeys(own, f"cards-{deck.id}")
        for name in schemas.keys() & files.keys():
            link = "../" * name.count("/") + f"{SCHEMAS}/{schemas[name]}.json"
            _write(staged, {name: _with_modeline(files[name], link)})
        _write(staged / SCHEMAS, schema_files(game))
        _write(staged, {".gitignore": b"/output/\n"})
        shutil.copytree(staged, folder, dirs_exist_ok=True)


def _with_modeline(data: bytes, link: str) -> bytes:
    """First, but for the line that a game.yaml must begin with."""
    modeline = f"# yaml-language-server: $schema={link}\n".encode()
    opening = b"format: 1\n"
    at = len(opening) if data.startswith(opening) else 0
    return data if b"yaml-language-server" in data else data[:at] + modeline + data[at:]


def schema_files(game: Game | None) -> Files:
    return {
        f"{name}.json": json.dumps(schema, indent=1).encode()
        for name, schema in all_schemas(game).items()
    }


def _write(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
