"""A game.yaml with those that it extends, merged into one."""

import re
from dataclasses import dataclass
from pathlib import Path

from cardgen.base import limits
from cardgen.base.advice import advice
from cardgen.base.findings import Findings, GameError, Problem, Span, unknown
from cardgen.loading.discovery import GAME_FILE, bundled_games
from cardgen.source.folder import Folder
from cardgen.source.nodes import Mapping, Node, Scalar, text_of
from cardgen.source.versioned import read_versioned
from cardgen.source.yaml_reader import read_yaml

SECTIONS = (
    *("parameters", "theme", "icons", "keywords", "terms", "effects", "tables", "check"),
    *("translations", "strategies", "lists", "boosters"),
)


@dataclass(frozen=True)
class Layer:
    """One game.yaml, with each section read from its own file if it has one."""

    folder: Folder
    root: Mapping


def read_layers(file: Path, allowed: tuple[Path, ...], findings: Findings) -> list[Layer]:
    """The base game first, and this one last. Raises GameError if one cannot be read."""
    layers: list[Layer] = []
    allowed = (file.parent, *allowed)
    while True:
        layers.insert(0, _read_layer(Folder(file.parent), file.name, findings))
        base = layers[0].root.given("extends")
        if base is None:
            return layers
        try:
            file = _base_of(text_of(base), file.parent, allowed) / GAME_FILE
            limits.enforce(len(layers), "this chain of extends", limits.EXTENDS, "games")
        except Problem as problem:
            findings.add(problem, base.span)
            raise GameError(findings) from None


def _base_of(name: str, folder: Path, allowed: tuple[Path, ...]) -> Path:
    bundled = bundled_games()
    if name in bundled:
        return bundled[name]
    if not re.search(r"[/\\.]", name) and not (folder / name).is_dir():
        raise unknown("game", name, bundled, "unknown-value", "name a bundled game, or a folder")
    path = folder / name.replace("\\", "/").replace("\0", "")
    if not any(path.resolve().is_relative_to(place.resolve()) for place in allowed):
        hint = advice(
            f"if you trust it, allow it with --allow-path {path}",
            "if you trust it, copy it into the game's folder",
        )
        raise Problem("outside-folder", f'"{name}" is outside the game\'s folder', hint)
    if not (path / GAME_FILE).is_file():
        raise Problem("missing-file", f'there is no {GAME_FILE} in "{name}"')
    return path


def _read_layer(folder: Folder, name: str, findings: Findings) -> Layer:
    root = read_versioned(folder, name, Span(folder.shown(name)), findings)
    values = dict(root.values)
    for section in SECTIONS:
        if isinstance(named := root.given(section), Scalar):
            held = read_yaml(folder, named.text, named.span, findings)
            if held is None:
                # Without its vocabulary every card would draw errors that are not its own.
                raise GameError(findings)
            values[section] = held
    return Layer(folder, Mapping(values, root.key_spans, root.span))


def merged(base: Node | None, over: Node | None) -> Node | None:
    """Mappings merge key by key, at any depth. Anything else is replaced."""
    if not (isinstance(base, Mapping) and isinstance(over, Mapping)):
        return base if over is None else over
    values = {
        key: merged(base.values.get(key), over.given(key)) or node
        for key, node in (base.values | over.values).items()
    }
    return Mapping(values, base.key_spans | over.key_spans, over.span)
