"""Small changes to one number that bring cards into line. Those for several are tried together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardgen.model.balance import Suggestion
from cardgen.play.balance.changes import Change, changes_for
from cardgen.play.balance.strengths import Strength
from cardgen.play.balance.study import Study
from cardgen.play.balance.verdicts import Judge
from cardgen.play.estimates import Z
from cardgen.play.match import Match
from cardgen.play.tunables import with_a_change

_MOST_TRIES = 3
# As shares of a win: what a step of a small number is first guessed to do, and a good enough error.
_A_STEP = 0.05
_GOOD_ERROR = 0.022
_MOST_ROUNDS = 2
# Chance seldom takes a figure further than so many errors.
_ERRORS = 3
# These games are numbered apart from all that led to them.
_FRESH = 2**42


@dataclass
class _Case:
    """`sign` is 1 for a card that is too strong. It is thought to need a change of this `size`."""

    card: int
    sign: int
    changes: list[Change]
    size: float

    def next_change(self) -> Change:
        """The rules list the numbers that they would rather have changed first."""

        def oddness(own: Change) -> tuple[bool, bool, int]:
            # In a varied deck, a fair price often leaves a card a little behind some other.
            is_out_of_order = own.outdoes or (own.is_outdone and own.tunable.name != "cost")
            return own.is_off_curve, is_out_of_order, int(abs(own.size - self.size) + 0.4)

        return min(self.changes, key=oddness)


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
        for case in cases:
            change = changes[case.card]
            if case.card not in anew.peers:
                case.changes = []
                continue
            own = variant.strengths[case.card]
            if _is_in_line(judge, case, change, anew.distance(case.card), own.error):
                settled[case.card] = change
                found[case.card] = _suggestion(study, case.card, change, own)
    return found


def _case_of(study: Study, judge: Judge, card: int) -> _Case:
    distance = judge.distance(card)
    sign = 1 if distance > 0 else -1
    changes = list(changes_for(study.match.rules, card, judge.peers[card], -sign))
    if judge.is_a_bargain(card):
        changes = [own for own in changes if not own.outdoes]
    if sign > 0 and any(own.is_off_curve for own in changes):
        # The deck's own curve is the best first guess.
        return _Case(card, sign, changes, 0)
    step = (
        judge.lines[card].slope if study.is_taken(card) and judge.lines[card].slope > 0 else _A_STEP
    )
    return _Case(card, sign, changes, max((abs(distance) - judge.tolerance(card) / 2) / step, 1))


def _measured(study: Study, changes: Mapping[int, Change], tried: int) -> Study:
    """The bot plays the changed cards by what it knows of their numbers."""
    game = study.match.game
    for card, (tunable, by, *_) in changes.items():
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


def _is_in_line(judge: Judge, case: _Case, change: Change, distance: float, error: float) -> bool:
    """If it is not, the case learns from that."""
    left, before = case.sign * distance, abs(judge.distance(case.card))
    allowed = max(judge.tolerance(case.card), min(_ERRORS * error, before / 2))
    if abs(left) <= allowed:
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
