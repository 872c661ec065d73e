"""How good a bot is: its share of the games against others."""

from dataclasses import replace

from cardgen.model.game import Game
from cardgen.model.results import Skill
from cardgen.play.bots.finding import RANDOM_BOT, SEARCH, bot_names, split
from cardgen.play.crew import Crew
from cardgen.play.log import Log
from cardgen.play.match import Match, Setup
from cardgen.play.rulesets import find_ruleset

_PARTS = 4
# They are numbered apart from the games of the run.
_FIRST_NUMBER = 2**41


def _wins(game: Game, setup: Setup, bot: str, rival: str, numbers: range) -> float:
    """From each seat in turn. A team is all of the one bot."""
    rules, seats = find_ruleset(game, True), range(setup.players)
    own = Match(game, rules, replace(setup, bots=(bot,), invariants=False))
    other = own.with_setup(replace(own.setup, bots=(rival,)))
    is_a_team = own.is_cooperative()
    wins = 0.0
    for number in numbers:
        seat = number % setup.players
        bots = [(own if n == seat or is_a_team else other).bots[n] for n in seats]
        # Rivals meet each deal once in each seat. A team would only repeat itself.
        state = own.play(number if is_a_team else number // setup.players, Log(), bots=bots)
        wins += (
            1 / setup.players if state.outcome == "draw" and not is_a_team else state.has_won(seat)
        )
    return wins


def share_against(crew: Crew, setup: Setup, bot: str, rival: str, games: int) -> float:
    """A draw counts as an even share."""
    first = _FIRST_NUMBER * setup.players
    parts = [range(first + part, first + games, _PARTS) for part in range(min(_PARTS, games))]
    crew.expect(games)
    jobs = [(setup, bot, rival, numbers) for numbers in parts]
    return sum(crew.each(_wins, jobs, games // len(parts))) / games


def skill_of(crew: Crew, match: Match, games: int, searches: int = 0) -> Skill | None:
    """`searches` is the number of games in which to try `search` against the bot."""
    setup, bot = match.setup, match.setup.bots[0]
    if set(setup.bots) != {bot} or bot == RANDOM_BOT:
        return None
    chance = 1 / setup.players
    if match.is_cooperative():
        chance = share_against(crew, setup, RANDOM_BOT, RANDOM_BOT, games)
    search = None
    if split(bot)[0] == SEARCH:
        search = share_against(crew, setup, bot, bot_names(match.rules)[0], games)
    elif searches:
        search = share_against(crew, setup, SEARCH, bot, searches)
    return Skill(bot, games, share_against(crew, setup, bot, RANDOM_BOT, games), chance, search)
