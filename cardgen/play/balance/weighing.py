"""A whole study of a game's balance."""

from collections.abc import Iterator

from cardgen.model.balance import Balance, CardBalance, Rate
from cardgen.model.game import Card
from cardgen.play.balance.habits import likes_of
from cardgen.play.balance.mending import Mending
from cardgen.play.balance.strengths import strengths_of
from cardgen.play.balance.study import Study
from cardgen.play.balance.verdicts import verdicts_of
from cardgen.play.crew import Crew
from cardgen.play.estimates import interval
from cardgen.play.language.ruleset import WrittenRules
from cardgen.play.match import Match
from cardgen.play.skill import skill_of

_MOST_MENDED = 3
# Of the study's games, for rating the bot.
_RATING = 0.1


def balance_of(
    crew: Crew, match: Match, games: int, mends: bool = True, searches: int = 0
) -> Balance:
    study = Study(crew, match, games)
    study.measure_all()
    game, setup, records = match.game, match.setup, study.survey.records
    verdicts = verdicts_of(study)
    worst = sorted(verdicts, key=lambda c: (verdicts[c] == "weak", -abs(study.measures[c].mean)))
    mended = worst[:_MOST_MENDED] if mends and issubclass(match.rules, WrittenRules) else []
    suggestions = {card: Mending(study, card).suggestion() for card in mended}
    decks = {game.cards[card].deck for card in study.cards}
    strengths, cards = strengths_of(study, verdicts), []
    for index, card in enumerate(game.cards):
        if own := study.measures.get(index):
            points = strengths[index] * 100, study.margin(index) * 100
            figures = *points, len(own.gains), _cost(card, match)
            cards.append(
                CardBalance(
                    card, *figures, study.taken(index), verdicts.get(index), suggestions.get(index)
                )
            )
        elif card.deck in decks:
            cards.append(CardBalance(card, 0.0, 100.0, 0, _cost(card, match)))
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
        skill=skill_of(crew, match, max(int(games * _RATING), setup.players), searches),
        understanding=match.rules.understanding,
        likes=tuple(likes_of(study)),
        limits=tuple(_limits(match, len(worst) - len(mended) if mends else 0)),
    )


def _rate(events: list[bool]) -> Rate | None:
    return Rate(sum(events) / len(events), *interval(sum(events), len(events))) if events else None


def _cost(card: Card, match: Match) -> float | None:
    program = getattr(match.rules, "program", None)
    face = program.face_of.get(card) if program else None
    role = match.game.decks[card.deck].roles.get("cost", "cost")
    cost = face.values.get("cost") if face else card.fields.get(role)
    return len(cost) if isinstance(cost, tuple) else cost if isinstance(cost, int | float) else None


def _limits(match: Match, unmended: int) -> Iterator[str]:
    if not issubclass(match.rules, WrittenRules):
        yield (
            "The ruleset is in Python, so only cards that are drawn are measured. "
            "No change is suggested, and offers and early leads are not counted."
        )
    elif not match.rules.program.tunable:
        yield 'The rules list nothing under "tune", so no change is suggested.'
    elif unmended > 0:
        yield f"Changes were sought for the worst {_MOST_MENDED}. Make those, and run it again."
