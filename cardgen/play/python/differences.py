"""The events that lead from one sight of the table to the next.

They are worked out from what one viewer sees, and so can tell it nothing more. The true table is
used only to stop a game in which they would be false.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator
from itertools import product
from typing import NamedTuple

from cardgen.model.game import Card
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
        # By zone: the cards that have truly left it in this move, and those that have come.
        self._left = defaultdict[int, set[Card]](set)
        self._come = defaultdict[int, set[Card]](set)
        # One that seemed to go where it did not.
        self._misread: _End | None = None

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
            if cards != (earlier := self.sight.table.cards[zone]):
                self._left[zone].update(Counter(earlier) - Counter(cards))
                self._come[zone].update(Counter(cards) - Counter(earlier))
                before, after = Counter(self.sight.cards(zone)), Counter(sight.cards(zone))
                departures += [_End(card, zone) for card in (before - after).elements()]
                self._arrivals += [_End(card, zone) for card in (after - before).elements()]
        # A hidden card most likely comes from where one has only just left.
        self._departures[:0] = departures
        return [*self._paired(_is_the_same), *self._paired(_may_be_the_same), *self._swaps(sight)]

    def _paired(self, fits: Callable[[_End, _End], bool]) -> Iterator[Moved]:
        for arrival in list(self._arrivals):
            departure = next((end for end in self._departures if fits(end, arrival)), None)
            if departure is None:
                continue
            source, to = departure.zone, arrival.zone
            if source != to and self._left[source].isdisjoint(self._come[to]):
                self._misread = departure
                continue
            self._departures.remove(departure)
            self._arrivals.remove(arrival)
            if source != to:
                yield Moved(departure.card if arrival.card is None else arrival.card, source, to)

    def _swaps(self, sight: Sight) -> Iterator[Moved]:
        """A hidden zone looks the same after a swap, but who saw both cards saw where they went."""
        cards = sight.table.ruleset.game.cards
        for departure, arrival in product(list(self._departures), list(self._arrivals)):
            if departure not in self._departures or arrival not in self._arrivals:
                continue
            if departure.card is None or arrival.card is None:
                continue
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
        self._left.clear()
        self._come.clear()
        if self._departures and self._arrivals:
            raise self._lost_track_of(self._departures[0])
        for ends, fault in (
            (self._departures, 'a card has left "{}" for no zone that describe_zones gives'),
            (self._arrivals, 'a card has come to "{}" from no zone that describe_zones gives'),
        ):
            if ends:
                card, zone = ends[0]
                blamed = None if card is None else table.ruleset.game.cards[card]
                raise Breach(fault.format(table.zones[zone].name), blamed)
        if self._misread:
            raise self._lost_track_of(self._misread)

    def _lost_track_of(self, departure: _End) -> Breach:
        name = self.sight.table.zones[departure.zone].name
        return Breach(f'a card from "{name}" cannot be followed; call log.catch_up() as each moves')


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
