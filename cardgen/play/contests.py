"""Games of one bot at a table of another."""

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from cardgen.model.game import Game
from cardgen.play.bots.finding import any_is_learned
from cardgen.play.bots.insisting import Insisting
from cardgen.play.contract import AgentMaker
from cardgen.play.match import Episode, Match, Setup, match_for, play_together
from cardgen.play.workers import Workers, batches

if TYPE_CHECKING:
    from cardgen.play.bots.weights import Weights

# They are numbered apart from the games of the run.
_FIRST_NUMBER = 2**41


class Entrant(NamedTuple):
    """A bot by its name, perhaps with `weights` of its own, or made to take a card once."""

    name: str
    weights: "Weights | None" = None
    takes: int | None = None


class Contest(NamedTuple):
    """`share` is of the wins, and `stalls` of the games."""

    share: float
    stalls: float


def _maker(game: Game, setup: Setup, entrant: Entrant) -> AgentMaker:
    own = replace(setup, bots=(entrant.name,), weights=entrant.weights or setup.weights)
    make = match_for(game, own).bots[0]
    if (card := entrant.takes) is None:
        return make
    return lambda rng, state: Insisting(make(rng, state), card)


def _played(shared: tuple[Game, Setup, Entrant, str], numbers: range) -> Contest:
    """From each seat in turn. A team is all of the one bot."""
    game, setup, entrant, rival = shared
    match, players = match_for(game, replace(setup, bots=(rival,))), setup.players
    own, is_a_team = _maker(game, setup, entrant), match.is_one_team

    def episode(number: int) -> Episode:
        seats = range(players) if is_a_team else [number % players]
        table = match.with_a_guest(entrant.name, own, seats)
        # Rivals meet each deal once in each seat. A team would only repeat itself.
        return Episode(table, number if is_a_team else number // players, table.bots)

    ended = play_together(map(episode, numbers))
    wins = sum(each.state.result(n % players) for n, each in zip(numbers, ended, strict=True))
    return Contest(wins, sum(any(agent.is_stuck for agent in each.agents) for each in ended))


def contest(
    workers: Workers, match: Match, entrant: Entrant, rival: str, games: int, first: int = 0
) -> Contest:
    setup = replace(match.setup, invariants=False)
    start = (_FIRST_NUMBER + first) * setup.players
    go_together = any_is_learned([entrant.name, rival])
    jobs = [(part,) for part in batches(range(start, start + games), go_together)]
    parts = list(workers.map(_played, (match.game, setup, entrant, rival), jobs))
    return Contest(*(sum(column) / games for column in zip(*parts, strict=True)))


def share_against(workers: Workers, match: Match, bot: str, rival: str, games: int) -> float:
    return contest(workers, match, Entrant(bot), rival, games).share
