"""The files of a new game."""

import json
import re
import tempfile
from pathlib import Path
from typing import Any

import yaml

from cardgen.base.findings import Findings, UsageError, require_known
from cardgen.base.ledger import SINGLE_FILES, publish
from cardgen.base.shipped_files import ASSETS, KITS
from cardgen.base.version import FORMAT
from cardgen.loading.game import read_game
from cardgen.loading.rules import kit_names
from cardgen.loading.vocabulary import label_from
from cardgen.model.game import Game
from cardgen.model.reading import Reading
from cardgen.scaffold.schemas import all_schemas
from cardgen.source.nodes import Scalar, as_mapping, items_of
from cardgen.source.text_file import TextFile, newline_of, spliced

SCHEMAS = ".schemas"

Files = dict[str, bytes]

_STARTERS = ASSETS / "starters"


def starter_names() -> list[str]:
    return sorted(path.parent.name for path in _STARTERS.glob("*/game.yaml"))


def files_below(folder: Path) -> Files:
    paths = (path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
    names = (path.relative_to(folder) for path in paths)
    return {
        name.as_posix(): (folder / name).read_bytes() for name in names if name.parts[0] != ".git"
    }


def as_yaml(value: Any) -> str:
    return yaml.safe_dump(value, allow_unicode=True, sort_keys=False, width=100)


def from_starter(starter: str, name: str) -> Files:
    require_known("starter", starter, starter_names())
    return _titled(files_below(_STARTERS / starter), name)


def from_kit(kit: str, name: str) -> Files:
    require_known("kit", kit, kit_names())
    return _titled(files_below(KITS / kit / "starter"), name)


def with_rules(files: Files, rules: str) -> Files:
    """`rules` is a kit, or a ruleset's file, which is copied in."""
    name = rules
    if rules not in kit_names():
        name, data = Path(rules).name, Path(rules).read_bytes()
        if files.get(name, data) != data:
            raise UsageError(f'the new game has another "{name}"; give the ruleset another name')
        files = files | {name: data}
    line = as_yaml({"ruleset": name}).encode()
    return files | {"game.yaml": files["game.yaml"].replace(b"\ndecks:", b"\n%bdecks:" % line, 1)}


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


def with_schemas(files: Files) -> Files:
    """A new game whole, with schemas wired in for editors."""
    files = {name: data for name, data in files.items() if not name.startswith(f"{SCHEMAS}/")}
    with tempfile.TemporaryDirectory() as scratch:
        staged = Path(scratch) / "game"
        _write(staged, {".gitignore": b"/output/\n"} | files)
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
        publish(staged / SCHEMAS, SINGLE_FILES, schema_files(game).items())
        return files_below(staged)


def _with_modeline(data: bytes, link: str) -> bytes:
    """First, but for the line that a game.yaml must begin with."""
    file, opening = TextFile.of(data), "format: 1"
    if "yaml-language-server" in file.text:
        return data
    newline = newline_of(file.text)
    at = len(opening + newline) if file.text.startswith(opening + newline) else 0
    return file.encoded(spliced(file.text, at, at, f"# yaml-language-server: $schema={link}\n"))


def schema_files(game: Game | None) -> Files:
    return {
        f"{name}.json": json.dumps(schema, indent=1).encode()
        for name, schema in all_schemas(game).items()
    }


def _write(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
