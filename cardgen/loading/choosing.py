"""The cards that a request chooses, in the order in which they are printed."""

from collections import Counter
from itertools import groupby

from cardgen.base.advice import advice
from cardgen.base.findings import Problem, UsageError
from cardgen.loading.boosters import packs_of
from cardgen.loading.deck_lists import listed_cards
from cardgen.model.conditions import cards_where, in_order
from cardgen.model.game import Card, Game
from cardgen.model.selection import Selection


def chosen_cards(
    selection: Selection, game: Game, other_parts: tuple[str, ...] = ()
) -> list[tuple[Card, int]]:
    """Each with its copies, deck by deck. A card comes once for each booster pack that has it."""
    counts = selection.counts(game, other_parts)
    try:
        if selection.lists:
            listed = sum((listed_cards(name, game) for name in selection.lists), Counter[Card]())
            allowed = set(selection.cards(game, other_parts))
            counts = {c: selection.copies or n for c, n in listed.items() if c in allowed}
        if selection.where:
            fitting = cards_where(selection.where, game)
            counts = {card: count for card, count in counts.items() if card in fitting}
            if not counts:
                raise UsageError(f"no card fits {advice('--where ')}{selection.where}")
        keys = [key.strip() for given in selection.sort for key in given.split(",")]
        ordered = in_order(list(counts), keys, game) if keys else list(counts)
    except Problem as problem:
        raise UsageError(str(problem)) from None
    runs = [(card, counts[card]) for card in ordered]
    if selection.booster:
        drawn = packs_of(selection.booster, selection.packs, selection.seed, game, ordered)
        runs = [(card, len(list(same))) for card, same in groupby(drawn)]
    places = {name: place for place, name in enumerate(game.decks)}
    return sorted(runs, key=lambda run: places[run[0].deck])


def chosen_counts(selection: Selection, game: Game) -> dict[Card, int]:
    counts = Counter[Card]()
    for card, count in chosen_cards(selection, game):
        counts[card] += count
    return dict(counts)
