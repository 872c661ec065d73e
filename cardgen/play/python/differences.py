"""The events that lead from one sight of the table to the next.

They are worked out from what one viewer sees, and so can tell it nothing more.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from itertools import product
from typing import NamedTuple

from cardgen.play.breaches import Breach
from cardgen.play.plain.events import Changed, Event, Moved
from cardgen.play.plain.values import CardRef, Value
from cardgen.play.python.sight import SeenCounter, Sight

_ZEROS: dict[type, Value] = {int: 0, float: 0.0, bool: False, str: "", tuple: ()}


class _End(NamedTuple):
    """Where a card has left, or come to."""

    card: int | None
    zone: int


class Differences:
    """A card may be between zones for a while, as when it has just been drawn."""

    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self._counters = _by_identity(sight)
        self._departures: list[_End] = []
        self._arrivals: list[_End] = []

    def up_to(self, sight: Sight) -> list[Event]:
        """A counter is cleared before its card leaves, and set once that has come."""
        before, after = self._counters, _by_identity(sight)
        on_cards: list[Event] = []
        others: list[Event] = []
        for key, (holder, name, value) in before.items():
            if value and key not in after:
                cleared = Changed(holder, name, value, _zero_like(value))
                (on_cards if isinstance(holder, CardRef) else others).append(cleared)
        events = [*on_cards, *self._moves(sight)]
        for key, (holder, name, value) in after.items():
            old = before[key].value if key in before else _zero_like(value)
            if old != value:
                events.append(Changed(holder, name, old, value))
        self.sight, self._counters = sight, after
        return events + others

    def _moves(self, sight: Sight) -> list[Moved]:
        departures = []
        for zone, cards in enumerate(sight.table.cards):
            if cards != self.sight.table.cards[zone]:
                before, after = Counter(self.sight.cards(zone)), Counter(sight.cards(zone))
                departures += [_End(card, zone) for card in (before - after).elements()]
                self._arrivals += [_End(card, zone) for card in (after - before).elements()]
        # A hidden card most likely comes from where one has only just left.
        self._departures[:0] = departures
        return [*self._paired(_is_the_same), *self._paired(_may_be_the_same), *self._swaps(sight)]

    def _paired(self, fits: Callable[[_End, _End], bool]) -> Iterator[Moved]:
        for arrival in list(self._arrivals):
            if departure := next((end for end in self._departures if fits(end, arrival)), None):
                self._departures.remove(departure)
                self._arrivals.remove(arrival)
                card = departure.card if arrival.card is None else arrival.card
                if departure.zone != arrival.zone:
                    yield Moved(card, departure.zone, arrival.zone)

    def _swaps(self, sight: Sight) -> Iterator[Moved]:
        """A hidden zone looks the same after a swap, but who saw both cards saw where they went."""
        cards = sight.table.ruleset.game.cards
        for departure, arrival in product(list(self._departures), list(self._arrivals)):
            if departure not in self._departures or arrival not in self._arrivals:
                continue
            assert departure.card is not None and arrival.card is not None
            given, taken = cards[departure.card], cards[arrival.card]
            pairs = zip(self.sight.table.cards, sight.table.cards, strict=True)
            for zone, (old, new) in enumerate(pairs):
                if new.count(given) > old.count(given) and new.count(taken) < old.count(taken):
                    self._departures.remove(departure)
                    self._arrivals.remove(arrival)
                    yield Moved(departure.card, departure.zone, zone)
                    yield Moved(arrival.card, zone, arrival.zone)
                    break

    def check_settled(self) -> None:
        """Between moves, each card must be in a zone."""
        table = self.sight.table
        if self._departures and self._arrivals:
            name = table.zones[self._departures[0].zone].name
            raise Breach(
                f'a card from "{name}" cannot be followed; call log.catch_up() as each moves'
            )
        for ends, fault in (
            (self._departures, 'a card has left "{}" for no zone that describe_zones gives'),
            (self._arrivals, 'a card has come to "{}" from no zone that describe_zones gives'),
        ):
            if ends:
                card, zone = ends[0]
                blamed = None if card is None else table.ruleset.game.cards[card]
                raise Breach(fault.format(table.zones[zone].name), blamed)


def _is_the_same(departure: _End, arrival: _End) -> bool:
    return departure.card is not None and departure.card == arrival.card


def _may_be_the_same(departure: _End, arrival: _End) -> bool:
    return departure.card is None or arrival.card is None


def _by_identity(sight: Sight) -> dict[Hashable, SeenCounter]:
    """A card is known by its turn among those that look like it, as others may leave its zone."""
    found: dict[Hashable, SeenCounter] = {}
    identities: dict[Hashable, Hashable] = {}
    for counter in sight.counters:
        holder = counter.holder
        if holder not in identities and isinstance(holder, CardRef):
            assert holder.zone is not None
            below = sight.cards(holder.zone)[: holder.position]
            identities[holder] = holder.zone, holder.card, below.count(holder.card)
        found[identities.get(holder, holder), counter.name] = counter
    return found


def _zero_like(value: Value) -> Value:
    return _ZEROS.get(type(value))
