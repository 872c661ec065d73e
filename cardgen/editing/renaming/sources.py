"""Every text of a game that could name something, from all of its files."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from cardgen.base.findings import Findings, GameError, Problem, UsageError
from cardgen.editing.renaming.card_texts import CardTexts
from cardgen.editing.renaming.kinds import kind_of_key, kind_of_value
from cardgen.editing.renaming.passages import Kind, Passage, PoString, YamlScalar
from cardgen.editing.renaming.po_text import entries_in
from cardgen.editing.renaming.yaml_scalars import scalars_in
from cardgen.editing.yaml_parts import data_in
from cardgen.layout.faces import SIDES, Faces
from cardgen.loading.discovery import GAME_FILE
from cardgen.loading.game import PO_FOLDER
from cardgen.loading.layers import SECTIONS
from cardgen.model.game import Game
from cardgen.model.messages import RULEBOOK
from cardgen.source.folder import Folder, decode, on_disk, reading_from
from cardgen.source.nodes import every_node
from cardgen.source.text_file import TextFile

GamePath = tuple[str, ...]

_DEEPEST_EXPANSION = 3


class Sources:
    """`files` has the bytes that the game was read from, and gains those that are read here."""

    def __init__(self, game: Game, files: Mapping[Path, bytes]) -> None:
        self.game, self.files = game, dict(files)
        self.home = game.folder.path.resolve()
        self.game_file = Path(game.source.span.file).resolve()
        # For each of the game's own YAML files, the path of what it holds.
        self.sections: dict[Path, GamePath] = {}
        self._seen: set[Path] = set()
        self.cards = CardTexts(game, self.files, self.owns)

    @cached_property
    def passages(self) -> list[Passage]:
        with reading_from(self.files):
            others = [*self._declared(), *self._templates(), *self._borrowed(), *self._beside()]
        # Cards may share a value through an anchor, and may stand in game.yaml.
        found: dict[object, Passage] = {}
        for each in (*self.cards.passages, *others):
            found.setdefault((each.file, each.address), each)
        return list(found.values())

    def naming(self, *words: str) -> Iterator[Passage]:
        """Those that have any of these in them, in any case."""
        # Quotes may be escaped, and lines wrapped.
        parts = (word.casefold().replace("'", " ").split() for word in words)
        folded = [max(own, key=len) for own in parts if own]
        return (p for p in self.passages if any(word in p.text.casefold() for word in folded))

    def owns(self, file: Path) -> bool:
        bases = [base.path.resolve() for base in self.game.folder.bases]
        inner = [base for base in bases if base.is_relative_to(self.home)]
        return file.is_relative_to(self.home) and not any(map(file.is_relative_to, inner))

    def is_the_games(self, file: Path) -> bool:
        """Its own or a base game's, and not one that comes with cardgen."""
        return any(file.is_relative_to(own.path.resolve()) for own in self.game.folder.layers)

    def holder_of(self, *path: str) -> tuple[Path, GamePath]:
        """The game's own file in which this setting belongs, and the steps to it there."""
        sections = self.sections if self.passages else {}
        file = next((file for file, own in sections.items() if own == path[:1] != path), None)
        return (file, path[1:]) if file else (self.game_file, path)

    def _text(self, file: Path) -> tuple[str, str]:
        """With the reason why it cannot be written, if it cannot."""
        data = Folder(file.parent).read_bytes(file.name)
        if not self.owns(file):
            is_a_base = any(file.is_relative_to(b.path.resolve()) for b in self.game.folder.bases)
            whose = "belongs to the base game" if is_a_base else "is not this game's own"
            return decode(data), f"{file.name} {whose}."
        try:
            return TextFile.of(data).text, ""
        except UsageError as error:
            return decode(data), f"{str(error).capitalize()}."

    def _file(self, file: Path, path: GamePath, folder: Folder) -> Iterator[Passage]:
        """With the files that it names, from this `folder`. One that cannot be read has none."""
        try:
            if (file := file.resolve()) in self._seen:
                return
            self._seen.add(file)
            text, locked = self._text(file)
            if path[-1:] == ("rules",):
                yield Passage(Kind.MARKDOWN, text, file, 1, path, "Rulebook", None, locked)
            elif path[:1] == ("lists",) and path[1:]:
                yield Passage(Kind.DECK_LIST, text, file, 1, path, "Deck list", None, locked)
            elif file.suffix == ".po":
                yield from _translations_in(text, file, locked)
            elif file.suffix == ".py":
                reason = "A ruleset in Python is changed by hand."
                yield Passage(Kind.CODE, text, file, 1, path, "Ruleset", None, reason)
            else:
                data_in(text)
                yield from self._yaml(text, file, path, folder, locked)
        except (Problem, GameError, OSError, ValueError):
            return

    def _yaml(
        self, text: str, file: Path, start: GamePath, folder: Folder, locked: str
    ) -> Iterator[Passage]:
        if not locked and folder.path.resolve() == self.home:
            self.sections[file] = start
        for address, part in scalars_in(text):
            path = (*start, *(step for step in address.steps if isinstance(step, str)))
            if not address.is_key and _names_a_file(path, address, part.text):
                if Folder(folder.path).has(part.text):
                    held = path[:1] if path[0] == "ruleset" else path
                    yield from self._file(on_disk(folder.path, part.text), held, folder)
            elif kind := (kind_of_key if address.is_key else kind_of_value)(path):
                label = " › ".join(path[len(start) :][-3:])
                yield Passage(kind, part.text, file, part.line, path, label, address, locked)

    def _declared(self) -> Iterator[Passage]:
        if self.game.is_bare:
            return
        own, *bases = self.game.folder.layers
        yield from self._file(self.game_file, (), own)
        for base in bases:
            yield from self._file(base.path / GAME_FILE, (), base)
        for name in self.game.folder.names(PO_FOLDER, "*.po"):
            file = Path(self.game.folder.shown(f"{PO_FOLDER}/{name}"))
            yield from self._file(file, ("translations", name), own)

    def _templates(self) -> Iterator[Passage]:
        """A sheet's folder may hold other sheets' templates, so it has only those that it uses."""
        game, faces = self.game, Faces(self.game, Findings(), draft=True)
        for card in game.cards:
            for side in SIDES:
                faces.template(game.decks[card.deck], side, card)
        own = [] if game.is_bare else game.folder.names("templates", "*.y*ml")
        names = [game.folder.shown(f"templates/{name}") for name in own]
        for name in (*names, *faces.templates.files_read):
            yield from self._file(Path(name), ("template",), game.folder)

    def _borrowed(self) -> Iterator[Passage]:
        """The rules of a kit."""
        if self.game.ruleset and self.game.ruleset.tree:
            for name in dict.fromkeys(n.span.file for n in every_node(self.game.ruleset.tree)):
                yield from self._file(Path(name), ("ruleset",), Folder(Path(name).parent))

    def _beside(self) -> Iterator[Passage]:
        """The baselines and the expansions that lie in the game's folder."""
        if self.game.is_bare:
            return
        for file in sorted(self.home.glob("*.json")):
            with suppress(Problem, ValueError, TypeError, RecursionError):
                if set(json.loads(self._text(file.resolve())[0])) == {"format", "findings"}:
                    yield from self._file(file, ("baseline",), self.game.folder)
        for depth in range(1, _DEEPEST_EXPANSION + 1):
            for file in sorted(self.home.glob("*/" * depth + GAME_FILE)):
                with suppress(Problem, GameError, ValueError):
                    root = data_in(self._text(file.resolve())[0])
                    base = root.get("extends") if isinstance(root, dict) else None
                    if isinstance(base, str) and (file.parent / base).resolve() == self.home:
                        yield from self._file(file, (), Folder(file.parent))


def _names_a_file(path: GamePath, address: YamlScalar, text: str) -> bool:
    match path:
        case ("rules" | "ruleset",) | ("ruleset", "extends") | ("check", "house_rules"):
            return True
        case ("translations", _) | ("translations", _, "rules"):
            return True
        case ("lists", _):
            return isinstance(address.steps[-1], str) and "\n" not in text
    return len(path) == 1 and path[0] in SECTIONS


def _translations_in(text: str, file: Path, locked: str) -> Iterator[Passage]:
    """Their originals are not here, since those follow the game's own texts."""
    line, counted = 1, 0
    for context, _, (words, address) in entries_in(text):
        line, counted = line + text.count("\n", counted, address.start), address.start
        kind = Kind.MARKDOWN if context.text == RULEBOOK else Kind.SETTING
        path = ("translations", file.stem, "rules")
        yield Passage(kind, words, file, line, path, context.text, PoString(*address), locked)
