"""Which actions take a card that was not the player's, as buying and drafting do."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from cardgen.play.bots.finding import RANDOM_BOT
from cardgen.play.match import Episode, Match
from cardgen.play.plain.events import Gain
from cardgen.play.plain.moves import Action, Move

_SAMPLE_GAMES = 8


class _Choice(NamedTuple):
    """`gain` would follow if the move took its card. `gains_before` is how many there had been."""

    action: Action
    gain: Gain
    gains_before: int


def card_taken_by(move: Move, taking: frozenset[Action]) -> int | None:
    return move.subject.card if move.subject and move.action in taking else None


def taking_actions(match: Match) -> frozenset[Action]:
    """Those after which the seat often gains the chosen card, before its next choice of a card."""
    at_random = Match(match.game, replace(match.setup, bots=(RANDOM_BOT,)))
    uses, takes = Counter[Action](), Counter[Action]()
    for number in range(1, _SAMPLE_GAMES + 1):
        episode = Episode(at_random, number)
        choices, gains = _choices_in(episode), episode.state.usage().gains
        ends: dict[int, int] = {}
        for action, gain, start in reversed(choices):
            uses[action] += 1
            takes[action] += gain in gains[start : ends.get(gain.seat)]
            ends[gain.seat] = start
    return frozenset(action for action in uses if takes[action] * 3 > uses[action])


def _choices_in(episode: Episode) -> list[_Choice]:
    state, choices = episode.state, []

    def note(index: int) -> None:
        move = state.moves()[index]
        if (ref := move.subject) and ref.card is not None and ref.zone is not None:
            gain = Gain(state.zones()[ref.zone].name, ref.card, state.seat)
            choices.append(_Choice(move.action, gain, len(state.usage().gains)))

    if state.zones():
        episode.play(watch=note)
    return choices
