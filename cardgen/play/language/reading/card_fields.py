"""A card's printed fields and keywords: their kinds, and their values in play."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from cardgen.model.game import Game
from cardgen.model.vocabulary import EffectKind
from cardgen.play.language.analysis.constants import Values
from cardgen.play.language.analysis.liveness import CardValues
from cardgen.play.language.building.conversions import kind_of
from cardgen.play.language.declaration import Declaration
from cardgen.play.language.fields import PlayableCards
from cardgen.play.language.playable import PlayableCard, deeds_of
from cardgen.play.language.reading.keywords import Keywords
from cardgen.play.language.tree.kinds import EFFECTS, NUMBER, TEXT, ValueKind, common, list_of

_DECLARED = {"number": NUMBER, "text": TEXT, "effects": EFFECTS}


class CardFields:
    def __init__(
        self,
        game: Game,
        declaration: Declaration,
        cards: PlayableCards,
        effects: Mapping[str, EffectKind],
        verbs: Iterable[str],
        marks: Mapping[str, str],
    ) -> None:
        self._game, self._declared, self._cards = game, declaration.fields, cards
        self._deeds, self._marks = (*effects, *verbs), marks
        self._every = [*cards.playable]
        self.spelling = cards.labels.spelling
        self.keywords = Keywords(game, effects)
        self._keywords = self.keywords.kinds
        columns = cards.names
        # A kit still reads a keyword of its own whose name the game has given to another effect.
        written = declaration.section("effects").values.items()
        self._displaced = [
            name
            for name, node in written
            if "keyword" in getattr(node, "values", ()) and name not in (*self._keywords, *columns)
        ]
        self.names = dict.fromkeys(
            (*columns, *self._keywords, *self._displaced, *marks, "effects", "blank", "does")
        )
        # Without such a column, `card.effects` is all that a card does.
        self.has_effects_column = "effects" in columns
        self._kinds: dict[str, ValueKind] = {}

    def kind(self, name: str) -> ValueKind:
        if name not in self._kinds:
            self._kinds[name] = self._find_kind(name)
        return self._kinds[name]

    def _find_kind(self, name: str) -> ValueKind:
        values = self._cards.column(name).values()
        if name == "effects" and not self.has_effects_column:
            return EFFECTS
        if name == "does" and not values:
            return list_of(ValueKind("text", words=self._deeds))
        if name in ("labels", "blank", *self._displaced, *self._marks):
            return list_of(TEXT) if name == "labels" else NUMBER
        if name in self._declared:
            kind = _DECLARED[self._declared[name].options["type"]]
        else:
            kind = self._keywords.get(name) or common(map(kind_of, values))
        return kind if kind.item or kind in (NUMBER, EFFECTS) else self._kind_of_words(name)

    def _kind_of_words(self, name: str) -> ValueKind:
        """Or of numbers, if it is declared so and is empty."""
        game, values = self._game, self._cards.column(name).values()
        specs = [deck.fields[name] for deck in game.decks.values() if name in deck.fields]
        if not values and any(spec.type in ("integer", "number", "boolean") for spec in specs):
            return NUMBER
        sets_of_terms = sorted({spec.type for spec in specs} & game.terms.keys())
        words = (
            *map(str, values),
            *self._cards.choices(name),
            *(str(choice) for spec in specs for choice in spec.choices),
            *(term for own in sets_of_terms for term in game.terms[own]),
        )
        return ValueKind(
            "text",
            words=tuple(dict.fromkeys(words)),
            named=next(iter(sets_of_terms), ""),
            column=name,
            ignores_capitals=self._cards.ignores_capitals(name),
            note=self._why_text(name),
        )

    def _why_text(self, name: str) -> str:
        column = self._cards.column(name)
        odd = [card for card, value in column.items() if isinstance(value, str)]
        if odd and len(odd) < len(column):
            return f'"{name}" is a text, since {odd[0].name} has "{column[odd[0]]}" for it'
        return ""

    def add_tokens(self, tokens: list[PlayableCard]) -> None:
        self._every += tokens

    def values(self) -> CardValues:
        """For when the cards have their effects."""

        @cache
        def column(name: str) -> Values:
            if self.kind(name) == EFFECTS:
                return None
            found = {self.value(name, card) for card in self._every}
            # A keyword that all cards have must still be seen to be read.
            return None if name in self._keywords and any(found) else found

        deeds = {deed.kind for card in self._every for deed in deeds_of(card.effects)}
        deeds |= {f"ask about {own.reads}" for card in self._every for own in card.assumptions}
        return CardValues(column, self._keywords.keys(), deeds.__contains__)

    def is_a_label(self, word: str) -> bool:
        return any(word in card.values["labels"] for card in self._cards.playable)

    def value(self, name: str, card: PlayableCard) -> Any:
        """An empty cell is 0, or an empty text or list. A keyword is its number, or else true."""
        if name in self._keywords:
            return self.keywords.value(name, card.effects)
        if name in self._marks:
            return any(deed.kind == self._marks[name] for deed in deeds_of(card.effects))
        value, kind = card.values.get(name), self.kind(name)
        if name == "does" and value is None:
            return tuple(deed.kind for deed in deeds_of(card.effects))
        if kind.name == "text":
            return value if isinstance(value, str) else "" if value is None else str(value)
        return (0 if kind == NUMBER else ()) if value is None else value
