"""The state of a game as numbers, from a seat's observation."""

from collections.abc import Callable, Sequence
from functools import partial

from cardgen.play.bots.card_features import CardFeatures, is_a_number
from cardgen.play.plain.observations import Observation

StateFeature = Callable[[Observation], float]
# In rounds. Games differ so much in length that progress is measured on three scales.
_SCALES = 4, 12, 30
_MOST_ROLES = 40
# In the name of a feature that matters only for a lone hidden card, which is likely a role.
HOLDS = " holds "


def state_features(first: Observation, cards: CardFeatures) -> dict[str, StateFeature]:
    """All that might matter to any move, each by name, for the seat whose observation this is."""
    found: dict[str, StateFeature] = {f"round/{n}": partial(_progress, n) for n in _SCALES}
    others = [seat for seat in range(len(first.players)) if seat != first.seat]
    found |= {name: partial(highest, [None], name) for name in first.counters}
    own = first.counters_of(first.seat)
    found |= {f"my {name}": partial(highest, [first.seat], name) for name in own}
    found |= {f"their {name}": partial(highest, others, name) for name in own}
    groups: dict[str, list[int]] = {}
    for index, zone in enumerate(first.zones):
        whose = "" if zone.owner is None else "my " if zone.owner == first.seat else "their "
        groups.setdefault(whose + zone.name, []).append(index)
    for name, indexes in groups.items():
        found |= _of_zones(name, indexes, first, cards)
    return found


def _of_zones(
    name: str, indexes: list[int], first: Observation, cards: CardFeatures
) -> dict[str, StateFeature]:
    zone = first.zones[indexes[0]]
    if zone.has_piles:
        return {f"{name}, lowest pile": partial(_lowest_pile, indexes[0])}
    found: dict[str, StateFeature] = {f"{name}, cards": partial(_size, indexes)}
    is_private = zone.seen_by != "everyone"
    # A player's discards are history, and nobody can add up a deck.
    if (zone.in_play or zone.owner is None or is_private) and zone.seen_by != "nobody":
        for amount in cards.amounts:
            by_id: dict[int | None, float] = {None: 0}
            by_id |= {card: own.get(amount, 0) for card, own in enumerate(cards.numbers)}
            found[f"{name}, {amount}"] = partial(_total, indexes, by_id)
    if zone.owner == first.seat and is_private:
        for kind in list(dict.fromkeys(cards.kinds))[:_MOST_ROLES]:
            found[f"{name}{HOLDS}{kind}"] = partial(_holds, indexes[0], kind, cards.kinds)
    return found


def _progress(rounds: int, seen: Observation) -> float:
    return min(max(seen.round, seen.turn // len(seen.players)) / rounds, 1.0)


def highest(owners: Sequence[int | None], counter: str, seen: Observation) -> float:
    values = [seen.counters_of(owner).get(counter) for owner in owners]
    return max([value for value in values if is_a_number(value)], default=0)


def _size(zones: Sequence[int], seen: Observation) -> float:
    return sum([len(seen.views[zone].cards) for zone in zones])


def _total(zones: Sequence[int], amounts: dict[int | None, float], seen: Observation) -> float:
    return sum([amounts[card] for zone in zones for card in seen.views[zone].cards])


def _holds(zone: int, kind: str, kinds: Sequence[str], seen: Observation) -> float:
    return any(kinds[card] == kind for card in seen.views[zone].known)


def _lowest_pile(zone: int, seen: Observation) -> float:
    """The cards below its top. Only a pile that is still there counts."""
    return min(seen.views[zone].copies, default=1) - 1
