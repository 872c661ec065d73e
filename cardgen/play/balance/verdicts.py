"""The cards that are out of line, once the doubtful cases have been tried again."""

from cardgen.model.balance import Verdict
from cardgen.play.balance.study import LEAST_OUT_OF_LINE, Study, distance_out_of_line

# These games are numbered apart from all the others.
_FRESH = 2**39
# In errors: chance goes so far beyond the true figure one time in ten.
_CLEARLY = 1.3


def verdicts_of(study: Study) -> dict[int, Verdict]:
    """A bot's tastes set even equal cards a few points apart, and chance can add the rest."""
    found = {card: verdict for card in study.cards if (verdict := study.verdict(card))}
    doubtful = [card for card in found if study.is_doubtful(card)]
    if not doubtful:
        return found
    fresh = Study(study.workers, study.match, study.games, _FRESH)
    outliers = [card for card in found if not study.is_taken(card)]
    for card in doubtful:
        fresh.measure([card], len(study.measures[card].gains))
        again = fresh.measures[card]
        for outlier in outliers:
            again.leave_out(outlier)
        sign = 1 if found[card] == "strong" else -1
        distance = sign * distance_out_of_line(again.mean, study.centre(card))
        if distance <= LEAST_OUT_OF_LINE + _CLEARLY * again.error:
            del found[card]
    return found
