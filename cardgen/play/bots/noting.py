"""What a seat sees and may do, noted as lists from which arrays are quickly made."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from cardgen.play.bots.card_features import is_a_number
from cardgen.play.bots.layout import FeatureLayout, Key
from cardgen.play.contract import Decision
from cardgen.play.plain.cards import CardFacts
from cardgen.play.plain.moves import Move
from cardgen.play.plain.observations import Observation, Zone
from cardgen.play.plain.values import CardRef, Counters, SeatRef, Value, ZoneRef

# Seats further round the table than this are counted with that one.
_FARTHEST = 3
_MOST_COLUMNS = 160
_MOST_MARKS = 12
_MOST_KEPT = 30_000
NO_CARD = -1
Name = TypeVar("Name", str, Key)


def whose(owner: int | None, seat: int, players: int) -> int:
    return -1 if owner is None else min((owner - seat) % players, _FARTHEST)


def places_among(zones: Sequence[Zone], players: int) -> list[tuple[str, int]]:
    return list(dict.fromkeys((zone.name, whose(zone.owner, 0, players)) for zone in zones))


class Noted(NamedTuple):
    """A card, and how each of its counters differs from its start."""

    card: int = NO_CARD
    marks: tuple[tuple[int, float], ...] = ()


class NotedMove(NamedTuple):
    """Moves that are equal here are alike to a learner."""

    first: Noted
    second: Noted
    columns: tuple[int, ...]
    values: tuple[float, ...]


@dataclass
class Notes:
    """For several decisions. Lists that are named together go together."""

    # Runs of cards: the row of their decision and place, and how many they are.
    run_rows: list[int] = field(default_factory=list)
    run_lengths: list[int] = field(default_factory=list)
    run_cards: list[int] = field(default_factory=list)
    # Where those are the tops of piles: the index of each, and the pile's height.
    pile_indexes: list[int] = field(default_factory=list)
    pile_heights: list[int] = field(default_factory=list)
    size_rows: list[int] = field(default_factory=list)
    sizes: list[int] = field(default_factory=list)
    # The row of a decision and place, the column of a counter, and its value.
    marks: list[tuple[int, int, float]] = field(default_factory=list)
    table_counts: list[int] = field(default_factory=list)
    table_columns: list[int] = field(default_factory=list)
    table_values: list[float] = field(default_factory=list)
    # For each decision: the card that was last chosen, and then those in focus.
    in_focus: list[Noted] = field(default_factory=list)
    moves: list[NotedMove] = field(default_factory=list)
    # For each decision and each of its different moves, the options that are that move.
    options: list[list[list[int]]] = field(default_factory=list)


class Noter:
    """While it `is_growing`, a fact that the layout lacks is given a column. Later it is not."""

    def __init__(self, cards: Sequence[CardFacts], layout: FeatureLayout, is_growing: bool) -> None:
        self._cards, self._layout, self._is_growing = cards, layout, is_growing
        self._places: dict[int | None, list[int]] = {}
        # By seat and move: a number that moves which are alike share, and what was noted.
        self._moves: dict[int | None, dict[Move, tuple[int, NotedMove]]] = defaultdict(dict)
        self._alike: dict[NotedMove, tuple[int, NotedMove]] = {}
        self._refs: dict[tuple[int | None, Counters], Noted] = {}

    def notes_on(self, decisions: Sequence[Decision]) -> Notes:
        notes = Notes()
        for at, decision in enumerate(decisions):
            seen = decision.observation()
            self._note_zones(notes, seen, at * len(self._layout.places))
            self._note_counters(notes, seen)
            self._note_moves(notes, seen, decision)
        return notes

    def _places_for(self, seen: Observation) -> list[int]:
        if seen.seat not in self._places:
            seat, players, places = seen.seat or 0, len(seen.players), self._layout.places
            own = ((zone.name, whose(zone.owner, seat, players)) for zone in seen.zones)
            self._places[seen.seat] = [places.index(p) if p in places else -1 for p in own]
        return self._places[seen.seat]

    def _note_zones(self, notes: Notes, seen: Observation, first_row: int) -> None:
        ends: dict[int, Sequence[int | None]] = {}
        for place, view in zip(self._places_for(seen), seen.views, strict=True):
            cards: Sequence[int | None] = view.cards
            if not cards or place < 0:
                continue
            row, ends[place] = first_row + place, cards
            notes.size_rows.append(row)
            notes.sizes.append(len(cards))
            if view.contents:
                cards = view.contents
            elif hidden := cards.count(None):
                cards = view.known if hidden < len(cards) else ()
            if view.copies:
                notes.pile_indexes += range(len(notes.run_cards), len(notes.run_cards) + len(cards))
                notes.pile_heights += view.copies
            if cards:
                notes.run_rows.append(row)
                notes.run_lengths.append(len(cards))
                notes.run_cards += cards  # type: ignore[arg-type]
            for ref in view.marked:
                notes.marks += [(row, *mark) for mark in self._noted(ref).marks]
        notes.in_focus.append(self._noted(seen.last_chosen) if seen.last_chosen else Noted())
        for place in self._layout.in_focus:
            top = ends[place][-1] if place in ends else None
            notes.in_focus.append(Noted(NO_CARD if top is None else top))

    def _noted(self, ref: CardRef) -> Noted:
        key = ref.card, ref.counters
        return self._refs.get(key) or self._refs.setdefault(key, self._newly_noted(ref))

    def _newly_noted(self, ref: CardRef) -> Noted:
        card, marks = NO_CARD if ref.card is None else ref.card, []
        for name, value in ref.counters:
            if (column := self._column(self._layout.marks, name, _MOST_MARKS)) is not None:
                start = self._cards[card].counters.get(name) if card != NO_CARD else 0
                marks.append((column, _as_a_number(value) - _as_a_number(start)))
        return Noted(card, tuple(marks))

    def _column(self, columns: dict[Name, int], key: Name, most: int) -> int | None:
        if self._is_growing and len(columns) < most:
            return columns.setdefault(key, len(columns))
        return columns.get(key)

    def _note_counters(self, notes: Notes, seen: Observation) -> None:
        seat, players, known = seen.seat or 0, len(seen.players), self._layout.of_a_table
        facts: list[tuple[Key, float]] = [(("round",), seen.round), (("turn",), seen.turn)]
        holders = [(-1, seen.counters)]
        for ahead in range(min(players, _FARTHEST + 1)):
            player = seen.players[(seat + ahead) % players]
            holders.append((ahead, player.counters))
            if player.is_out:
                facts.append(((ahead,), 1))
        for holder, counters in holders:
            for name, value in counters.items():
                if type(value) is int or type(value) is bool:
                    if value:
                        facts.append(((holder, name), value))
                else:
                    facts += (((holder, name, *key), own) for key, own in _facts_of(value, seen))
        before = len(notes.table_columns)
        for key, value in facts:
            column = known.get(key)
            if column is None and self._is_growing:
                column = self._column(known, key, _MOST_COLUMNS)
            if column is not None:
                notes.table_columns.append(column)
                notes.table_values.append(value)
        notes.table_counts.append(len(notes.table_columns) - before)

    def _note_moves(self, notes: Notes, seen: Observation, decision: Decision) -> None:
        if len(self._moves[seen.seat]) + len(self._refs) > _MOST_KEPT:
            self._moves, self._alike, self._refs = defaultdict(dict), {}, {}
        moves, kept = decision.moves(), self._moves[seen.seat]
        options: dict[int, list[int]] = {}
        for index in decision.options:
            if (found := kept.get(move := moves[index])) is None:
                noted = self._noted_move(move, seen)
                found = kept[move] = self._alike.setdefault(noted, (len(self._alike), noted))
            if found[0] in options:
                options[found[0]].append(index)
            else:
                options[found[0]] = [index]
                notes.moves.append(found[1])
        notes.options.append([*options.values()])

    def _noted_move(self, move: Move, seen: Observation) -> NotedMove:
        action, places = move.action, self._places_for(seen)
        words = " ".join(part for part in action.says if isinstance(part, str))
        facts: dict[Key, float] = {(action.name,): 1, (action.name, words): bool(words)}
        cards = []
        for slot, value in enumerate(move.chosen[:2]):
            if isinstance(value, CardRef):
                cards.append(self._noted(value))
                place = -1 if value.zone is None else places[value.zone]
                facts[slot, "from", *self._layout.places[place]] = place >= 0
                # A face-down card is known only by where it lies.
                facts[slot, "at"] = (value.position or 0) + 1 if value.card is None else 0
            else:
                facts |= {(slot, *key): own for key, own in _facts_of(value, seen)}
        known = self._layout.of_a_move
        columns = {
            self._column(known, key, _MOST_COLUMNS): own for key, own in facts.items() if own
        }
        columns.pop(None, None)
        first, second, *_ = *cards, Noted(), Noted()
        return NotedMove(first, second, tuple(columns), tuple(columns.values()))  # type: ignore[arg-type]


def _as_a_number(value: Value) -> float:
    return value if is_a_number(value) else float(bool(value))


def _facts_of(value: Value, seen: Observation) -> Iterator[tuple[Key, float]]:
    if is_a_number(value):
        yield (), value
        if type(value) is int:
            yield ("is", value), 1
    elif isinstance(value, str):
        yield ("is", value), 1
    elif isinstance(value, SeatRef):
        yield ("seat", whose(value.seat, seen.seat or 0, len(seen.players))), 1
    elif isinstance(value, ZoneRef):
        zone = seen.zones[value.zone]
        yield ("zone", zone.title, whose(zone.owner, seen.seat or 0, len(seen.players))), 1
    elif isinstance(value, CardRef):
        yield ("card",), 1
    elif isinstance(value, tuple) and value:
        yield ("count",), len(value)
        yield from ((("has", item), 1) for item in value if isinstance(item, str))
