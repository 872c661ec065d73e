import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import TypeVar

from cardgen.base.findings import Finding
from cardgen.checks.peers import SILENCE, Peers, amount_in, by_type, played_fields, whole_decks
from cardgen.checks.proofreading.passages import Passage
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.model.game import Card
from cardgen.model.vocabulary import Effect, Effects
from cardgen.text.card_text import printed
from cardgen.text.english import singular_of

_FEWEST_IN_A_COLUMN = 7
_FEWEST_ALIKE = 3
_FEWEST_OF_ONE_SIGN = 4
# A number is far out if it is so many times the next, and so much more.
_TIMES = 2.5
_MORE = 5
# Among few numbers, and in text, it must be further.
_TIMES_AMONG_FEW = 3
# For one such as 33, whose key may have been struck twice.
_TIMES_IF_DOUBLED = 1.75
_COUNTED = re.compile(r"(?<![\w.,/-])(?P<sign>[+−])?(?P<number>\d{1,9}) (?P<word>[^\W\d]{2,})")
_NOT_COUNTED = re.compile("and|for|from|more|the|per|times|with|if|or|to|of|in|on|at|is")
Holder = TypeVar("Holder")


@rule("odd-number", "meaning")
def check(subject: Subject) -> Iterator[Finding]:
    """A number is far larger than all the others of its kind, or is the only one below 0.

    Example: a creature has an attack of 33, and no other has more than 7.

    A number is compared with its column, with the same effect on other cards, or with the numbers
    before the same word in other card text. "Far" is about two and a half times the next largest,
    and at least 5 more. A card that is also the largest by far in another column is taken to be
    meant.
    """
    for peers in whole_decks(subject.game):
        yield from _in_columns(peers, subject)
    groups = (*whole_decks(subject.game), *by_type(subject.game))
    yield from {own.span: own for peers in groups for own in _flipped(peers, subject)}.values()
    if not subject.game.has_errors:
        yield from _in_effects(subject)
        yield from _in_text(subject)


def _far_out(
    numbers: Sequence[tuple[float, Holder]], fewest: int
) -> tuple[float, Holder, float] | None:
    """The greatest, its holder and the next, if it is far from that and the rest are close."""
    if len(numbers) <= fewest:
        return None
    (top, holder), (second, _), *rest = sorted(numbers, key=lambda own: -abs(own[0]))
    times = _TIMES if len(numbers) > _FEWEST_IN_A_COLUMN else _TIMES_AMONG_FEW
    if abs(top) % 11 == 0 and abs(top) // 11 <= min(abs(second), 9):
        times = _TIMES_IF_DOUBLED
    is_far = abs(top) >= max(times * abs(second), abs(second) + _MORE)
    # Money and the like go up by leaps.
    is_by_leaps = abs(second) >= max(2 * abs(rest[0][0]), abs(rest[0][0]) + _MORE)
    return (top, holder, second) if is_far and second and not is_by_leaps else None


def _in_columns(peers: Peers, subject: Subject) -> Iterator[Finding]:
    columns = {
        name: [(n, card) for card in peers.cards if (n := amount_in(card.fields[name])) is not None]
        for name in played_fields(peers.deck, subject.game)
    }
    found = {name: own for name in columns if (own := _far_out(columns[name], _FEWEST_IN_A_COLUMN))}
    for name, (top, card, second) in found.items():
        if not any(_towers(card, own) for other, own in columns.items() if other != name):
            header = peers.deck.header(name)
            message = f"its {header} is {top:g}, and no other card's is beyond {second:g}"
            yield subject.about(card, name, message, f"check the number; {SILENCE}")


def _towers(card: Card, column: list[tuple[float, Card]]) -> bool:
    own, others = (
        [n for n, other in column if (other is card) == is_own] for is_own in (True, False)
    )
    return bool(own and others) and own[0] > 1.5 * max(others) > 0


def _flipped(peers: Peers, subject: Subject) -> Iterator[Finding]:
    """A card with rules of its own, or with a type of its own, may well be a bad bargain."""
    types = Counter(card.fields["type"] for card in peers.cards)
    for name in played_fields(peers.deck, subject.game):
        numbers = {c: n for c in peers.cards if (n := amount_in(c.fields[name])) is not None}
        odd = [card for card, number in numbers.items() if number < 0]
        above = sum(number > 0 for number in numbers.values())
        if len(odd) != 1 or above < _FEWEST_OF_ONE_SIGN:
            continue
        card, number = odd[0], numbers[odd[0]]
        is_plain = not card.fields["text"] and types[card.fields["type"]] > 1
        is_a_cost = name == peers.deck.roles.get("cost", "cost")
        if is_plain or is_a_cost or above == len(numbers) - 1:
            others = peers.others(len(numbers) - 1)
            message = f"its {peers.deck.header(name)} is {number:g}, and is not below 0 on {others}"
            hint = f'did you mean "{-number:g}"? Or, {SILENCE}'
            yield subject.about(card, name, message, hint, f"{-number:g}")


def _in_effects(subject: Subject) -> Iterator[Finding]:
    columns = defaultdict[tuple[str, str], list[tuple[float, tuple[Card, str, Effect]]]](list)
    for card in subject.cards:
        for field, effects in card.fields.items():
            for effect in effects.walk() if isinstance(effects, Effects) else ():
                for name, value in effect.fields.items():
                    if amount := amount_in(value):
                        columns[effect.kind, name].append((amount, (card, field, effect)))
    for (kind, _), numbers in columns.items():
        if found := _far_out(numbers, _FEWEST_ALIKE):
            _, (card, field, effect), second = found
            message = (
                f'"{printed(effect.text)}" is far beyond any other {kind}, which goes to {second:g}'
            )
            yield subject.about(
                card, field, message, f"check the number; {SILENCE}", span=effect.span
            )


def _in_text(subject: Subject) -> Iterator[Finding]:
    counted = defaultdict[str, list[tuple[float, tuple[Passage, re.Match[str]]]]](list)
    for passage, match in subject.corpus.search(_COUNTED):
        word = singular_of(match["word"].lower())
        # A bare bonus, as in "+2 if", is of the game's main currency.
        kind = match["sign"] and "+" if _NOT_COUNTED.fullmatch(word) else word
        if passage.card and passage.field == "text" and kind:
            counted[kind].append((int(match["number"]), (passage, match)))
    for numbers in counted.values():
        if found := _far_out(numbers, _FEWEST_ALIKE):
            _, (passage, match), second = found
            message = f'it says "{match[0]}", and no other card says more than {second:g}'
            stretch, hint = (
                passage.stretch_of(*match.span("number")),
                f"check the number; {SILENCE}",
            )
            yield subject.within(passage, stretch, message, hint=hint)
