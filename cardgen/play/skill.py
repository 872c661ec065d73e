"""How good a bot is, and whether figures from its games can be trusted."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.model.playtests import Skill
from cardgen.play.bots.finding import LEARNED, RANDOM_BOT, SEARCH, bot_names, split
from cardgen.play.contests import share_against
from cardgen.play.gifts import gifts_for
from cardgen.play.match import Exam, Match
from cardgen.play.runs import trained
from cardgen.play.workers import Workers


def skill_of(
    workers: Workers, match: Match, games: int, effort: float, searches: int = 0
) -> Skill | None:
    """`effort` is the share of the usual work that goes into beating a bot that has had no exam.

    `searches` is the number of games in which to try `search` against the bot.
    """
    setup, bot = match.setup, match.setup.bots[0]
    if not setup.has_one_bot:
        return None
    workers.begin("Testing the bot", 0.05 if setup.exam else 0.3)
    exam = exam_of(workers, match, effort)
    chance = exam.even if exam else 1 / setup.players
    if match.is_one_team:
        chance = share_against(workers, match, RANDOM_BOT, RANDOM_BOT, games)
    search = None
    if split(bot)[0] == SEARCH:
        search = share_against(workers, match, bot, bot_names(match.rules)[0], games)
    elif searches:
        # Its playouts may be those of `learned`, which the run has not needed.
        own = match
        if not setup.weights:
            own = Match(match.game, trained(match.rules, setup, [SEARCH], workers))
        search = share_against(workers, own, SEARCH, bot, searches)
    share = chance if bot == RANDOM_BOT else share_against(workers, match, bot, RANDOM_BOT, games)
    skill = Skill(bot, games, share, chance, search)
    if not exam:
        return skill
    return replace(
        skill,
        trusted=exam.is_passed,
        even=exam.even,
        challenger=exam.challenger,
        strategies=exam.strategies,
        doubts=tuple(_doubts(exam, match)),
        practised_more=exam.practised_more,
        went_on=exam.went_on,
    )


def exam_of(workers: Workers, match: Match, effort: float) -> Exam | None:
    """`search` is taken to be as good as the bot whose moves it weighs."""
    setup, rules = match.setup, match.rules
    name = bot_names(rules)[0] if split(setup.bots[0])[0] == SEARCH else setup.bots[0]
    if split(name)[0] == LEARNED and setup.exam:
        return setup.exam
    if not effort:
        return None
    from cardgen.play.learning.course import from_nothing
    from cardgen.play.learning.examining import Examiner

    own = Match(match.game, replace(setup, bots=(name,), invariants=False, favored=()))
    strategies = [other for other in rules.bots if other != name]
    examiner = Examiner(workers, own, gifts_for(own), strategies, min(effort, 1))
    return examiner.exam(from_nothing(effort) if rules.digest else None)


def _doubts(exam: Exam, match: Match) -> Iterator[str]:
    if exam.is_beaten:
        yield "a challenger clearly beats it"
    if best := exam.best_strategy:
        yield f'the strategy "{best}" clearly beats it'
    if exam.stalls:
        yield "it often stalls"
    names = (match.game.cards[card].name for card in exam.shunned)
    yield from (f"it shuns {name}, which would help it" for name in names)
