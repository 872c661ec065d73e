"""The cards as the rules read them: typed values, and effects from their fields or their words."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cardgen.base.findings import Findings, Problem, Span
from cardgen.expressions.cells import BLANK, Label
from cardgen.model.card_values import field_names, values_of
from cardgen.model.game import IGNORE_CHECKS, Card, Deck, Game
from cardgen.model.results import Rewording, Understanding, Unread
from cardgen.model.vocabulary import Effect, Effects
from cardgen.play.language.declaration import Declaration, Declared
from cardgen.play.phrases.reader import TextReader
from cardgen.source import nodes
from cardgen.source.nodes import as_mapping, locate
from cardgen.source.numbers import EITHER
from cardgen.source.scalars import Ambiguous, parse_number

# What people type in a cell that does not apply.
_NOTHING = frozenset(("", "-", "–", "—", "n/a"))


@dataclass
class Entry:
    card: Card
    values: dict[str, Any]
    effects: list[Effect] = field(default_factory=list)


class Cards:
    """A card whose values cannot be read is left out, and is listed in `unread`."""

    def __init__(self, game: Game, declaration: Declaration, findings: Findings) -> None:
        self._game, self._declared = game, declaration.fields
        self._kinds = game.ruleset.effects if game.ruleset else {}
        # Rules that never resolve a card and have no effects leave its text to the players.
        self._reads_text = bool(self._kinds) or any(
            isinstance(node, nodes.Mapping) and "resolve" in node.values
            for node in nodes.every_node(declaration.tree)
        )
        self._reads = {
            name: declaration.word_lists(as_mapping(own.source.given("reads"), findings))
            for name, own in self._declared.items()
        }
        synonyms = declaration.word_lists(declaration.section("synonyms"))
        self.reader = TextReader(game, synonyms, findings)
        self.entries: list[Entry] = []
        self.unread: list[Unread] = []
        self.rewordings: list[tuple[Card, Rewording]] = []
        self.columns: dict[str, dict[str, str]] = {}
        self._count = 0
        lacking = {deck: self._lacks(deck) for deck in game.decks.values()}
        for deck in (deck for deck, lacks in lacking.items() if not lacks):
            self._read_deck(deck)
        if not self.entries and self.unread:
            first = self.unread[0]
            message = f"the rules can play none of the cards: {first.fault}"
            findings.about(card=first.card.name).error(
                "wrong-type", message, first.card.span_of(first.field)
            )
        if lacking and all(lacking.values()):
            self._refuse(*min(lacking.items(), key=lambda pair: len(pair[1])), findings)

    @property
    def understanding(self) -> Understanding | None:
        if not (self._reads_text or self.unread):
            return None
        flawed = {unread.card for unread in self.unread}
        return Understanding(self._count, self._count - len(flawed), tuple(self.unread))

    def _column(self, own: Declared, deck: Deck) -> str | None:
        """The name by which a condition would read the column."""
        names = field_names(deck, self._game)
        for name in (name for name in (own.name, *own.options["also"]) if name in names):
            values = [
                card.fields[names[name]] for card in deck.cards if _is_filled(card, names[name])
            ]
            # A column such as Faction may have been taken for the type, only to colour the cards.
            is_a_guess = self._game.is_bare and name not in deck.header(names[name]).casefold()
            has_words = own.options["type"] == "text" and self._reads[own.name]
            if (
                any(self._meant(own, value) for value in values)
                if is_a_guess and has_words
                else values
            ):
                return name
        return None

    def _meant(self, own: Declared, value: Any) -> str | None:
        """The value that a cell's words stand for, among those that the field `reads`."""
        words = [str(value).casefold(), *re.findall(r"\w+|\S", str(value).casefold())]
        reads = self._reads[own.name].items()
        ways = {word.casefold(): key for key, others in reads for word in (*others, key)}
        return next((ways[word] for word in words if word in ways), None)

    def _lacks(self, deck: Deck) -> list[str]:
        needed = (
            own
            for own in self._declared.values()
            if own.options["needed"] or not ("default" in own.source.values or _is_effects(own))
        )
        return [own.name for own in needed if not self._column(own, deck)]

    def _refuse(self, deck: Deck, lacks: list[str], findings: Findings) -> None:
        headers = [deck.header(f) for f in deck.fields if any(c.is_given(f) for c in deck.cards)]
        message = f'the rules need the column "{lacks[0]}", and the cards have {", ".join(headers)}'
        others = self._declared[lacks[0]].options["also"]
        hint = "add it, or rename the one that is meant"
        hint += f"; it may also be headed {', '.join(others)}" if others else ""
        span = Span(deck.cards[0].span.file) if deck.cards else deck.source.span
        findings.about(deck=deck.id, field=lacks[0]).error("missing-field", message, span, hint)

    def _read_deck(self, deck: Deck) -> None:
        names = field_names(deck, self._game)
        columns = {name: self._column(own, deck) for name, own in self._declared.items()}
        self.columns[deck.id] = names | {name: names[own] for name, own in columns.items() if own}
        texts = ["text", *(f for f, role in deck.field_roles.items() if role == "text")]
        for each in values_of(deck, self._game):
            card, self._count = each.card, self._count + 1
            values = {k: _plain(v) for k, v in each.exposed.items() if k != IGNORE_CHECKS}
            values = {"deck": deck.id, "labels": self.reader.labels(card)} | values
            entry = Entry(card, values | {"count": card.count})
            try:
                for name, column in columns.items():
                    place = names[column] if column else name
                    value = values[column] if column else None
                    entry.values[name] = self._value(self._declared[name], card, place, value)
            except Problem as problem:
                self.unread.append(Unread(card, place, str(value or ""), fault=problem.message))
                continue
            own = {names[column] for name, column in columns.items() if column}
            self._read_effects(entry, [f for f in dict.fromkeys(texts) if f not in own])
            self.entries.append(entry)

    def _value(self, own: Declared, card: Card, place: str, value: Any) -> Any:
        if _is_effects(own):
            return value if isinstance(value, Effects) else self._from_words(card, place, value)
        if value is None or str(value).strip().casefold() in _NOTHING:
            if "default" not in own.source.values:
                raise Problem("missing-field", f"it has no {own.name}")
            value = own.options["default"] or ""
        elif reads := self._reads[own.name]:
            meant = self._meant(own, value)
            if meant is None and own.options["type"] == "text":
                message = f'its {own.name} is "{value}", and the rules know {", ".join(reads)}'
                raise Problem("unknown-value", message)
            value = value if meant is None else meant
        if own.options["type"] == "text" or isinstance(value, int | float):
            return str(value) if own.options["type"] == "text" else value
        digits = str(value).strip("{}[]$ ") or "0"
        # Had its column settled what it means, it would be a number by now.
        if EITHER.fullmatch(digits):
            raise Problem("wrong-type", f"its {own.name} {Ambiguous(digits).message}")
        try:
            return parse_number(digits)
        except Problem:
            raise Problem("wrong-type", f'its {own.name}, "{value}", is no number') from None

    def _read_effects(self, entry: Entry, texts: list[str]) -> None:
        """Words are read only where a card declares no effects."""
        card, declared = entry.card, False
        for name, value in list(entry.values.items()):
            if isinstance(value, Effects) and name in card.fields and name not in self._declared:
                declared = declared or bool(value)
                entry.values[name] = Effects(self.playable(value, card, name))
                entry.effects += entry.values[name]
        for name in texts if self._reads_text and not declared else ():
            entry.effects += self._from_words(card, name, card.fields[name])

    def playable(self, effects: Effects, card: Card, name: str) -> list[Effect]:
        """One that the rules do not have is played by its words."""
        found: list[Effect] = []
        for effect in effects:
            if all(self.has(each) for each in (effect, *effect.nested)):
                found.append(effect)
            else:
                found += self._from_words(card, name, effect.text or effect.kind)
        return found

    def has(self, effect: Effect) -> bool:
        return self._kinds.get(effect.kind) is self._game.effects[effect.kind]

    def _from_words(self, card: Card, name: str, text: Any) -> Effects:
        if not text or str(text).strip().casefold() in _NOTHING:
            return Effects()
        reading = self.reader.read(card, name, str(text), locate(card.source, name))
        self.unread += reading.unread
        self.rewordings += ((card, rewording) for rewording in reading.rewordings)
        return Effects(reading.effects)

    def column(self, name: str) -> Mapping[Card, Any]:
        """Its filled values."""
        values = ((entry.card, entry.values.get(name)) for entry in self.entries)
        return {card: value for card, value in values if value is not None}

    def choices(self, name: str) -> list[str]:
        return list(self._reads.get(name, ()))

    @property
    def names(self) -> dict[str, None]:
        own = (name for entry in self.entries for name in entry.values)
        return dict.fromkeys(("name", "deck", "count", "labels", *self._declared, *own))


def _is_effects(own: Declared) -> bool:
    return bool(own.options["type"] == "effects")


def _is_filled(card: Card, name: str) -> bool:
    return card.fields[name] not in (None, "")


def _plain(value: Any) -> Any:
    """Numerals and labels are slow to compare, and a label already has its usual spelling."""
    if value is BLANK:
        return None
    if type(value) is Label:
        return str(value)
    return int(value) if isinstance(value, int) and not isinstance(value, bool) else value
