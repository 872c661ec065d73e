"""The numbers that a game's data fixes, and how surely a typed number is about each."""

import json
import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from cardgen.checks.box.mentions import Mention, stem_of, stems_in
from cardgen.expressions import to_text
from cardgen.model.game import Deck, Game

ENOUGH = 2.0
# These are in so many sentences that they say less.
_GENERAL = frozenset(map(stem_of, ("card", "player", "game", "turn", "size", "more", "first")))
_GOES_WITH = {"hand": ("draw", "deal", "card"), "goal": ("point", "win"), "board": ("creatur",)}
# A slip seldom changes a number by more than this factor, or by more than so much.
_FACTOR = 2.5
_STEPS = 3
_FEWEST_IN_A_DECK = 12
_NEAR_A_TOTAL = 1.5


@dataclass(eq=False)
class Quantity(ABC):
    """`what` names it in a message, and `code` prints it in a template."""

    value: float
    what: str
    code: str

    @abstractmethod
    def link(self, mention: Mention) -> float:
        """From 0, for a number that has nothing to do with it. It is about it from ENOUGH."""


@dataclass(eq=False)
class Parameter(Quantity):
    """It is known by its name, its `about`, and the words round it wherever Jinja prints it."""

    name: list[str]
    about: list[str]
    uses: list[Mention] = field(default_factory=list)

    def link(self, mention: Mention) -> float:
        low, high = sorted((mention.value or 0, self.value))
        if high > max(_FACTOR * low, low + _STEPS):
            return 0
        kin = [word for own in self.name for word in _GOES_WITH.get(own, ())]
        described = {*self.name, *self.about, *kin}
        links = [_weight(mention.words & described)] * bool(mention.neighbours & described)
        links += (
            _weight(mention.words & (use.words | described))
            for use in self.uses
            if _stands_alike(mention, use)
        )
        # A parameter that Jinja prints nowhere is likely to be typed somewhere.
        is_named = not self.uses and bool(mention.neighbours & {*self.name, *kin} - _GENERAL)
        counts_it = len(self.name) > 1 or mention.after[:1] == self.name
        is_in_its_line = not self.uses and {*self.name} - _GENERAL <= {
            *stems_in(" ".join(mention.line))
        }
        return max(links, default=0) + 0.5 * is_named * (1 + (is_in_its_line and counts_it))


@dataclass(eq=False)
class Total(Quantity):
    """The cards of a deck or of a type, which go by these `nouns`."""

    nouns: list[list[str]]

    def link(self, mention: Mention) -> float:
        low, high = sorted((mention.value or 0, self.value))
        if high > _FACTOR * low + _STEPS:
            return 0
        line, rest = mention.line
        is_counted = any(mention.after[: len(noun)] == noun for noun in self.nouns)
        if re.fullmatch(r"\s*\|[^|]*\|\s*", line) and rest.lstrip().startswith("|"):
            is_listed = stems_in(re.sub(r"\{.*?\}", "", line)) in self.nouns
        else:
            is_listed = is_counted and bool(re.fullmatch(r"\s*[-*]\s+\**", line))
        if is_listed:
            return ENOUGH + 1
        is_near = low >= _FEWEST_IN_A_DECK and high <= _NEAR_A_TOTAL * low
        return ENOUGH if is_counted and is_near else 0


def _weight(words: set[str]) -> float:
    return sum(0.5 if word in _GENERAL else 1 for word in words)


def _stands_alike(one: Mention, other: Mention) -> bool:
    sides = (one.before[:1], other.before[:1]), (one.after[:1], other.after[:1])
    return any(own and own == others for own, others in sides)


def quantities_of(game: Game, printed: list[Mention]) -> Iterator[Quantity]:
    """`printed` has the places where Jinja prints something."""
    markdown = game.rulebook.markdown if game.rulebook else ""
    for name, value in game.parameters.items():
        if type(value) is int and value:
            word = re.escape(name)
            aliases = re.findall(rf"\{{%-? set (\w+) = [\w.]+\.{word} -?%\}}", markdown)
            reads = re.compile(rf"\{{\{{\s*(?:[\w.]+\.{word}|{'|'.join([word, *aliases])})\s*[|}}]")
            uses = [mention for mention in printed if reads.match(mention.code)]
            code = _member("game.parameters", name)
            about = stems_in(game.parameter_abouts.get(name, ""))
            yield Parameter(value, f"the parameter {name} is", code, stems_in(name), about, uses)
    largest = max(game.decks.values(), key=lambda deck: deck.total, default=None)
    for deck in game.decks.values():
        yield from _totals_of(deck, deck is largest)


def _member(owner: str, name: str) -> str:
    return f"{owner}.{name}" if name.isidentifier() else f"{owner}[{json.dumps(name)}]"


def cards_code(deck: str) -> str:
    return f"{_member('game.decks', deck)}.cards"


def _nouns(*names: str) -> list[list[str]]:
    stems = [own for name in names if (own := stems_in(name)) and own != ["card"]]
    return stems + [[*own, "card"] for own in stems]


def _totals_of(deck: Deck, is_largest: bool) -> Iterator[Total]:
    nouns = _nouns(deck.title, deck.id) + [["card"]] * is_largest
    yield Total(
        deck.total, f"the deck {deck.id} has", f"{_member('game.decks', deck.id)}.total", nouns
    )
    types = Counter(card.fields["type"] for card in deck.copies if card.fields["type"])
    for name, count in types.items():
        chosen = f'selectattr("type", "eq", {json.dumps(str.__str__(name), ensure_ascii=False)})'
        code = f'{cards_code(deck.id)} | {chosen} | sum(attribute="count")'
        yield Total(
            count, f"the cards of the type {to_text(name)} number", code, _nouns(to_text(name))
        )
