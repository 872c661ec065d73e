"""Small changes to one number that bring cards into line. Those for several are tried together."""

import statistics
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.model.balance import Suggestion
from cardgen.play.balance.pointless import bargains, pointless_cards, wording_of
from cardgen.play.balance.strengths import Strength
from cardgen.play.balance.study import Study
from cardgen.play.balance.verdicts import Judge
from cardgen.play.estimates import Z
from cardgen.play.match import Match
from cardgen.play.tunables import Tunable, with_a_change

_MOST_TRIES = 3
# As shares of a win: what a step of a small number is first guessed to do, and a good enough error.
_A_STEP = 0.05
_GOOD_ERROR = 0.022
_MOST_ROUNDS = 2
# Chance seldom takes a figure further than so many errors.
_ERRORS = 3
# A cost is changed by no more than this, and another number by one less, unless it is beyond all.
_MOST_STEPS = 3
_MOST_CHANGES = 1000
_NEAREST = 5
_SMALL = 5
# These games are numbered apart from all that led to them.
_FRESH = 2**42


class Change(NamedTuple):
    """If it `is_usual`, it gives the card the number that its peers have."""

    tunable: Tunable
    by: int
    is_usual: bool

    @property
    def size(self) -> float:
        """A step of a large number is less of a change than one of a small number."""
        return abs(self.by) * _SMALL / max(self.tunable.number, _SMALL)


@dataclass
class _Case:
    """`sign` is 1 for a card that is too strong. It is thought to need a change of this `size`."""

    card: int
    sign: int
    changes: list[Change]
    size: float

    def next_change(self) -> Change:
        """The rules list the numbers that they would rather have changed first."""
        usual = [own for own in self.changes if own.is_usual]
        if self.size > max(own.size for own in self.changes) and usual:
            return max(usual, key=lambda own: own.size)
        return min(self.changes, key=lambda own: int(abs(own.size - self.size) + 0.4))


def suggestions_for(study: Study, judge: Judge, cards: Sequence[int]) -> dict[int, Suggestion]:
    """Only changes that fresh games bear out: one that overshoots is no cure."""
    found: dict[int, Suggestion] = {}
    cases = [_case_of(study, judge, card) for card in cards]
    settled: dict[int, Change] = {}
    for tried in range(_MOST_TRIES):
        if not (cases := [case for case in cases if case.changes and case.card not in found]):
            break
        changes = {case.card: case.next_change() for case in cases}
        variant = _measured(study, settled | changes, tried)
        # Its peers look better once a card that was too strong is not, so the line is drawn anew.
        anew = Judge(variant)
        still_bargains = bargains(variant, anew, pointless_cards(variant, anew))
        for case in cases:
            change = changes[case.card]
            if case.card not in anew.peers:
                case.changes = []
                continue
            own = variant.strengths[case.card]
            is_a_bargain = case.card in still_bargains
            if _is_in_line(judge, case, change, anew.distance(case.card), own.error, is_a_bargain):
                settled[case.card], found[case.card] = (
                    change,
                    _suggestion(study, case.card, change, own),
                )
    return found


def _case_of(study: Study, judge: Judge, card: int) -> _Case:
    distance = judge.distance(card)
    sign = 1 if distance > 0 else -1
    changes = list(_changes_of(study, judge, card, sign))
    step = (
        judge.lines[card].slope if study.is_taken(card) and judge.lines[card].slope > 0 else _A_STEP
    )
    return _Case(card, sign, changes, max((abs(distance) - judge.tolerance(card) / 2) / step, 1))


def _changes_of(study: Study, judge: Judge, card: int, sign: int) -> Iterator[Change]:
    rules, cost = study.match.rules, judge.cost(card)
    others = [(peer, rules.tunables(peer)) for peer in judge.peers[card] if peer != card]
    for tunable in rules.tunables(card):
        alike = (
            (judge.cost(peer), each.number)
            for peer, own in others
            for each in own
            if each.name == tunable.name
            and (not each.at or wording_of(rules, peer) == wording_of(rules, card))
        )
        like, way = sorted(alike, key=lambda own: abs(own[0] - cost)), -sign * tunable.worth
        usual = (
            statistics.median_low(n for _, n in like[:_NEAREST])
            if like and tunable.name != "cost"
            else None
        )
        is_beyond_all = way < 0 and all(number < tunable.number for _, number in like)
        most = min(tunable.number, _MOST_CHANGES) if is_beyond_all else 0
        for steps in range(1, max(most, _MOST_STEPS if tunable.worth < 0 else _MOST_STEPS - 1) + 1):
            if _is_in_keeping(tunable, new := tunable.number + way * steps, cost, like):
                yield Change(tunable, way * steps, new == usual)


def _is_in_keeping(tunable: Tunable, new: int, cost: float, like: list[tuple[float, int]]) -> bool:
    """`like` has the cost and the same number of each other card. None gets more than they have."""
    if new < (1 if tunable.worth > 0 and not tunable.at else 0):
        return False
    if not like:
        return True
    if new < tunable.number:
        return new >= min(number for _, number in like) - 1
    as_cheap = [number for own, number in like if own <= cost + 1 or tunable.worth < 0]
    return (
        new
        <= max(as_cheap, default=tunable.number) + (tunable.worth < 0 or not as_cheap) * _MOST_STEPS
    )


def _measured(study: Study, changes: Mapping[int, Change], tried: int) -> Study:
    """The bot plays the changed cards by what it knows of their numbers."""
    game = study.match.game
    for card, (tunable, by, _) in changes.items():
        game = with_a_change(game, card, tunable.field, tunable.changed(game.cards[card], by))
    match = Match(game, study.match.setup)
    variant = Study(study.workers, match, study.gifts, study.games, _FRESH * (tried + 1))
    for done in range(_MOST_ROUNDS):
        start = (tried + done / _MOST_ROUNDS) / _MOST_TRIES
        variant.play_a_round((start, start + 1 / _MOST_ROUNDS / _MOST_TRIES))
        if all(
            own.error <= _GOOD_ERROR for card, own in variant.strengths.items() if card in changes
        ):
            break
    return variant


def _is_in_line(
    judge: Judge, case: _Case, change: Change, distance: float, error: float, is_a_bargain: bool
) -> bool:
    """If it is not, the case learns from that."""
    left, before = case.sign * distance, abs(judge.distance(case.card))
    allowed = max(judge.tolerance(case.card), min(_ERRORS * error, before / 2))
    if abs(left) <= allowed and not is_a_bargain:
        return True
    is_too_little = left > 0
    case.size = change.size * before / max(before - left, error)
    case.changes = [
        other
        for other in case.changes
        if other.tunable != change.tunable
        or (other != change and (other.size > change.size) == is_too_little)
    ]
    return False


def _suggestion(study: Study, card: int, change: Change, own: Strength) -> Suggestion:
    game, tunable = study.match.game, change.tunable
    printed = game.cards[card]
    old = printed.fields[tunable.field] if tunable.at else tunable.number
    header = game.decks[printed.deck].header(tunable.field)
    return Suggestion(
        header, old, tunable.changed(printed, change.by), own.mean * 100, Z * own.error * 100
    )
