"""A whole study of a game's balance."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from cardgen.expressions.filters import plural
from cardgen.model.balance import Balance, CardBalance, Rate, Suggestion, Verdict
from cardgen.play.balance.habits import likes_of
from cardgen.play.balance.study import Study
from cardgen.play.balance.tuning import suggestions_for
from cardgen.play.balance.verdicts import NO_PEERS, UNREAD, Judge
from cardgen.play.bots.finding import SEARCH, check_bot
from cardgen.play.estimates import interval
from cardgen.play.gifts import gifts_for
from cardgen.play.match import Match
from cardgen.play.skill import skill_of
from cardgen.play.workers import Workers

_MOST_MENDED = 3
# Of the study's games, for rating the bot.
_RATING = 0.1
# A bot that has not been trained meets a challenger with the usual work for each so many games.
_GAMES_FOR_A_CHALLENGE = 400
_MOST_EFFORT = 5
# In errors: a card this far beyond the bar gets its verdict nine times in ten.
_NEARLY_SURE = 1.3


def with_the_strongest_bot(match: Match) -> Match:
    """A strategy that clearly beats `learned` plays in its place."""
    best = match.setup.exam.best_strategy if match.setup.exam else None
    return match.played_by(best) if best else match


def balance_of(
    workers: Workers,
    match: Match,
    games: int,
    mends: bool = True,
    searches: int = 0,
    rates_bot: bool = True,
) -> Balance:
    if searches:
        check_bot(SEARCH, match.rules)
    game, setup = match.game, match.setup
    rated = max(int(games * _RATING), setup.players)
    effort = min(games / _GAMES_FOR_A_CHALLENGE, _MOST_EFFORT)
    skill = skill_of(workers, match, rated, effort, searches) if rates_bot else None
    is_trusted = not skill or skill.trusted is not False
    workers.begin("Weighing the cards", 0.7 if mends and is_trusted else 1)
    study = Study(workers, match, gifts_for(match), games)
    study.measure_all()
    judge, habits = Judge(study), study.survey.habits
    verdicts = {card: own for card in judge.peers if is_trusted and (own := judge.verdict(card))}
    outdone = judge.outdone if is_trusted else {}
    worst = sorted(verdicts, key=lambda c: (verdicts[c] == "weak", -abs(judge.distance(c))))
    mended = worst[:_MOST_MENDED] if mends else []
    workers.begin("Trying changes")
    suggestions = suggestions_for(study, judge, mended)
    reaches = (judge.bar(c) + _NEARLY_SURE * study.strengths[c].error for c in judge.peers)
    return Balance(
        game=game,
        games=games,
        seed=setup.seed,
        players=setup.players,
        bot=",".join(setup.bots),
        cards=tuple(_cards(study, judge, verdicts, suggestions, outdone)),
        first_seat=_rate(habits.first_seat) if setup.has_one_bot else None,
        early_leader=_rate(habits.early_leader) if setup.has_one_bot else None,
        skill=skill,
        understanding=match.rules.understanding,
        likes=tuple(likes_of(habits, game.cards)),
        limits=tuple(_limits(study, len(worst) - len(mended) if mends else 0)),
        games_played=len(study.survey.records),
        could_miss=max((100 * own for own in reaches), default=None),
    )


def _cards(
    study: Study,
    judge: Judge,
    verdicts: Mapping[int, Verdict],
    suggestions: Mapping[int, Suggestion],
    outdone: Mapping[int, list[int]],
) -> Iterator[CardBalance]:
    """All those of the decks that were played with."""
    cards = study.match.game.cards
    decks = {cards[card].deck for record in study.survey.records for _, card, _ in record.gains}
    for index, card in enumerate(cards):
        own, why = study.strengths.get(index), judge.unjudged.get(index)
        if card.deck not in decks and why != UNREAD:
            continue
        found = CardBalance(
            card,
            trials=own.trials if own else 0,
            cost=study.match.rules.cards[index].cost,
            taken=study.survey.habits.taken(index),
            verdict=verdicts.get(index),
            suggestion=suggestions.get(index),
            unjudged=why,
            makes_pointless=tuple(cards[other] for other in outdone.get(index, ())),
        )
        if own and why in (None, NO_PEERS):
            expected = None if why else judge.expected(index) * 100
            found = replace(
                found, strength=own.mean * 100, margin=study.margin(index) * 100, expected=expected
            )
        yield found


def _rate(games: Counter[bool]) -> Rate | None:
    total = games.total()
    return Rate(games[True] / total, *interval(games[True], total)) if total else None


def _limits(study: Study, unmended: int) -> Iterator[str]:
    if not study.match.setup.has_one_bot:
        yield "The seats have different bots, so none was tested, and the seats are not compared."
    if broken := study.survey.broken:
        yield (
            f"{plural(broken, 'game')} could not be finished once a player had been given another "
            "card than the one that they took. Those are not counted."
        )
    if study.match.rules.cannot_tune:
        yield study.match.rules.cannot_tune
    elif unmended > 0:
        yield f"Changes were sought for the worst {_MOST_MENDED}. Make those, and run it again."
