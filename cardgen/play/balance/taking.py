"""Which actions take a card that was not the player's, as buying and drafting do."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from cardgen.play.bots.finding import RANDOM_BOT
from cardgen.play.match import Episode, Match
from cardgen.play.plain.events import Gain
from cardgen.play.plain.moves import Action, Move

_SAMPLE_GAMES = 8
# A share of an action's uses. A bid or a raid need not win its card each time.
_OFTEN = 1 / 3


class _Choice(NamedTuple):
    """`gain` would follow if the move took its card. `gains_before` is how many there had been."""

    action: Action
    gain: Gain
    gains_before: int


def card_taken_by(move: Move, taking: frozenset[Action]) -> int | None:
    return move.subject.card if move.subject and move.action in taking else None


def taking_actions(match: Match) -> frozenset[Action]:
    """Those after which the seat often gains the chosen card, before it next chooses from there.

    It may make other choices in between, such as of the cards that it pays with.
    """
    at_random = Match(match.game, replace(match.setup, bots=(RANDOM_BOT,)))
    uses, takes = Counter[Action](), Counter[Action]()
    for number in range(1, _SAMPLE_GAMES + 1):
        episode = Episode(at_random, number)
        choices, gains = _choices_in(episode), episode.state.usage().gains
        ends: dict[tuple[int, str], int] = {}
        for action, gain, start in reversed(choices):
            uses[action] += 1
            takes[action] += gain in gains[start : ends.get((gain.seat, gain.source))]
            ends[gain.seat, gain.source] = start
    return frozenset(action for action in uses if takes[action] > _OFTEN * uses[action])


def _choices_in(episode: Episode) -> list[_Choice]:
    state = episode.state
    choices: list[_Choice] = []

    def note(index: int) -> None:
        move = state.moves()[index]
        if (ref := move.subject) and ref.card is not None and ref.zone is not None:
            gain = Gain(state.zones()[ref.zone].name, ref.card, state.seat)
            choices.append(_Choice(move.action, gain, len(state.usage().gains)))

    if state.zones():
        episode.play(watch=note)
    return choices
