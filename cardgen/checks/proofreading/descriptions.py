"""Which name a card's description fits."""

from collections.abc import Collection, Mapping
from functools import cached_property
from math import log

from cardgen.checks.proofreading.glossary import Entry, Glossary, key_of, stem, words_in
from cardgen.model.game import Card

# Shorter words, such as "the", tell nothing.
_SHORTEST_WORD = 4
# A word scores 1, and up to 3 more if fewer than so many terms have it.
_MANY_TERMS = 20
# A name fits a description if its words score more than this.
_ENOUGH = 3

# For each deck, the types of card that each of the glossary's categories may have.
DeckTypes = Mapping[str, Mapping[str, Collection[str]]]


class Describer:
    def __init__(self, glossary: Glossary, cards: list[Card], types: DeckTypes) -> None:
        self._glossary = glossary
        self._cards = cards
        self._types = types

    @cached_property
    def _by_stem(self) -> dict[str, list[Entry]]:
        found: dict[str, list[Entry]] = {}
        for entry in dict.fromkeys(
            e for entries in self._glossary.entries.values() for e in entries
        ):
            for word in sorted(self._telling(entry)):
                found.setdefault(word, []).append(entry)
        return found

    @cached_property
    def _taken(self) -> set[Entry]:
        return {e for card in self._cards for e in self._glossary.entries_for(card.name)}

    @staticmethod
    def _telling(entry: Entry) -> set[str]:
        return entry.key_words | _stems_of_a_name(entry.name)

    @staticmethod
    def _stems(card: Card) -> set[str]:
        return set(
            map(stem, words_in(f"{card.fields['flavor'] or ''} {card.fields['text'] or ''}"))
        )

    def fit(self, card: Card) -> int:
        """How many of the words that tell of its name are in its description."""
        key_words = _stems_of_a_name(card.name)
        for entry in self._glossary.entries_for(card.name):
            key_words |= entry.key_words
        return len(key_words & self._stems(card))

    def better_name(self, card: Card) -> tuple[str, int] | None:
        """The unused term that its description fits best, and how many key words say so."""
        mapping = self._types.get(card.deck, {})
        fitting = {c for c, types in mapping.items() if card.fields["type"] in types}
        scores: dict[Entry, list[float]] = {}
        for word in sorted(self._stems(card)):
            entries = self._by_stem.get(word, [])
            for entry in entries:
                if entry not in self._taken and (not fitting or fitting & entry.categories):
                    # A word that tells of few terms says more.
                    scores.setdefault(entry, []).append(1 + log(1 + _MANY_TERMS / len(entries)))
        lead = key_of(card.name).partition(" ")[0]
        best = max(
            scores,
            key=lambda e: sum(scores[e]) + key_of(e.name).startswith(f"{lead} "),
            default=None,
        )
        return (best.name, len(scores[best])) if best and sum(scores[best]) > _ENOUGH else None


def _stems_of_a_name(name: str) -> set[str]:
    return {stem(word) for word in words_in(name) if len(word) >= _SHORTEST_WORD}
