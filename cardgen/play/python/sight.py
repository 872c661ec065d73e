"""A described table as one viewer sees it. All plain data is made here, so no secret gets out."""

from collections import defaultdict
from functools import cached_property, lru_cache
from string import Formatter
from typing import NamedTuple

from cardgen.model.game import Card
from cardgen.play.breaches import Breach
from cardgen.play.contract import Viewer
from cardgen.play.plain.moves import Action, Move
from cardgen.play.plain.observations import Observation, PlayerView, ZoneView
from cardgen.play.plain.values import CardRef, Counters, SeatRef, Value
from cardgen.play.python.described import CardAt, DescribedMove
from cardgen.play.python.ruleset import is_described
from cardgen.play.python.table import DescribedTable

_PLAIN = frozenset((int, bool, float, str, type(None), SeatRef))


class SeenCounter(NamedTuple):
    holder: CardRef | SeatRef | None
    name: str
    value: Value


class Sight:
    def __init__(self, table: DescribedTable, viewer: Viewer) -> None:
        self.table, self.viewer = table, viewer
        self._ids = table.ruleset.game.card_ids
        # Many moves choose the same cards.
        self._choices: dict[tuple[CardAt, bool], CardRef] = {}

    def _is_among(self, audience: str, owner: int | None) -> bool:
        if audience == "everyone" or self.viewer is None:
            return True
        return audience == ("owner" if owner == self.viewer else "others")

    def _sees(self, zone: int) -> bool:
        described = self.table.zones[zone]
        return self._is_among(described.seen_by, described.owner)

    def _sees_places(self, zone: int) -> bool:
        """Whether it can see where each card lies and what is on it, even one that is face down."""
        described = self.table.zones[zone]
        return self._sees(zone) or described.in_play or described.seen_by == "others"

    def cards(self, zone: int) -> tuple[int | None, ...]:
        cards = self.table.cards[zone]
        return (
            tuple(map(self._ids.__getitem__, cards)) if self._sees(zone) else (None,) * len(cards)
        )

    def ref(self, place: CardAt, is_pointed_at: bool = False) -> CardRef:
        """Whoever points at a hidden card knows its position."""
        zone = self.table.zone_of(place)
        if self._sees(zone):
            return CardRef(self._ids[self.table.cards[zone][place.position]], zone, place.position)
        is_placed = is_pointed_at or self._sees_places(zone)
        return CardRef(None, zone, place.position if is_placed else None)

    def _value(self, value: object, knows_cards: bool = True) -> Value:
        if type(value) in _PLAIN:
            return value  # type: ignore[return-value]
        if isinstance(value, CardAt):
            return self.ref(value)
        if isinstance(value, Card):
            return CardRef(self._ids[value] if knows_cards else None)
        if isinstance(value, str):
            return str(getattr(value, "label", value))
        if isinstance(value, tuple):
            return tuple([self._value(each, knows_cards) for each in value])
        kinds = "a number, text, Card, CardAt or SeatRef, or a tuple of those"
        raise Breach(f"a counter or a move holds a {type(value).__name__}; it may hold {kinds}")

    @cached_property
    def counters(self) -> list[SeenCounter]:
        seen, table = [], self.table
        holders: dict[int | CardAt | None, tuple[CardRef | SeatRef | None, int | None]] = {}
        for name, value, on, seen_by in table.counters:
            if on not in holders:
                holders[on] = self._holder(name, on)
            holder, owner = holders[on]
            if seen_by != "everyone":
                table.check_audience(name, owner, seen_by)
            is_out_of_sight = isinstance(holder, CardRef) and holder.position is None
            if self._is_among(seen_by, owner) and not is_out_of_sight:
                seen.append(SeenCounter(holder, name, self._value(value)))
        return seen

    def _holder(
        self, name: str, on: int | CardAt | None
    ) -> tuple[CardRef | SeatRef | None, int | None]:
        """With the seat that owns it."""
        if isinstance(on, CardAt):
            return self.ref(on), on.owner
        self.table.check_audience(name, on, "everyone")
        return None if on is None else SeatRef(on), on

    @cached_property
    def _marks(self) -> dict[CardRef, Counters]:
        """The counters on each card, but for those that are zero."""
        marks: dict[CardRef, Counters] = defaultdict(tuple)
        for holder, name, value in self.counters:
            if isinstance(holder, CardRef) and value:
                marks[holder] += ((name, value),)
        return dict(marks)

    def move(self, move: DescribedMove, seat: int) -> Move:
        """A card that is given with no place is known only to the `seat` that moves."""
        if not isinstance(move, DescribedMove) or type(move.chosen) is CardAt:
            raise Breach("describe_move must give a DescribedMove, with a list of what is chosen")
        is_mine = self.viewer in (None, seat)
        chosen = [
            self._chosen(each, is_mine) if type(each) is CardAt else self._value(each, is_mine)
            for each in move.chosen
        ]
        return Move(_action(move.action, move.words, len(chosen), move.is_a_pass), tuple(chosen))

    def _chosen(self, place: CardAt, is_mine: bool) -> CardRef:
        ref = self._choices.get((place, is_mine))
        if ref is None:
            ref = self._choices[place, is_mine] = self._told_apart(place, is_mine)
        return ref

    def _told_apart(self, place: CardAt, is_mine: bool) -> CardRef:
        """It has its counters only if they are needed to tell it from another in its zone."""
        ref = self.ref(place, is_mine)
        assert ref.zone is not None
        cards = self.table.cards[ref.zone]
        has_a_twin = ref.card is None or cards.count(cards[place.position]) > 1
        return ref._replace(counters=self._marks[ref]) if has_a_twin and ref in self._marks else ref

    def observation(self) -> Observation:
        ruleset, zones = self.table.ruleset, self.table.zones
        marked = [ref._replace(counters=marks) for ref, marks in self._marks.items()]
        views = [
            ZoneView(self.cards(zone), tuple([ref for ref in marked if ref.zone == zone]))
            for zone in range(len(zones))
        ]
        has_text = self.viewer is not None and not is_described(type(ruleset))
        log = ruleset.log
        return Observation(
            seat=self.viewer,
            players=tuple(PlayerView(self._held_by(SeatRef(s))) for s in range(ruleset.players)),
            zones=zones,
            views=tuple(views),
            counters=self._held_by(None),
            round=log.rounds,
            turn=log.turns if log.rounds or log.turns else ruleset.length,
            text=str(ruleset.view(self.viewer or 0)) if has_text else "",
        )

    def _held_by(self, seat: SeatRef | None) -> dict[str, Value]:
        return {name: value for holder, name, value in self.counters if holder == seat}


@lru_cache(maxsize=4096)
def _action(name: str, words: str, choices: int, is_a_pass: bool) -> Action:
    says: list[str | int] = []
    gaps = 0
    for text, gap, _, _ in Formatter().parse(words):
        if text:
            says.append(text)
        if gap is not None:
            if gap or gaps == choices:
                raise Breach(f'the words "{words}" may have only a {{}} for each thing chosen')
            says.append(gaps)
            gaps += 1
    return Action(name, says=tuple(says), is_a_pass=is_a_pass)
