"""Playtests."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from cardgen.api.games import GameName, Parameters, by_rules, load, several
from cardgen.base.findings import UsageError
from cardgen.loading.versions import versions
from cardgen.model.game import Game
from cardgen.model.reading import Reading
from cardgen.model.results import Progress

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from cardgen.model.playtests import Comparison, Simulation, Skill, Understanding
    from cardgen.play.match import Match
    from cardgen.play.telling.sitting import Sitting as Sitting
    from cardgen.play.workers import Workers

_GAMES_TO_RATE_A_BOT = 60
_GAMES_FOR_A_CHALLENGE = 1000
_FEWEST_TO_CHALLENGE = 100


def simulate(
    game: Game | GameName,
    games: int = 1000,
    *,
    players: int | None = None,
    bot: str | None = None,
    seed: int = 1,
    parameters: Parameters | None = None,
    reading: Reading | None = None,
    allow_code: bool = False,
    invariants: bool = False,
    rate_bot: bool = False,
    lists: Sequence[str] = (),
    rules: GameName | None = None,
    jobs: int | None = 1,
    executor: "Executor | None" = None,
    progress: Progress | None = None,
) -> "Simulation":
    """Play games with bots. `bot` is one name, or one for each seat with commas between.

    `jobs=None` uses all cores if the run is long enough. An `executor` takes the place of `jobs`.
    `rate_bot` tests the bot, for the result's `skill`. One that has learnt is always tested.
    """
    from cardgen.play.runs import make_match, run, simulation_of
    from cardgen.play.workers import Workers

    setup: dict[str, Any] = {"players": players, "bot": bot, "seed": seed, "invariants": invariants}
    loaded = load(game, parameters=parameters, reading=by_rules(game, reading, rules))
    with Workers(jobs, executor, progress) as workers:
        match = make_match(
            loaded, allow_code=allow_code, lists=list(several(lists)), workers=workers, **setup
        )
        simulation = simulation_of(match, run([match], games, workers).each[0])
        is_rated = rate_bot or match.setup.exam
        return replace(simulation, skill=_skill(workers, match, games) if is_rated else None)


def _skill(workers: "Workers", match: "Match", games: int) -> "Skill | None":
    """A short run is not made to wait for a challenger."""
    from cardgen.play.skill import skill_of

    effort = min(games / _GAMES_FOR_A_CHALLENGE, 1) if games >= _FEWEST_TO_CHALLENGE else 0
    return skill_of(workers, match, min(games, _GAMES_TO_RATE_A_BOT), effort)


def compare(
    old: Game | GameName,
    new: Game | GameName,
    games: int = 1000,
    *,
    players: int | None = None,
    bot: str | None = None,
    seed: int = 1,
    parameters: Parameters | None = None,
    reading: Reading | None = None,
    allow_code: bool = False,
    rules: GameName | None = None,
    jobs: int | None = 1,
    executor: "Executor | None" = None,
    progress: Progress | None = None,
) -> "Comparison":
    """Play two versions of a game on the same seeds."""
    from cardgen.play.comparison import comparison_of
    from cardgen.play.runs import make_match, run
    from cardgen.play.workers import Workers

    setup: dict[str, Any] = {"players": players, "bot": bot, "seed": seed, "allow_code": allow_code}
    reading = by_rules(old, reading, rules)
    with versions(old, new, reading) as both:
        loaded = [load(path, parameters=parameters, reading=own) for path, own in both]
    with Workers(jobs, executor, progress) as workers:
        before, after = (make_match(game, workers=workers, **setup) for game in loaded)
        if before.rules.length_unit != after.rules.length_unit:
            raise UsageError("those are two different games, and not two versions of one")
        found = comparison_of(before, after, run([before, after], games, workers))
        first, second = (_skill(workers, match, games) for match in (before, after))
    return replace(found, old=replace(found.old, skill=first), new=replace(found.new, skill=second))


def sit(
    game: Game | GameName,
    number: int,
    *,
    seat: int | None = None,
    parameters: Parameters | None = None,
    reading: Reading | None = None,
    progress: Progress | None = None,
    **setup: Any,
) -> "Sitting":
    """Follow one game of a run, as an onlooker or from a `seat`, counted from 0."""
    from cardgen.play.runs import match_to_follow
    from cardgen.play.telling.sitting import Sitting

    seats = [] if seat is None else [seat]
    loaded = load(game, parameters=parameters, reading=reading)
    return Sitting(match_to_follow(loaded, seats, progress, **setup), number, seats)


def table_of(game: Game, allow_code: bool) -> tuple[range, list[str]]:
    """The numbers of players and the bots that a game's ruleset takes."""
    from cardgen.play.bots.finding import bot_names
    from cardgen.play.rulesets import find_rules

    rules = find_rules(game, allow_code)
    return rules.player_counts, bot_names(rules)


def understanding_of(game: Game, allow_code: bool) -> "Understanding | None":
    """How much of the cards' text the ruleset can read, if it reads it at all."""
    from cardgen.play.rulesets import find_rules

    return find_rules(game, allow_code).understanding
