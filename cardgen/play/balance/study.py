"""Measuring cards: a few trials for each, and many for the suspects."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from cardgen.model.balance import Verdict
from cardgen.play.balance.blending import blend
from cardgen.play.balance.survey import Survey, survey
from cardgen.play.balance.taking import taking_actions
from cardgen.play.balance.trials import Trial, gains, trials_of
from cardgen.play.estimates import FEWEST_SAMPLES, Estimate, shifts, strict_z, times_drawn
from cardgen.play.match import Match
from cardgen.play.tally import Tally
from cardgen.play.workers import Workers

# As shares of the ordinary games: every card's first trials, and the most for all cards together.
_SCREENING = 0.04
_MOST_SCREENING = 2
# For each later stage: how many suspects there are, and such a share for each one's trials.
_STAGES = ((10, 0.15), (4, 0.6))
_GAMES_A_JOB = 50
# As shares of a win. A card is out of line only if it is this far from its peers,
LEAST_OUT_OF_LINE = 0.04
# and so many times as far as they are from one another.
_SPREADS = 2
_FEWEST_PEERS = 3
_MOST_COPIES = 20


@dataclass
class Measure:
    """A card's gains in its trials so far."""

    trials: list[Trial]
    gains: list[float] = field(default_factory=list)

    @property
    def mean(self) -> float:
        return statistics.fmean(self.gains) if self.gains else 0.0

    @property
    def error(self) -> float:
        """Two made-up trials keep it honest where all the real ones came out alike."""
        return statistics.stdev([*self.gains, 1, -1]) / math.sqrt(len(self.gains) or 1)

    def leave_out(self, other: int) -> None:
        """Forget the trials in which that card took its place, unless they are most of them."""
        kept = [
            (t, gain) for t, gain in zip(self.trials, self.gains, strict=False) if t.other != other
        ]
        if 2 * len(kept) > len(self.gains):
            self.trials, self.gains = [t for t, _ in kept], [gain for _, gain in kept]


class Study:
    """Cards are known by their ids."""

    def __init__(self, workers: Workers, match: Match, games: int, first: int = 1) -> None:
        self.workers, self.match, self.games = workers, match, games
        self.taking = taking_actions(match)
        self.labels = match.rules.peer_labels(match.setup.players)
        self.survey = Survey(Tally(match.setup.players))
        self.measures: dict[int, Measure] = {}
        self.broken_trials = 0
        numbers = range(first, first + games)
        parts = (numbers[at : at + _GAMES_A_JOB] for at in range(0, games, _GAMES_A_JOB))
        jobs = [(self.taking, part) for part in parts]
        workers.expect(games)
        for part in workers.map(survey, (match.game, match.setup), jobs, games):
            self.survey.merge(part)
        self.cards = sorted(
            {c for r in self.survey.records for own in (*r.got, *r.offered) for c in own}
        )

    def peers_of(self, card: int) -> list[int]:
        """If it has too few of its own kind, all that are judged."""
        cards = self.match.game.cards
        others = [c for c in self.cards if c != card and cards[c].deck == cards[card].deck]
        others = [c for c in others if self.is_taken(c) == self.is_taken(card)]
        alike = [c for c in others if self.labels[c] == self.labels[card]]
        if len(alike) >= _FEWEST_PEERS:
            return alike
        return [c for c in others if self.labels[c]] or others

    def stand_ins(self, card: int) -> list[int]:
        """Its peers, with an entry for each copy."""
        cards = self.match.game.cards
        return [c for c in self.peers_of(card) for _ in range(min(cards[c].count, _MOST_COPIES))]

    def is_taken(self, card: int) -> bool:
        return card in self.survey.offers

    def measure(self, cards: Sequence[int], trials: int) -> None:
        """Until each has had so many, or as many as the games allow."""
        wanted: list[Trial] = []
        for card in cards:
            if card not in self.measures:
                copies = self.stand_ins(card)
                own = trials_of(
                    card, self.survey.records, copies, self.is_taken(card), self.match.is_one_team
                )
                self.measures[card] = Measure(own)
            wanted += self.measures[card].trials[len(self.measures[card].gains) : trials]
        self.workers.expect(len(wanted))
        parts = [wanted[at : at + _GAMES_A_JOB] for at in range(0, len(wanted), _GAMES_A_JOB)]
        jobs = [(self.taking, part) for part in parts]
        results = self.workers.map(gains, (self.match.game, self.match.setup), jobs, len(wanted))
        for trial, gain in zip(wanted, (gain for own in results for gain in own), strict=True):
            measure = self.measures[trial.card]
            if gain is None:
                measure.trials.remove(trial)
                self.broken_trials += 1
            else:
                measure.gains.append(gain)

    def measure_all(self) -> None:
        screening = min(_SCREENING, _MOST_SCREENING / max(len(self.cards), 1))
        self.measure(self.cards, self._trials_for(screening))
        suspects = [card for card in self.cards if self.labels[card]]
        for most, share in _STAGES:
            suspects = sorted(suspects, key=self._suspicion, reverse=True)[:most]
            self.measure(suspects, self._trials_for(share))
        self._leave_out_the_outliers()

    def _trials_for(self, share: float) -> int:
        return max(int(self.games * share), 2)

    def _leave_out_the_outliers(self) -> None:
        """A card looks weak when the one in its place is too strong, so those trials go."""
        for outlier in sorted(self.cards, key=lambda card: -abs(self.measures[card].mean)):
            if self.verdict(outlier) and not self.is_taken(outlier):
                for own in self.measures.values():
                    own.leave_out(outlier)

    def _suspicion(self, card: int) -> float:
        own = self.measures[card]
        # Who is dealt a card is chance, but who takes one is not.
        doubt = 0.05 if self.is_taken(card) else 0.01
        return abs(
            blend(Estimate(own.mean - self.centre(card), own.error), self.shifts[card], doubt)
        )

    @cached_property
    def shifts(self) -> dict[int, Estimate]:
        """One that was seldom drawn has a shift that says nothing."""
        found, drawn = shifts(self.survey.tally), times_drawn(self.survey.tally)
        return {c: found[c] if drawn[c] >= FEWEST_SAMPLES else Estimate(0, 1) for c in self.cards}

    def centre(self, card: int) -> float:
        """The strength of a typical peer. One that is dealt has been measured against those."""
        means = [self.measures[c].mean for c in self.peers_of(card) if c in self.measures]
        return statistics.median(means) if means and self.is_taken(card) else 0.0

    def tolerance(self, card: int) -> float:
        """How far from its peers a card may be. They differ a little in any good game."""
        others = [c for c in self.cards if c != card and self.labels[c] and self.measures[c].gains]
        others = [c for c in others if self.is_taken(c) == self.is_taken(card)]
        if not others:
            return LEAST_OUT_OF_LINE
        distances = [abs(self.measures[c].mean - self.centre(c)) for c in others]
        spread = (statistics.median(distances) / statistics.NormalDist().inv_cdf(0.75)) ** 2
        noise = statistics.median(self.measures[c].error for c in others) ** 2
        # With so few trials each, much of what seems spread may still be noise.
        return max(LEAST_OUT_OF_LINE, _SPREADS * math.sqrt(max(spread - 1.3 * noise, 0)))

    def margin(self, card: int) -> float:
        own = self.measures[card]
        return min(strict_z(len(self.cards)) * own.error, 1.0) if own.gains else 1.0

    def verdict(self, card: int) -> Verdict | None:
        own = self.measures[card]
        if not self.labels[card] or len(own.gains) < FEWEST_SAMPLES:
            return None
        distance = distance_out_of_line(own.mean, self.centre(card))
        if abs(distance) <= max(self.margin(card) + LEAST_OUT_OF_LINE / 4, self.tolerance(card)):
            return None
        if distance < 0 and self.is_taken(card) and not self._is_shunned(card):
            return None
        return "strong" if distance > 0 else "weak"

    def is_doubtful(self, card: int) -> bool:
        """Whether its margin leaves room for it to be as good as in line, or it is dealt and the
        ordinary games show less than half of what its trials do."""
        mean = self.measures[card].mean
        distance = distance_out_of_line(mean, self.centre(card))
        if abs(distance) <= self.margin(card) + LEAST_OUT_OF_LINE:
            return True
        return not self.is_taken(card) and self.shifts[card].mean / mean < 1 / 2

    def _is_shunned(self, card: int) -> bool:
        """A card that is passed over is weak only if some of its peers are wanted."""
        return any((self.taken(peer) or 0) > 0.1 for peer in self.peers_of(card))

    def taken(self, card: int) -> float | None:
        return self.survey.takes[card] / self.survey.offers[card] if self.is_taken(card) else None


def distance_out_of_line(strength: float, centre: float) -> float:
    """How far it lies beyond both zero and its peers' centre.

    Taking any card at the wrong time costs something, which makes no other card strong.
    """
    low, high = sorted((0.0, centre))
    return strength - min(max(strength, low), high)
