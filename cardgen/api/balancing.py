"""Balance, and bots against one another."""

from typing import TYPE_CHECKING

from cardgen.api.games import GameName, Parameters, by_rules, load
from cardgen.base.findings import UsageError
from cardgen.model.game import Game
from cardgen.model.reading import Reading
from cardgen.model.results import Progress

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from cardgen.model.balance import Balance
    from cardgen.model.playtests import Tournament


def balance(
    game: Game | GameName,
    games: int = 1000,
    *,
    players: int | None = None,
    bot: str | None = None,
    seed: int = 1,
    parameters: Parameters | None = None,
    reading: Reading | None = None,
    allow_code: bool = False,
    rules: GameName | None = None,
    suggest: bool = True,
    searches: int = 0,
    jobs: int | None = 1,
    executor: "Executor | None" = None,
    progress: Progress | None = None,
) -> "Balance":
    """Measure each card's strength, and `suggest` changes for those that are out of line.

    The experiments take several times `games`. `searches` more show what `search` gains on the bot.
    """
    from cardgen.play.balance.weighing import balance_of, with_the_strongest_bot
    from cardgen.play.runs import make_match
    from cardgen.play.workers import Workers

    if games < 1:
        raise UsageError("the number of games must be 1 or more")
    loaded = load(game, parameters=parameters, reading=by_rules(game, reading, rules))
    with Workers(jobs, executor, progress) as workers:
        match = make_match(
            loaded, players=players, bot=bot, seed=seed, allow_code=allow_code, workers=workers
        )
        return balance_of(
            workers, match if bot else with_the_strongest_bot(match), games, suggest, searches
        )


def tournament(
    game: Game,
    games: int,
    *,
    players: int | None,
    bot: str | None,
    seed: int,
    allow_code: bool,
    jobs: int | None,
    progress: Progress | None,
) -> "Tournament":
    """`bot` names them, with commas between. By default, all but `search` take part."""
    from cardgen.model.playtests import Tournament
    from cardgen.play.bots.finding import RANDOM_BOT, SEARCH, bot_names, check_bot, names_in
    from cardgen.play.contests import share_against
    from cardgen.play.match import Match
    from cardgen.play.runs import make_match, trained
    from cardgen.play.workers import Workers

    match = make_match(game, players=players, bot=RANDOM_BOT, seed=seed, allow_code=allow_code)
    known = bot_names(match.rules)
    bots = list(dict.fromkeys(names_in(bot, known) if bot else (n for n in known if n != SEARCH)))
    for name in bots:
        check_bot(name, match.rules)
    with Workers(jobs, None, progress) as workers:
        match = Match(game, trained(match.rules, match.setup, bots, workers))
        pairs = [
            (own, rival) for own in bots for rival in bots if (rival == own) == match.is_one_team
        ]
        shares: dict[str, dict[str, float]] = {own: {} for own in bots}
        workers.begin("Playing")
        for done, (own, rival) in enumerate(pairs, 1):
            shares[own][rival] = share_against(workers, match, own, rival, games)
            workers.show(done / len(pairs))
    return Tournament(game, games, match.setup.players, shares, match.rules.understanding)
