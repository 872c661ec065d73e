"""A change to many places, as the new bytes of their files."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardgen.base.changes import Change
from cardgen.editing.card_edits import CardEdits, values_of
from cardgen.editing.renaming.passages import (
    CardValue,
    Column,
    Kind,
    Passage,
    Place,
    PoString,
    YamlScalar,
    YamlStep,
)
from cardgen.editing.renaming.po_text import with_strings
from cardgen.editing.renaming.sources import Sources
from cardgen.editing.renaming.translations import followed
from cardgen.editing.renaming.yaml_scalars import edited, rewritten
from cardgen.editing.yaml_text import YamlText
from cardgen.layout.rulebook.anchors import anchors_in
from cardgen.model.game import Card
from cardgen.source.text_file import TextFile, Value

Edits = dict[Passage, list[Place]]


@dataclass
class Plan:
    """`names` are the old and the new one, if it is a rename. `notes` are for the person."""

    sources: Sources
    label: str
    places: list[Place]
    notes: list[str] = field(default_factory=list)
    names: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        self.places = _in_order(self.places)

    @property
    def ticked(self) -> list[int]:
        """The numbers of the places that are changed unless the person says otherwise."""
        return [n for n, place in enumerate(self.places) if place.choice and not place.locked]

    def changes(self, ticked: Iterable[int]) -> list[Change]:
        """Of the places that may be left out, only those with these numbers are changed."""
        chosen, by_file = set(ticked), defaultdict[Path, Edits](dict)
        for number, place in enumerate(self.places):
            if not place.locked and (place.choice is None or number in chosen):
                by_file[place.passage.file].setdefault(place.passage, []).append(place)
        before = self.sources.files
        after = {
            file: self._written(before.get(file, b""), edits) for file, edits in by_file.items()
        }
        if self.names:
            texts = {p.text: edited(p.text, own) for e in by_file.values() for p, own in e.items()}
            after |= followed(self.sources, after, texts)
        return [
            Change(f, before.get(f), data) for f, data in after.items() if data != before.get(f)
        ]

    def _written(self, data: bytes, edits: Edits) -> bytes:
        """Cards are found by their lines, so they come first."""
        data, game = self._with_cards(data, edits), self.sources.game
        for passage, places in edits.items():
            if isinstance(column := passage.address, Column):
                own = CardEdits(game, game.decks[column.card.deck], column.card)
                data = own.renamed_column(data, column.field, edited(passage.text, places))
        rest = {p: own for p, own in edits.items() if not isinstance(p.address, CardValue | Column)}
        if not rest:
            return data
        file = TextFile.of(data)
        return file.encoded(_text_with(file.text, rest))

    def _with_cards(self, data: bytes, edits: Edits) -> bytes:
        game, cards = self.sources.game, defaultdict[Card, dict[str, Value]](dict)
        for passage, places in edits.items():
            if isinstance(passage.address, CardValue):
                card, name, steps = passage.address
                holder: Any = cards[card]
                holder.setdefault(name, values_of(card, game.decks[card.deck])[name])
                *way, last = name, *steps
                for step in way:
                    holder = holder[step]
                holder[last] = edited(passage.text, places) or None
        for card in sorted(cards, key=self._position, reverse=True):
            data = CardEdits(game, game.decks[card.deck], card).changed(data, cards[card])
        return data

    def _position(self, card: Card) -> tuple[int, int]:
        """A change to a base game's card adds lines, and so is made last."""
        span = card.source.span
        return (span.line, span.column) if self.sources.owns(Path(span.file).resolve()) else (0, 0)


def _in_order(places: Sequence[Place]) -> list[Place]:
    """File by file, from the top. Of two that overlap, the one that was found first is kept."""
    kept = defaultdict[Passage, list[Place]](list)
    for place in places:
        others = kept[place.passage]
        is_apart = all(place.start >= each.end or place.end <= each.start for each in others)
        if is_apart and place.new != place.old:
            others.append(place)
    files = {file: n for n, file in enumerate(dict.fromkeys(p.file for p in kept))}
    ordered = (place for own in kept.values() for place in sorted(own, key=lambda p: p.start))
    return sorted(ordered, key=lambda place: (files[place.passage.file], place.line))


def _text_with(text: str, edits: Edits) -> str:
    scalars, strings, steps = {}, {}, []
    for passage, places in edits.items():
        address = passage.address
        if isinstance(address, YamlScalar):
            scalars[address] = places
        elif isinstance(address, PoString):
            strings[address] = edited(passage.text, places)
        elif isinstance(address, YamlStep):
            steps.append(address)
        elif passage.kind is Kind.MARKDOWN:
            return _relinked(text, edited(text, places))
        else:
            return edited(text, places)
    text = rewritten(text, scalars) if scalars else with_strings(text, strings)
    for step in steps:
        step.take(settings := YamlText(text))
        text = settings.text
    return text


def _relinked(before: str, after: str) -> str:
    """Links follow the headings whose words have changed."""
    old, new = anchors_in(before), anchors_in(after)
    moved = dict(zip(old, new, strict=True)) if len(old) == len(new) else {}
    return re.sub(r"(?<=\]\(#)[^)\s]+", lambda link: moved.get(link[0], link[0]), after)
