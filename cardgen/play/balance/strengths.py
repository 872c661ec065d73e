"""The strength that is reported for each card."""

import statistics
from collections.abc import Container

from cardgen.play.balance.hunches import Estimate, blend, doubt_of
from cardgen.play.balance.study import Study


def strengths_of(study: Study, outliers: Container[int]) -> dict[int, float]:
    """Most cards have had too few trials to be put in order. But dealing is an experiment too,
    so the ordinary games sharpen the figure of a dealt card. A verdict rests on trials alone."""
    trials = {card: Estimate(own.mean, own.error) for card, own in study.measures.items()}
    hunches = {}
    for card, hunch in study.hunches.items():
        peers = [peer for peer in study.stand_ins(card) if peer not in outliers]
        if peers and study.measures[card].gains and not study.is_taken(card):
            typical = statistics.fmean(study.hunches[peer].strength for peer in peers)
            hunches[card] = Estimate(hunch.strength - typical, hunch.error)
    doubt = doubt_of(trials, hunches)
    return {
        card: blend(own, hunches[card], doubt)
        if card in hunches and card not in outliers
        else own.strength
        for card, own in trials.items()
    }
