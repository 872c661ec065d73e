"""The names, types and tags of a game's cards, which are words of its language too."""

import re
from collections.abc import Iterator

from cardgen.model.game import INSTRUCTIONS, Card, Game
from cardgen.play.language.words import Stems, Vocabulary

_PARTS = re.compile(r"[,;/.]| [-–—] ")
_LONGEST = 40


class Labels:
    """`spellings` has each by its words, as the first card that has it spells it."""

    def __init__(self, game: Game, vocabulary: Vocabulary) -> None:
        self._game, self.vocabulary = game, vocabulary
        self.spellings: dict[Stems, str] = {}
        # Those that are more than one card's name.
        self.sorts: dict[str, None] = {}
        self._of_cards = {card: tuple(self._labels_of(card)) for card in game.cards}

    def _labels_of(self, card: Card) -> Iterator[str]:
        deck = self._game.decks[card.deck]
        unlabelled = "text", "flavor", "id", *INSTRUCTIONS, deck.roles.get("art")
        for name, value in card.fields.items():
            if name not in unlabelled and deck.fields[name].type not in ("icon", "image"):
                for label in _labels_in(value, is_a_name=name == "name"):
                    spelt = self.spellings.setdefault(self.vocabulary.stems(label), label)
                    if name != "name":
                        self.sorts[spelt] = None
                    yield spelt

    def of(self, card: Card) -> tuple[str, ...]:
        return self._of_cards[card]

    def spelling(self, word: str) -> str:
        """As the cards have it, if only its capitals differ."""
        spelt = self.spellings.get(self.vocabulary.stems(word), word)
        return spelt if spelt.casefold() == word.casefold() else word


def _labels_in(value: object, is_a_name: bool) -> Iterator[str]:
    texts = value if isinstance(value, tuple) else (value,)
    for text in texts:
        if isinstance(text, str) and len(text) <= _LONGEST:
            parts = [text] if is_a_name else _PARTS.split(text)
            yield from filter(None, map(str.strip, parts))
