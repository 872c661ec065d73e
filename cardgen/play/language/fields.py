"""The cards as the rules read them: their values, typed and found in their columns."""

import re
from collections.abc import Mapping
from typing import Any

from cardgen.base.budget import budgeted
from cardgen.base.findings import Findings, Problem, Span
from cardgen.expressions import Expression
from cardgen.expressions.cells import BLANK, Label
from cardgen.model.card_values import field_names, values_of
from cardgen.model.game import INSTRUCTIONS, Card, Deck, Game
from cardgen.model.playtests import Unread
from cardgen.play.language.declaration import Declaration, Declared
from cardgen.play.language.labels import Labels
from cardgen.play.language.paired_columns import Half, halves_of
from cardgen.play.language.playable import PlayableCard
from cardgen.play.language.words import Vocabulary
from cardgen.source.nodes import as_mapping, locate
from cardgen.source.numbers import EITHER
from cardgen.source.scalars import Ambiguous, parse_number

# What people type in a cell that does not apply.
NOTHING_TYPED = frozenset(("", "-", "–", "—", "n/a"))
_NUMBERS = re.compile(r"[\d\W]*\d[\d\W]*")


class PlayableCards:
    """A card whose values cannot be read is left out, and is listed in `left_out`."""

    def __init__(self, game: Game, declaration: Declaration, findings: Findings) -> None:
        self._game, self._declared = game, declaration.fields
        self._reads = {
            name: declaration.word_lists(as_mapping(own.source.given("reads"), findings))
            for name, own in self._declared.items()
        }
        synonyms = declaration.word_lists(declaration.section("synonyms"))
        self.labels = Labels(game, Vocabulary(synonyms))
        self.playable: list[PlayableCard] = []
        self.left_out: list[Unread] = []
        # By deck, the fields that hold its cards' text.
        self.texts: dict[str, list[str]] = {}
        # The columns in which each word has one spelling.
        self._of_labels: set[str] = set()
        self.columns: dict[str, dict[str, str]] = {}
        lacking = {deck: self._lacks(deck) for deck in game.decks.values()}
        for deck, lacks in lacking.items():
            if not lacks:
                self._read_deck(deck)
                if missing := self._lacks_for_its_cards(deck, findings):
                    self._refuse(deck, missing, findings)
        if not self.playable and self.left_out:
            first = self.left_out[0]
            message = f"the ruleset can play none of the cards: {first.fault}"
            findings.about(card=first.card.name).error(
                "wrong-type", message, first.card.span_of(first.field)
            )
        if lacking and all(lacking.values()):
            self._refuse(*min(lacking.items(), key=lambda pair: len(pair[1])), findings)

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
            if own.options["needed"] or not ("default" in own.source.values or is_of_effects(own))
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
        message = f'the ruleset needs the column "{lacks[0]}", and the cards have {headers}'
        names = field_names(deck, self._game)
        used = {names.get(self._column(own, deck) or "") for own in self._declared.values()}
        spare = [f for f in given if f not in (*used, "count", "id") and _has_numbers(deck, f)]
        hint = "add it, or rename the one that is meant"
        if spare and self._declared[lacks[0]].options["type"] == "number":
            unused = ", ".join(map(deck.header, spare))
            message += f"; these have numbers that the ruleset does not use: {unused}"
        if others := self._declared[lacks[0]].options["also"]:
            hint += f"; it may also be headed {', '.join(others)}"
        span = Span(deck.cards[0].span.file) if deck.cards else deck.source.span
        findings.about(deck=deck.id, field=lacks[0]).error("missing-field", message, span, hint)

    def _read_deck(self, deck: Deck) -> None:
        names = field_names(deck, self._game)
        columns = {name: self._column(own, deck) for name, own in self._declared.items()}
        self.columns[deck.id] = names | {name: names[own] for name, own in columns.items() if own}
        texts = ["text", *(f for f, role in deck.field_roles.items() if role == "text")]
        own = {names[column] for column in columns.values() if column}
        self.texts[deck.id] = [name for name in dict.fromkeys(texts) if name not in own]
        halves = {name: self._half(own, deck) for name, own in self._declared.items()}
        for each in values_of(deck, self._game):
            card = each.card
            self._of_labels.update(k for k, value in each.exposed.items() if type(value) is Label)
            values = {k: _plain(v) for k, v in each.exposed.items() if k not in INSTRUCTIONS}
            values = {"deck": deck.id, "labels": self.labels.of(card)} | values
            entry = PlayableCard(card, values | {"count": card.count}, self._game.card_ids[card])
            try:
                for name, column in columns.items():
                    place = names[column] if column else name
                    value = values[column] if column else None
                    if not column and (half := halves[name]):
                        place, value = half.field, half.of(card)
                    entry.values[name] = self._value(self._declared[name], value)
            except Problem as problem:
                self.left_out.append(Unread(card, place, str(value or ""), fault=problem.message))
                continue
            self.playable.append(entry)
        self._of_labels.update(name for name, own in columns.items() if own in self._of_labels)

    def _value(self, own: Declared, value: Any) -> Any:
        if is_of_effects(own):
            # Words are read later, once the rules are known.
            return value
        if value is None or str(value).strip().casefold() in NOTHING_TYPED:
            if "default" not in own.source.values:
                raise Problem("missing-field", f"it has no {own.name}")
            value = own.options["default"] or ""
        elif reads := self._reads[own.name]:
            meant = self._meant(own, value)
            if meant is None and own.options["type"] == "text":
                message = f'its {own.name} is "{value}", and the ruleset knows {", ".join(reads)}'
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


def is_of_effects(own: Declared) -> bool:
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
