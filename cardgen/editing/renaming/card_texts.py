"""The words on a card, and the names of other cards that it holds."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from cardgen.base.findings import Findings, UsageError
from cardgen.editing.card_edits import CardEdits, locked_fields
from cardgen.editing.renaming.passages import CardValue, Kind, Passage, YamlScalar
from cardgen.editing.renaming.yaml_scalars import scalars_in
from cardgen.editing.yaml_parts import Part
from cardgen.editing.yaml_text import Path as Steps
from cardgen.loading.card_files import YAML_SUFFIXES
from cardgen.loading.values import ValueReader
from cardgen.model.game import ART_FRAMING, IGNORE_CHECKS, Card, Deck, Game
from cardgen.model.roles import BACK
from cardgen.source.nodes import Mapping, Node, Scalar, Sequence, as_mapping
from cardgen.source.records import Field
from cardgen.source.text_file import TextFile

# In a bare file these are text too, but name a file, a colour or the card itself.
_NOT_WORDS = ("id", "art", "color", "count", ART_FRAMING, IGNORE_CHECKS)


class CardTexts:
    """In the game's own YAML a text is changed where it stands, and keeps its lines and quotes."""

    def __init__(self, game: Game, files: dict[Path, bytes], owns: Callable[[Path], bool]) -> None:
        self._game, self._files, self._owns = game, files, owns
        self._scalars: dict[str, dict[tuple[int, int], tuple[YamlScalar, Part]]] = {}

    @cached_property
    def passages(self) -> list[Passage]:
        return [passage for own in self._by_card.values() for passage in own]

    def name_of(self, card: Card) -> Passage | None:
        return next((own for own in self._by_card[card] if own.kind is Kind.OWN_NAME), None)

    def keys_in(self, file: Path, deck: Deck) -> Iterator[Passage]:
        """The keys of a YAML file that are no deeper than the fields of its cards."""
        cards = [card for card in deck.cards if Path(card.source.span.file).resolve() == file]
        nodes = (n for card in cards for n in as_mapping(card.source, Findings()).values.values())
        found = filter(None, (self._scalar_of(node) for node in nodes if isinstance(node, Scalar)))
        depth = max((len(at.steps) + at.is_key for at, _ in found), default=0)
        for at, part in self._scalars_in(str(file)).values():
            if at.is_key and len(at.steps) <= depth:
                path = ("cards", deck.id, part.text)
                yield Passage(Kind.HEADER, part.text, file, part.line, path, "Key", at)

    @cached_property
    def _by_card(self) -> dict[Card, list[Passage]]:
        found: dict[Card, list[Passage]] = {}
        for deck in self._game.decks.values():
            locks = locked_fields(self._game, deck, self._files)
            found |= {card: list(self._of(card, deck, locks.get(card, {}))) for card in deck.cards}
        return found

    def _of(self, card: Card, deck: Deck, locks: dict[str, str]) -> Iterator[Passage]:
        edits = CardEdits(self._game, deck, card)
        home, line = edits.file.resolve(), card.source.span.line
        for kind, node, value in _texts_of(card, deck, self._game):
            path, label = (
                ("cards", deck.id, value.field),
                f"{card.name} › {deck.header(value.field)}",
            )
            locked, scalar = edits.objection or locks.get(value.field, ""), self._scalar_of(node)
            if kind is Kind.OWN_NAME and not card.fields["id"] and self._is_the_bases(card):
                locked, scalar = "A base game's card with no id keeps its name.", None
            if scalar and not self._game.reading.language:
                file = Path(node.span.file).resolve()
                yield Passage(kind, node.text, file, scalar[1].line, path, label, scalar[0])
            else:
                yield Passage(kind, node.text, home, line, path, label, value, locked)

    def _is_the_bases(self, card: Card) -> bool:
        nodes = as_mapping(card.source, Findings()).values.values()
        files = {node.span.file for node in nodes}
        return not all(self._owns(Path(file).resolve()) for file in files)

    def _scalar_of(self, node: Scalar) -> tuple[YamlScalar, Part] | None:
        found = self._scalars_in(node.span.file).get((node.span.line, node.span.column))
        return found if found and found[1].text == node.text else None

    def _scalars_in(self, name: str) -> dict[tuple[int, int], tuple[YamlScalar, Part]]:
        """By line and column."""
        if name not in self._scalars:
            file, scalars = Path(name).resolve(), []
            if file.suffix.lower() in YAML_SUFFIXES and self._owns(file):
                with suppress(UsageError):
                    scalars = list(scalars_in(TextFile.of(self._files[file]).text))
            self._scalars[name] = {(part.line, part.column): (at, part) for at, part in scalars}
        return self._scalars[name]


def _texts_of(card: Card, deck: Deck, game: Game) -> Iterator[tuple[Kind, Scalar, CardValue]]:
    for name, node in as_mapping(card.source, Findings()).values.items():
        role = deck.field_roles.get(name, name).removeprefix(BACK)
        if name not in deck.fields or not card.is_given(name):
            continue
        if role in _NOT_WORDS and deck.fields[name].type != "card":
            continue
        for kind, scalar, steps in _within(node, deck.fields[name], game, ()):
            yield Kind.OWN_NAME if name == "name" else kind, scalar, CardValue(card, name, steps)


def _within(
    node: Node, spec: Field, game: Game, steps: Steps
) -> Iterator[tuple[Kind, Scalar, Steps]]:
    if spec.many and isinstance(node, Scalar) and node.is_cell:
        node = Sequence(ValueReader().items_in(node, spec, Findings()), node.span)
    if isinstance(node, Sequence):
        for index, item in enumerate(node.items):
            yield from _within(item, spec, game, (*steps, index))
    elif isinstance(node, Mapping):
        for name, given in node.values.items():
            if spec.type == "effect" and name in game.effects:
                yield from _arguments(given, name, game, (*steps, name))
    elif spec.type == "card" and not node.is_blank:
        yield Kind.CARD, node, steps
    elif (spec.type == "text" or spec.type in game.terms) and not node.is_blank:
        yield Kind.WORDS if spec.type == "text" and not spec.choices else Kind.CHOICE, node, steps


def _arguments(
    given: Node, effect: str, game: Game, steps: Steps
) -> Iterator[tuple[Kind, Scalar, Steps]]:
    fields = game.effects[effect].fields
    if isinstance(given, Mapping):
        for name, node in given.values.items():
            if name in fields:
                yield from _within(node, fields[name], game, (*steps, name))
    elif fields:
        yield from _within(given, next(iter(fields.values())), game, steps)
