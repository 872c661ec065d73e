"""A whole study of a game's balance."""

from collections.abc import Iterator, Mapping

from cardgen.expressions.filters import plural
from cardgen.model.balance import Balance, CardBalance, Rate, Suggestion, Verdict
from cardgen.play.balance.habits import likes_of
from cardgen.play.balance.strengths import strengths_of
from cardgen.play.balance.study import Study
from cardgen.play.balance.tuning import Tuning
from cardgen.play.balance.verdicts import verdicts_of
from cardgen.play.bots.finding import SEARCH, check_bot
from cardgen.play.estimates import interval
from cardgen.play.match import Match
from cardgen.play.skill import skill_of
from cardgen.play.workers import Workers

_MOST_MENDED = 3
# Of the study's games, for rating the bot.
_RATING = 0.1


def balance_of(
    workers: Workers, match: Match, games: int, mends: bool = True, searches: int = 0
) -> Balance:
    if searches:
        check_bot(SEARCH, match.rules)
    study = Study(workers, match, games)
    study.measure_all()
    game, setup, records = match.game, match.setup, study.survey.records
    verdicts = verdicts_of(study)
    worst = sorted(verdicts, key=lambda c: (verdicts[c] == "weak", -abs(study.measures[c].mean)))
    mended = worst[:_MOST_MENDED] if mends else []
    suggestions = {card: Tuning(study, card).suggestion() for card in mended}
    decided = [record for record in records if record.winner is not None]
    return Balance(
        game=game,
        games=games,
        seed=setup.seed,
        players=setup.players,
        bot=",".join(setup.bots),
        cards=tuple(_cards(study, verdicts, suggestions)),
        first_seat=_rate([record.winner == 0 for record in decided]),
        early_leader=_rate(
            [r.winner == r.early_leader for r in decided if r.early_leader is not None]
        ),
        skill=skill_of(workers, match, max(int(games * _RATING), setup.players), searches),
        understanding=match.rules.understanding,
        likes=tuple(likes_of(study)),
        limits=tuple(_limits(study, len(worst) - len(mended) if mends else 0)),
    )


def _cards(
    study: Study, verdicts: Mapping[int, Verdict], suggestions: Mapping[int, Suggestion | None]
) -> Iterator[CardBalance]:
    """All those of the decks that were played with."""
    cards, strengths = study.match.game.cards, strengths_of(study, verdicts)
    decks = {cards[index].deck for index in study.cards}
    for index, card in enumerate(cards):
        cost = study.match.rules.cards[index].cost
        if index in study.measures:
            yield CardBalance(
                card,
                strength=strengths[index] * 100,
                margin=study.margin(index) * 100,
                trials=len(study.measures[index].gains),
                cost=cost,
                taken=study.taken(index),
                verdict=verdicts.get(index),
                suggestion=suggestions.get(index),
            )
        elif card.deck in decks:
            yield CardBalance(card, strength=0.0, margin=100.0, trials=0, cost=cost)


def _rate(events: list[bool]) -> Rate | None:
    return Rate(sum(events) / len(events), *interval(sum(events), len(events))) if events else None


def _limits(study: Study, unmended: int) -> Iterator[str]:
    match = study.match
    if study.broken_trials:
        yield (
            f"In {plural(study.broken_trials, 'trial')}, the game could not be finished with "
            "another card in the place of the one that was tested. Those are not counted."
        )
    if match.rules.cannot_tune:
        yield match.rules.cannot_tune
    elif unmended > 0:
        yield f"Changes were sought for the worst {_MOST_MENDED}. Make those, and run it again."
