"""What a translation must keep from its original: numbers, icons, values and keywords."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.expressions.filters import listing
from cardgen.model.game import Game
from cardgen.model.keywords import NUMBER, Keyword
from cardgen.model.messages import Message
from cardgen.text.english import NUMBER_WORDS
from cardgen.text.jinja import JINJA

_ICON = re.compile(r"(?<!\{)\{[^{}\s%]+\}")
_NOT_WORDS = re.compile(rf"{JINJA.pattern}|{_ICON.pattern}|\]\([^)\]]*\)|<[^<>]*>|&\w+;", re.DOTALL)
_NUMBER = re.compile(r"((?<!\w)[+−–-])?(\d{1,3}(?:[,. \u00a0\u202f]\d{3})+(?!\d)|\d{1,18})")
# From 2 to 6, which are often written out.
_SPELT_OUT = (
    "zwei drei vier fünf sechs; deux trois quatre cinq six; dos tres cuatro cinco seis; "
    "due tre quattro cinque sei; dois três quatro cinco seis; duas; twee drie vier vijf zes; "
    "dwa trzy cztery pięć sześć; dwie; два три четыре пять шесть; две; 二 三 四 五 六; 两; 兩"
)
_WORDS = (
    NUMBER_WORDS
    | {"twice": 2}
    | {word: number for own in _SPELT_OUT.split("; ") for number, word in enumerate(own.split(), 2)}
)


class Difference(NamedTuple):
    """`what` the translation has, and what the original has in its place."""

    what: str
    has: list[str]
    lacks: list[str]

    @property
    def text(self) -> str:
        has, lacks = (listing([f'"{each}"' for each in own]) for own in (self.has, self.lacks))
        if has and lacks:
            return f"has {has} where the original has {lacks}"
        return f"lacks the {self.what} {lacks}" if lacks else f"adds the {self.what} {has}"


def differences_in(message: Message, original: Game, translated: Game) -> Iterator[Difference]:
    old, new = message.original, message.translation
    found = [_between("icon", *(Counter(_ICON.findall(JINJA.sub("", own))) for own in (new, old)))]
    if message.field not in ("flavor", "name"):
        found += _numbers(old, new), _values(old, new, original)
    if message.field == "text":
        found.append(_keywords(message, original, translated))
    return (own for own in found if own.has or own.lacks)


def _between(what: str, new: Counter[str], old: Counter[str]) -> Difference:
    return Difference(what, list(new - old), list(old - new))


def _numbers_in(text: str) -> list[tuple[str, str]]:
    """Each with its sign."""
    found = _NUMBER.findall(_NOT_WORDS.sub(" ", text))
    return [(sign and "−+"[sign == "+"], str(int(re.sub(r"\D", "", own)))) for sign, own in found]


def _spelt_out_in(text: str) -> set[str]:
    """One is in every text, since languages differ in where they need "a"."""
    words = {*re.findall(r"\w+", text.lower()), *(own for own in text if own > "\u2e80")}
    return {"1", *(str(_WORDS[word]) for word in words & _WORDS.keys())}


def _numbers(old: str, new: str) -> Difference:
    were, are = _numbers_in(old), _numbers_in(new)
    _, has, lacks = _between("", *(Counter(number for _, number in own) for own in (are, were)))
    if not (has or lacks) and sum(bool(s) for s, _ in were) == sum(bool(s) for s, _ in are):
        return _between("number", *(Counter(map("".join, own)) for own in (are, were)))
    odd = (
        [n for n in has if n not in _spelt_out_in(old)],
        [n for n in lacks if n not in _spelt_out_in(new)],
    )
    return Difference("number", *((has, lacks) if any(odd) and has and lacks else odd))


def _values(old: str, new: str, game: Game) -> Difference:
    """Those that Jinja prints."""
    names = {
        NUMBER,
        *game.parameters,
        *(name for kind in game.effects.values() for name in kind.fields),
    }
    were, are = (
        set(re.findall(r"\w+", " ".join(JINJA.findall(own)))) & names for own in (old, new)
    )
    return Difference("value", [], sorted(were - are))


def _keywords(message: Message, original: Game, translated: Game) -> Difference:
    """A translation's keywords are taken to be the game's own, in their order."""
    pairs: dict[Keyword, Keyword] = dict(
        zip(original.keywords.values(), translated.keywords.values(), strict=False)
    )
    were = Counter(own for own, _ in original.keywords.find(message.original, message.card or ""))
    are = Counter(own.name for own, _ in translated.keywords.find(message.translation))
    if len(are) >= len(were) and len(original.keywords) != len(translated.keywords):
        return Difference("keyword", [], [])
    lacks = [own.name for own in were if own not in pairs or not are[pairs[own].name]]
    return Difference("keyword", [], lacks)
