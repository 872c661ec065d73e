from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.base.findings import Finding
from cardgen.checks.peers import SILENCE, Peers, amount_in, by_type, whole_decks
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.loading.roles import words_of
from cardgen.model.game import Card, Game
from cardgen.model.vocabulary import Effect, Effects
from cardgen.text.card_text import printed

_FEWEST_PEERS = 6
_FEWEST_OF_ONE_SIGN = 4
# In a large deck, so many cards may be at odds with the rest, and each is still reported.
_CARDS_FOR_AN_ODD_ONE = 25
_COSTS = frozenset(("cost", "price"))


class _Part(NamedTuple):
    """One effect of a card. Its `good` is below 0 for harm. What is nested may never happen."""

    card: Card
    field: str
    effect: Effect
    good: float


@rule("odd-effect", "meaning")
def check(subject: Subject) -> Iterator[Finding]:
    """An effect harms where those on similar cards help, or helps where they harm.

    Example: every drug has `pressure: -1` but one, which has lost its minus sign.

    A card is compared with the rest of its deck, and with the cards of its type. To say which way
    an effect goes, give it `worth: good` or `worth: bad`. An effect with "cost" or "price" in its
    name counts as bad. For any other effect, only the signs of its numbers are compared.
    """
    game, told = subject.game, set[Card]()
    parts = {card: [*_parts_of(card, game)] for card in subject.cards if game.effects}
    for peers in (*whole_decks(game), *by_type(game)) if parts else ():
        own = [part for card in peers.cards for part in parts[card]]
        for part, message in (*_in_a_field(own, peers), *_in_all(own, peers), *_signs(own, peers)):
            if part.card not in told:
                told.add(part.card)
                said = f'"{printed(part.effect.text)}" {message}'
                hint = f"mend the effect or its sign; {SILENCE}"
                yield subject.about(part.card, part.field, said, hint, span=part.effect.span)


def _parts_of(card: Card, game: Game) -> Iterator[_Part]:
    def within(field: str, effects: Effects, share: float) -> Iterator[_Part]:
        for effect in effects:
            worth = game.effects[effect.kind].worth or -(
                not _COSTS.isdisjoint(words_of(effect.kind))
            )
            amounts = (amount_in(value) for value in effect.fields.values())
            yield _Part(card, field, effect, share * worth * next(filter(None, amounts), 1))
            for value in effect.fields.values():
                if isinstance(value, Effects):
                    yield from within(field, value, share / 2)

    for field, value in card.fields.items():
        if isinstance(value, Effects):
            yield from within(field, value, 1)


def _odd_ones(goods: dict[Card, list[float]], fewest: int) -> Iterator[tuple[Card, int, int]]:
    """Each card with a figure of the sign that the rest never have: that sign, and their number."""
    for sign in (-1, 1):
        odd = [card for card, own in goods.items() if any(sign * each > 0 for each in own)]
        rest = len(goods) - len(odd)
        if rest >= fewest and len(odd) <= max(rest // _CARDS_FOR_AN_ODD_ONE, 1):
            yield from ((card, sign, rest) for card in odd)


def _contrast(sign: int) -> tuple[str, str]:
    return ("helps", "harm") if sign > 0 else ("harms", "help")


def _in_a_field(parts: list[_Part], peers: Peers) -> Iterator[tuple[_Part, str]]:
    for field in dict.fromkeys(part.field for part in parts):
        own = [part for part in parts if part.field == field and part.good]
        goods = defaultdict[Card, list[float]](list)
        for part in own:
            goods[part.card].append(part.good)
        for card, sign, rest in _odd_ones(goods, _FEWEST_PEERS):
            # A side effect is usual enough, if it is the lesser part.
            if sign * sum(goods[card]) >= 0:
                does, do = _contrast(sign)
                where = f"in {peers.deck.header(field)}, {peers.others(rest)} only {do}"
                yield _worst(own, card, sign), f"{does}, but {where}"


def _in_all(parts: list[_Part], peers: Peers) -> Iterator[tuple[_Part, str]]:
    totals = defaultdict[Card, float](float)
    for part in parts:
        if part.good:
            totals[part.card] += part.good
    goods = {card: [total] for card, total in totals.items()}
    for card, sign, rest in _odd_ones(goods, _FEWEST_PEERS):
        does, do = _contrast(sign)
        message = f"{does}, and so on the whole does this card, but {peers.others(rest)} {do}"
        yield _worst(parts, card, sign), message


def _worst(parts: list[_Part], card: Card, sign: int) -> _Part:
    return max((part for part in parts if part.card is card), key=lambda part: sign * part.good)


def _signs(parts: list[_Part], peers: Peers) -> Iterator[tuple[_Part, str]]:
    numbers = defaultdict[tuple[str, str], dict[Card, list[float]]](dict)
    for part in (part for part in parts if not part.good):
        for name, value in part.effect.fields.items():
            if type(value) in (int, float) and value and peers.type:
                numbers[part.effect.kind, name].setdefault(part.card, []).append(value)
    for (kind, name), own in numbers.items():
        for card, sign, rest in _odd_ones(own, _FEWEST_OF_ONE_SIGN):
            part = next(p for p in parts if p.card is card and p.effect.kind == kind)
            side = "below" if sign > 0 else "above"
            yield (
                part,
                f"has {name} {part.effect.fields[name]}, which is {side} 0 on {peers.others(rest)}",
            )
