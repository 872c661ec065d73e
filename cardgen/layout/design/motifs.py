"""What fills the window of a card with no art: an icon that clearly suits it, or else a sign."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardgen.layout.art.icon_sets import names_in
from cardgen.layout.design.content import CardContent, as_printed
from cardgen.text.english import singular_of

# One set, so that a deck's icons are in one style.
_SET = "game"
_SUITS = {
    "spades": "♠ spade spades pique pik picas",
    "hearts": "♥ heart hearts cœur coeur herz corazones",
    "diamonds": "♦ diamond diamonds carreau karo diamantes",
    "clubs": "♣ club clubs trèfle kreuz tréboles",
}
_SUIT_ICONS = {word: f"{_SET}/{suit}" for suit, words in _SUITS.items() for word in words.split()}
# What follows one of these only describes the thing: a Sword of Fire is a sword.
_AFTER_THE_THING = re.compile(r" (?:of|the|in|on|with|from|for|to|at) .*|[,:(].*")
_COMMON_WORDS = re.compile(r"(?i)\b(?:the|you|your|of|and|to|this|each|draw|gain|deal|cards?)\b")
# Names are sentences beyond so many words.
_LONGEST_NAME = 4
# In English, about one word in four is a common one.
_LEAST_COMMON_SHARE = 0.04
_FEWEST_WORDS_TO_TELL = 8
_MOST_CARDS_READ = 200
_LONGEST_SIGN = 14
_SHARE_WITH_ICONS = 0.3
# The pips in each row, by rank.
_PIPS = ["1", "11", "111", "22", "212", "222", "2122", "21212", "22122", "212212"]


class Motif(NamedTuple):
    """With `pips`, the icon is drawn so many times in each row. `suit` is an icon too.

    A card with neither an icon nor a sign `has_ornament`.
    """

    icon: str = ""
    sign: str = ""
    pips: tuple[int, ...] = ()
    suit: str = ""
    has_ornament: bool = False


class Motifs:
    """`is_ranked` says that the number in the corner is what a card is, and not what it costs."""

    def __init__(self, cards: Sequence[CardContent], is_ranked: bool) -> None:
        texts = (text for card in cards[:_MOST_CARDS_READ] for _, text in card.paragraphs)
        self._is_english, self._is_ranked = _may_be_english(texts), is_ranked
        icons = [self.of(card, False).icon for card in cards[:_MOST_CARDS_READ]]
        self.are_icons = sum(map(bool, icons)) >= _SHARE_WITH_ICONS * len(icons)

    def of(self, card: CardContent, is_bare: bool) -> Motif:
        """A card that `is_bare` has its name or number in large type, and so needs no sign."""
        title, rank = as_printed(card.title), card.corner[1] if self._is_ranked else ""
        suit = next(filter(None, map(_suit_icon, card.kinds)), "")
        names = (title, *card.kinds) if self._is_english and not card.art else ()
        icon = suit if suit and rank else next(filter(None, map(icon_for, names)), suit)
        if is_bare and suit and rank.isdecimal() and 0 < int(rank) <= len(_PIPS):
            return Motif(suit, "", tuple(map(int, _PIPS[int(rank) - 1])), suit)
        if is_bare and rank:
            icon = ""
        if icon or is_bare:
            return Motif(icon, suit=suit)
        words = [kind for kind in map(as_printed, card.kinds[:1]) if 2 < len(kind) <= _LONGEST_SIGN]
        sign = next(filter(None, (rank if suit or not title else "", *words)), "")
        return Motif("", sign, (), suit, has_ornament=not sign)


def _may_be_english(texts: Iterable[str]) -> bool:
    """The icons have English names, and a German Gift is poison."""
    text = " ".join(texts)
    words = len(text.split())
    common = len(_COMMON_WORDS.findall(text))
    return words < _FEWEST_WORDS_TO_TELL or common >= _LEAST_COMMON_SHARE * words


def _suit_icon(suit: str) -> str:
    return _SUIT_ICONS.get(suit.casefold().rstrip("\ufe0e\ufe0f"), "")


@lru_cache(maxsize=4096)
def icon_for(name: str) -> str:
    """Empty unless an icon is named as the whole name is, or as the thing that it names."""
    names = names_in(_SET)
    return next((f"{_SET}/{each}" for each in _icon_names(name.casefold()) if each in names), "")


def _icon_names(name: str) -> Iterator[str]:
    words = re.findall(r"[^\W\d]+", name)
    if not 0 < len(words) <= _LONGEST_NAME:
        return
    yield "-".join(words)
    phrase = re.findall(r"[^\W\d]+", _AFTER_THE_THING.sub("", name.removeprefix("the ")))
    for start in range(len(phrase)):
        thing = "-".join(phrase[start:])
        if len(thing) > 2:
            yield thing
            yield from (singular_of(thing) + part for part in ("", "-head", "-face"))
