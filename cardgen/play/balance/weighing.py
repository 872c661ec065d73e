"""A whole study of a game's balance."""

from collections.abc import Iterator

from cardgen.model.balance import Balance, CardBalance, Rate
from cardgen.play.balance.habits import likes_of
from cardgen.play.balance.strengths import strengths_of
from cardgen.play.balance.study import Study
from cardgen.play.balance.tuning import Tuning
from cardgen.play.balance.verdicts import verdicts_of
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
    study = Study(workers, match, games)
    study.measure_all()
    game, setup, records = match.game, match.setup, study.survey.records
    verdicts = verdicts_of(study)
    worst = sorted(verdicts, key=lambda c: (verdicts[c] == "weak", -abs(study.measures[c].mean)))
    mended = worst[:_MOST_MENDED] if mends else []
    suggestions = {card: Tuning(study, card).suggestion() for card in mended}
    decks = {game.cards[card].deck for card in study.cards}
    strengths, cards = strengths_of(study, verdicts), []
    for index, card in enumerate(game.cards):
        if own := study.measures.get(index):
            points = strengths[index] * 100, study.margin(index) * 100
            figures = *points, len(own.gains), match.rules.cards[index].cost
            cards.append(
                CardBalance(
                    card, *figures, study.taken(index), verdicts.get(index), suggestions.get(index)
                )
            )
        elif card.deck in decks:
            cards.append(CardBalance(card, 0.0, 100.0, 0, match.rules.cards[index].cost))
    decided = [record for record in records if record.winner is not None]
    return Balance(
        game=game,
        games=games,
        seed=setup.seed,
        players=setup.players,
        bot=",".join(setup.bots),
        cards=tuple(cards),
        first_seat=_rate([record.winner == 0 for record in decided]),
        early_leader=_rate(
            [r.winner == r.early_leader for r in decided if r.early_leader is not None]
        ),
        skill=skill_of(workers, match, max(int(games * _RATING), setup.players), searches),
        understanding=match.rules.understanding,
        likes=tuple(likes_of(study)),
        limits=tuple(_limits(match, len(worst) - len(mended) if mends else 0)),
    )


def _rate(events: list[bool]) -> Rate | None:
    return Rate(sum(events) / len(events), *interval(sum(events), len(events))) if events else None


def _limits(match: Match, unmended: int) -> Iterator[str]:
    if match.rules.cannot_tune:
        yield match.rules.cannot_tune
    elif unmended > 0:
        yield f"Changes were sought for the worst {_MOST_MENDED}. Make those, and run it again."
