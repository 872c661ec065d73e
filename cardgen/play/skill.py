"""How good a bot is: its share of the games against others."""

from dataclasses import replace

from cardgen.model.game import Game
from cardgen.model.results import Skill
from cardgen.play.bots.finding import RANDOM_BOT, SEARCH, bot_names, split
from cardgen.play.match import Match, Setup, match_for
from cardgen.play.runs import trained
from cardgen.play.workers import Workers, batches

# They are numbered apart from the games of the run.
_FIRST_NUMBER = 2**41


def _wins(shared: tuple[Game, Setup], bot: str, rival: str, numbers: range) -> float:
    """From each seat in turn. A team is all of the one bot."""
    game, setup = shared
    own, other = (
        match_for(game, replace(setup, bots=(n,), invariants=False)) for n in (bot, rival)
    )
    seats, is_a_team = range(setup.players), own.is_one_team
    wins = 0.0
    for number in numbers:
        seat = number % setup.players
        bots = [(own if n == seat or is_a_team else other).bots[n] for n in seats]
        # Rivals meet each deal once in each seat. A team would only repeat itself.
        wins += own.play(number if is_a_team else number // setup.players, bots).result(seat)
    return wins


def share_against(workers: Workers, match: Match, bot: str, rival: str, games: int) -> float:
    first = _FIRST_NUMBER * match.setup.players
    jobs = [(bot, rival, numbers) for numbers in batches(range(first, first + games))]
    workers.expect(games)
    return sum(workers.map(_wins, (match.game, match.setup), jobs, games)) / games


def skill_of(workers: Workers, match: Match, games: int, searches: int = 0) -> Skill | None:
    """`searches` is the number of games in which to try `search` against the bot."""
    setup, bot = match.setup, match.setup.bots[0]
    if set(setup.bots) != {bot} or bot == RANDOM_BOT:
        return None
    chance = 1 / setup.players
    if match.is_one_team:
        chance = share_against(workers, match, RANDOM_BOT, RANDOM_BOT, games)
    search = None
    if split(bot)[0] == SEARCH:
        search = share_against(workers, match, bot, bot_names(match.rules)[0], games)
    elif searches:
        if not setup.weights:
            # Its playouts may be those of `learned`, which the run has not needed.
            match = Match(match.game, trained(match.rules, setup, [SEARCH], workers))
        search = share_against(workers, match, SEARCH, bot, searches)
    return Skill(bot, games, share_against(workers, match, bot, RANDOM_BOT, games), chance, search)
