"""The strength that is reported for each card."""

import statistics
from collections.abc import Container

from cardgen.play.balance.blending import blend, doubt_of
from cardgen.play.balance.study import Study
from cardgen.play.estimates import Estimate


def strengths_of(study: Study, outliers: Container[int]) -> dict[int, float]:
    """Most cards have had too few trials to be put in order. But dealing is an experiment too,
    so the ordinary games sharpen the figure of a dealt card. A verdict rests on trials alone."""
    trials = {card: Estimate(own.mean, own.error) for card, own in study.measures.items()}
    shifts = {}
    for card, shift in study.shifts.items():
        peers = [peer for peer in study.stand_ins(card) if peer not in outliers]
        if peers and study.measures[card].gains and not study.is_taken(card):
            typical = statistics.fmean(study.shifts[peer].mean for peer in peers)
            shifts[card] = Estimate(shift.mean - typical, shift.error)
    doubt = doubt_of(trials, shifts)
    return {
        card: blend(own, shifts[card], doubt)
        if card in shifts and card not in outliers
        else own.mean
        for card, own in trials.items()
    }
