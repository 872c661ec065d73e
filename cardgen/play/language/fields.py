"""The cards as the rules read them: typed values, and effects from their fields or their words."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cardgen.base.budget import budgeted
from cardgen.base.findings import Findings, Problem, Span
from cardgen.expressions import Expression
from cardgen.expressions.cells import BLANK, Label
from cardgen.model.card_values import field_names, values_of
from cardgen.model.game import INSTRUCTIONS, PLAYS_AS, Card, Deck, Game
from cardgen.model.results import Rewording, Understanding, Unread
from cardgen.model.vocabulary import Effect, Effects
from cardgen.play.language.declaration import Declaration, Declared
from cardgen.play.language.paired_columns import Half, halves_of
from cardgen.play.phrases.reader import TextReader
from cardgen.source.nodes import as_mapping, locate
from cardgen.source.numbers import EITHER
from cardgen.source.scalars import Ambiguous, parse_number

# What people type in a cell that does not apply.
_NOTHING = frozenset(("", "-", "–", "—", "n/a"))
_NUMBERS = re.compile(r"[\d\W]*\d[\d\W]*")


@dataclass
class PlayableCard:
    card: Card
    values: dict[str, Any]
    effects: list[Effect] = field(default_factory=list)


class PlayableCards:
    """A card whose values cannot be read is left out, and is listed as unread."""

    def __init__(self, game: Game, declaration: Declaration, findings: Findings) -> None:
        self._game, self._declared = game, declaration.fields
        self._kinds = game.ruleset.effects if game.ruleset else {}
        self._reads = {
            name: declaration.word_lists(as_mapping(own.source.given("reads"), findings))
            for name, own in self._declared.items()
        }
        synonyms = declaration.word_lists(declaration.section("synonyms"))
        self.reader = TextReader(game, synonyms, findings)
        self.playable: list[PlayableCard] = []
        # For every card that has been looked at.
        self._unread: dict[Card, list[Unread]] = {}
        # The fields whose words have been left for now, as the rules have no effects.
        self._texts: list[tuple[Card, str]] = []
        # The columns in which each word has one spelling.
        self._of_labels: set[str] = set()
        self.rewordings: list[tuple[Card, Rewording]] = []
        self.columns: dict[str, dict[str, str]] = {}
        lacking = {deck: self._lacks(deck) for deck in game.decks.values()}
        for deck, lacks in lacking.items():
            if not lacks:
                self._read_deck(deck)
                if missing := self._lacks_for_its_cards(deck, findings):
                    self._refuse(deck, missing, findings)
        if not self.playable and self._unread:
            first = next(iter(self._unread.values()))[0]
            message = f"the rules can play none of the cards: {first.fault}"
            findings.about(card=first.card.name).error(
                "wrong-type", message, first.card.span_of(first.field)
            )
        if lacking and all(lacking.values()):
            self._refuse(*min(lacking.items(), key=lambda pair: len(pair[1])), findings)

    def understanding(self, are_resolved: bool) -> Understanding | None:
        """Rules that have no effects and never resolve a card leave its text to the players."""
        if are_resolved:
            for card, name in self._texts:
                self._from_words(card, name, card.fields[name])
            self._texts.clear()
        unread = tuple(each for own in self._unread.values() for each in own)
        if not (self._kinds or are_resolved or unread):
            return None
        readings = {each.card: str(Effects(each.effects)) for each in self.playable}
        # A card with nothing to read would flatter the count.
        counted = [c for c, own in self._unread.items() if own or readings[c] or _is_overruled(c)]
        understood = sum(not self._unread[card] for card in counted)
        return Understanding(len(counted), understood, unread, readings)

    def _column(self, own: Declared, deck: Deck) -> str | None:
        """The name by which a condition would read the column."""
        names = field_names(deck, self._game)
        for name in (own.name, *own.options["also"]):
            if name in names and self._can_serve(own, deck, name, names[name]):
                return name
        return None

    def _can_serve(self, own: Declared, deck: Deck, name: str, column: str) -> bool:
        values = [card.fields[column] for card in deck.cards if _is_filled(card, column)]
        # A column such as Faction may have been taken for the type, only to colour the cards.
        is_a_guess = self._game.is_bare and name not in deck.header(column).casefold()
        if is_a_guess and own.options["type"] == "text" and self._reads[own.name]:
            return any(self._meant(own, value) for value in values)
        return bool(values)

    def _meant(self, own: Declared, value: Any) -> str | None:
        """The value that a cell's words stand for, among those that the field `reads`."""
        words = [str(value).casefold(), *re.findall(r"\w+|\S", str(value).casefold())]
        reads = self._reads[own.name].items()
        ways = {word.casefold(): key for key, others in reads for word in (*others, key)}
        return next((ways[word] for word in words if word in ways), None)

    def _half(self, own: Declared, deck: Deck) -> Half | None:
        halves = halves_of(deck)
        return next((halves[n] for n in (own.name, *own.options["also"]) if n in halves), None)

    def _is_missing(self, own: Declared, deck: Deck) -> bool:
        return not (self._column(own, deck) or self._half(own, deck))

    def _lacks(self, deck: Deck) -> list[str]:
        needed = (
            own
            for own in self._declared.values()
            if own.options["needed"] or not ("default" in own.source.values or _is_effects(own))
        )
        return [own.name for own in needed if self._is_missing(own, deck)]

    def _lacks_for_its_cards(self, deck: Deck, findings: Findings) -> list[str]:
        cards = [each.values for each in self.playable if each.card.deck == deck.id]
        return [
            own.name
            for own in self._declared.values()
            if own.options["needed_if"] and self._is_missing(own, deck)
            if _is_needed_by(cards, own, findings)
        ]

    def _refuse(self, deck: Deck, lacks: list[str], findings: Findings) -> None:
        given = [field for field in deck.fields if any(c.is_given(field) for c in deck.cards)]
        headers = ", ".join(map(deck.header, given))
        message = f'the rules need the column "{lacks[0]}", and the cards have {headers}'
        names = field_names(deck, self._game)
        used = {names.get(self._column(own, deck) or "") for own in self._declared.values()}
        spare = [f for f in given if f not in (*used, "count", "id") and _has_numbers(deck, f)]
        hint = "add it, or rename the one that is meant"
        if spare and self._declared[lacks[0]].options["type"] == "number":
            unused = ", ".join(map(deck.header, spare))
            message += f"; these have numbers that the rules do not use: {unused}"
        if others := self._declared[lacks[0]].options["also"]:
            hint += f"; it may also be headed {', '.join(others)}"
        span = Span(deck.cards[0].span.file) if deck.cards else deck.source.span
        findings.about(deck=deck.id, field=lacks[0]).error("missing-field", message, span, hint)

    def _read_deck(self, deck: Deck) -> None:
        names = field_names(deck, self._game)
        columns = {name: self._column(own, deck) for name, own in self._declared.items()}
        self.columns[deck.id] = names | {name: names[own] for name, own in columns.items() if own}
        texts = ["text", *(f for f, role in deck.field_roles.items() if role == "text")]
        halves = {name: self._half(own, deck) for name, own in self._declared.items()}
        for each in values_of(deck, self._game):
            card = each.card
            self._unread[card] = []
            self._of_labels.update(k for k, value in each.exposed.items() if type(value) is Label)
            values = {k: _plain(v) for k, v in each.exposed.items() if k not in INSTRUCTIONS}
            values = {"deck": deck.id, "labels": self.reader.labels(card)} | values
            entry = PlayableCard(card, values | {"count": card.count})
            try:
                for name, column in columns.items():
                    place = names[column] if column else name
                    value = values[column] if column else None
                    if not column and (half := halves[name]):
                        place, value = half.field, half.of(card)
                    entry.values[name] = self._value(self._declared[name], card, place, value)
            except Problem as problem:
                unread = Unread(card, place, str(value or ""), fault=problem.message)
                self._unread[card].append(unread)
                continue
            own = {names[column] for name, column in columns.items() if column}
            self._read_effects(entry, [f for f in dict.fromkeys(texts) if f not in own])
            self.playable.append(entry)
        self._of_labels.update(name for name, own in columns.items() if own in self._of_labels)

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

    def _read_effects(self, entry: PlayableCard, texts: list[str]) -> None:
        """Words are read only where a card declares no effects. `plays_as` overrules both."""
        card, declared = entry.card, False
        is_overruled = _is_overruled(card)
        for name, value in list(entry.values.items()):
            if isinstance(value, Effects) and name in card.fields and name not in self._declared:
                value = Effects() if is_overruled else value
                declared = declared or bool(value)
                entry.values[name] = Effects(self._as_played(value, card, name))
                entry.effects += entry.values[name]
        if declared:
            return
        played = [PLAYS_AS] if is_overruled else texts
        for name in played:
            if self._kinds:
                entry.effects += self._from_words(card, name, card.fields[name])
            else:
                self._texts.append((card, name))

    def _as_played(self, effects: Effects, card: Card, name: str) -> list[Effect]:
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
        self._unread[card] += reading.unread
        if name != PLAYS_AS:
            self.rewordings += ((card, rewording) for rewording in reading.rewordings)
        return Effects(reading.effects)

    def column(self, name: str) -> Mapping[Card, Any]:
        """Its filled values."""
        values = ((entry.card, entry.values.get(name)) for entry in self.playable)
        return {card: value for card, value in values if value is not None}

    def ignores_capitals(self, name: str) -> bool:
        return name in self._of_labels or bool(self._reads.get(name))

    def choices(self, name: str) -> list[str]:
        return list(self._reads.get(name, ()))

    @property
    def names(self) -> dict[str, None]:
        own = (name for entry in self.playable for name in entry.values)
        return dict.fromkeys(("name", "deck", "count", "labels", *self._declared, *own))


def _is_needed_by(cards: list[dict[str, Any]], own: Declared, findings: Findings) -> bool:
    span = locate(own.source, "needed_if")
    try:
        condition = Expression.bare(own.options["needed_if"])
        for values in cards:
            with budgeted(span):
                if condition.evaluate({"card": values}):
                    return True
    except Problem as problem:
        findings.add(problem, span)
    return False


def _has_numbers(deck: Deck, field: str) -> bool:
    cells = [str(card.fields[field]) for card in deck.cards if _is_filled(card, field)]
    return 2 * sum(bool(_NUMBERS.fullmatch(cell)) for cell in cells) > len(cells)


def _is_effects(own: Declared) -> bool:
    return bool(own.options["type"] == "effects")


def _is_overruled(card: Card) -> bool:
    return _is_filled(card, PLAYS_AS)


def _is_filled(card: Card, name: str) -> bool:
    return card.fields[name] not in (None, "")


def _plain(value: Any) -> Any:
    """Numerals and labels are slow to compare, and a label already has its usual spelling."""
    if value is BLANK:
        return None
    if type(value) is Label:
        return str(value)
    return int(value) if isinstance(value, int) and not isinstance(value, bool) else value
