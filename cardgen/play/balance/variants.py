"""The numbers of a card that may be tuned, and the game with one of them changed."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from cardgen.model.game import Card, Game
from cardgen.model.vocabulary import EffectKind, Effects
from cardgen.play.language.program import Program

_DIGITS = re.compile(r"(?<![\w.])\d+(?![\w.]\d)")
_PARTS = re.compile(r"\**\+\d[^,.\n]*[,.]?\s*|[^.\n]+\.?\s*")


class Dial(NamedTuple):
    """A number in a field, or `at` a stretch of its text. `worth` is 1 if more of it is better."""

    field: str
    number: int
    worth: int
    at: tuple[int, int] | None = None

    def turned(self, card: Card, by: int) -> int | str:
        if not self.at:
            return self.number + by
        text, number = str(card.fields[self.field]), self.number + by
        if not number:
            return _without(text, self.at[0])
        rest = text[self.at[1] :]
        if 1 in (number, self.number):
            rest = re.sub(
                r"(?i)^(\**\s(?:card|coin|action|buy|point))s?\b", r"\1" + "s" * (number != 1), rest
            )
        return f"{text[: self.at[0]]}{number}{rest}"


def _without(text: str, at: int) -> str:
    """Nobody prints "Gain 0 points", so the sentence goes, or the item of a list of bonuses."""
    part = next(found for found in _PARTS.finditer(text) if found.start() <= at < found.end())
    return (text[: part.start()] + text[part.end() :]).strip(" ,\n")


def dials_of(card: Card, program: Program, kinds: Mapping[str, EffectKind]) -> Iterator[Dial]:
    """In the order in which the rules list them."""
    face, columns = program.face_of[card], program.columns[card.deck]
    # A number that a card does not have would make it another kind of card, unless it is a cost.
    first = next((name for name, worth in list(program.tunable.items())[:1] if worth < 0), None)
    for name, worth in program.tunable.items():
        value = face.values.get(name)
        if name == "text":
            yield from _in_the_text(card, Effects(face.effects), kinds)
        elif isinstance(value, int) and name in columns and (value or name == first):
            yield Dial(columns[name], value, worth)


def _in_the_text(card: Card, effects: Effects, kinds: Mapping[str, EffectKind]) -> Iterator[Dial]:
    """Those of effects that say their `worth`."""
    for found in _DIGITS.finditer(str(card.fields["text"] or "")):
        own = (effect for effect in effects.walk() if int(found[0]) in effect.fields.values())
        if worth := next((kinds[effect.kind].worth for effect in own), 0):
            yield Dial("text", int(found[0]), worth, found.span())


def with_a_change(game: Game, index: int, field: str, value: int | str) -> Game:
    old = game.cards[index]
    new, deck = replace(old, fields={**old.fields, field: value}), game.decks[old.deck]
    cards = tuple(new if card is old else card for card in deck.cards)
    return replace(game, decks={**game.decks, deck.id: replace(deck, cards=cards)})
