"""The table as one viewer sees it. All plain data is made here, and so nothing hidden gets out."""

from collections.abc import Hashable, Sequence
from typing import Any

from cardgen.base import limits
from cardgen.play.language.faults import tracing
from cardgen.play.language.pieces import (
    Box,
    Call,
    LegalMove,
    Piece,
    Piles,
    Player,
    Zone,
    make,
    words_for,
)
from cardgen.play.language.records import Tally
from cardgen.play.language.table import Table
from cardgen.play.plain import observations
from cardgen.play.plain.moves import Action, Move
from cardgen.play.plain.observations import Observation, PlayerView, ZoneView
from cardgen.play.plain.values import CardRef, Counters, Value, ZoneRef

_PLAIN = frozenset((int, bool, float, str, type(None)))
_NO_CARDS = ZoneView()
_UNKNOWN_CARD = CardRef(None)
_MOST_KEPT_MOVES = 50_000


def zones_of(table: Table) -> tuple[observations.Zone, ...]:
    return tuple(
        observations.Zone(
            name=zone.name,
            owner=zone.owner.index if zone.owner else None,
            seen_by=zone.seen_by,
            in_play=zone.in_play,
            has_piles=type(zone) is Piles,
            part="" if zone.part is None else words_for(zone.part),
        )
        for zone in table.zones
    )


class Sight:
    """With no `me`, everything is seen."""

    def __init__(self, table: Table, me: Player | None) -> None:
        self._table, self.me = table, me
        self._has_marks = table.program.has_card_counters

    def sees_zone(self, zone: Zone) -> bool:
        return self.me is None or self._table.sees(self.me, zone)

    def sees(self, piece: Piece) -> bool:
        """To know that a card is in a hand is not to know which one it is."""
        return self.sees_zone(piece.zone) or (self._was_shown(piece) and not piece.zone.is_a_hand)

    def _was_shown(self, piece: Piece) -> bool:
        return self.me is None or self._table.was_shown(self.me, piece)

    def is_among(self, audience: str, owner: Player | None) -> bool:
        me = self.me
        return audience == "everyone" or me is None or self._table.lets_see(me, audience, owner)

    @staticmethod
    def has_open_places(zone: Zone) -> bool:
        """Whether all can see where its face-down cards lie, and what is on them."""
        return zone.in_play or zone.seen_by == "others"

    def ref(self, piece: Piece) -> CardRef:
        """Without its counters."""
        zone, is_seen = piece.zone, self.sees(piece)
        if type(zone) is Box:
            return CardRef(piece.face.id if is_seen else None)
        if not (self.sees_zone(zone) or self.has_open_places(zone)):
            return CardRef(piece.face.id if is_seen else None, zone.place)
        return CardRef(piece.face.id if is_seen else None, zone.place, _position(piece))

    def _marks(self, piece: Piece, is_seen: bool) -> Counters:
        marks = []
        named = zip(self._table.program.marks, piece.face.fresh, strict=True)
        for (name, seen_by), (attribute, start) in named:
            value = getattr(piece, attribute)
            if value != start and (self.is_among(seen_by, piece.owner) if seen_by else is_seen):
                marks.append((name, self.value(value)))
        return tuple(marks)

    def value(self, value: Any) -> Value:
        """A card that is out of sight cannot be followed."""
        if type(value) is Piece:
            return self.ref(value) if self.sees(value) else _UNKNOWN_CARD
        if type(value) is Player:
            return value.ref
        if isinstance(value, Zone):
            return ZoneRef(value.place)
        if type(value) in (list, tuple):
            return tuple(map(self.value, value))
        return printed_value(value)

    def in_blind_order(self, options: Sequence[LegalMove]) -> list[LegalMove]:
        """Face-down cards go by their places, since the rules' own order might tell of them."""
        assert self.me
        me, is_blind = self.me, self._table.is_blind
        places: dict[int, list[tuple[int, int]]] = {}
        for at, (action, *chosen) in enumerate(options):
            pieces = (p for p in chosen if type(p) is Piece and is_blind(me, action, p.zone))
            if own := [(piece.zone.place, _position(piece) or 0) for piece in pieces]:
                places[at] = own
        ordered = sorted(places, key=lambda at: (options[at][0].number, places[at]))
        moved = dict(zip(places, ordered, strict=True))
        return [options[moved.get(at, at)] for at in range(len(options))]

    def offers(self, options: Sequence[LegalMove]) -> list[Move]:
        """Moves of this viewer's own. The commonest sorts are made once, and kept."""
        moves, kept, is_plain = [], self._table.program.kept_moves, not self._has_marks
        for option in options:
            key: Hashable = None
            if len(option) == 1:
                key = option[0].number
            elif is_plain and len(option) == 2 and type(piece := option[1]) is Piece:
                zone = piece.zone
                if zone.seen_by == "everyone" or self.sees_zone(zone):
                    key = option[0].number, piece.face.id, zone.place, _position(piece)
            move = kept.get(key)
            if move is None:
                move = self.offer(option)
                if key is not None and len(kept) < _MOST_KEPT_MOVES:
                    kept[key] = move
            moves.append(move)
        return moves

    def offer(self, option: LegalMove) -> Move:
        action, chosen = option[0], []
        for each in option[1:]:
            chosen.append(self._offered(each, action) if type(each) is Piece else self.value(each))
        move: Move = make(Move, (action, tuple(chosen)))
        return move

    def _offered(self, piece: Piece, action: Action) -> CardRef:
        zone, me, table = piece.zone, self.me, self._table
        card: int | None = piece.face.id
        if type(zone) is Box:
            return CardRef(card)
        position = _position(piece)
        if me and zone.seen_by != "everyone" and not table.sees(me, zone):
            if table.is_blind(me, action, zone):
                card = card if self.sees(piece) else None
            elif not self.has_open_places(zone):
                position = None
        marks = () if piece.is_fresh() else self._marks(piece, card is not None)
        ref: CardRef = make(CardRef, (card, zone.place, position, marks))
        return ref

    def witnessed(self, option: LegalMove) -> Move:
        """A move of another's."""
        action, *chosen = option
        seen = (self._marked(each) if type(each) is Piece else self.value(each) for each in chosen)
        return Move(action, tuple(seen))

    def _marked(self, piece: Piece) -> CardRef:
        ref = self.ref(piece)
        if ref.position is None:
            return ref
        return ref._replace(counters=self._marks(piece, ref.card is not None))

    def observation(self, zones: tuple[observations.Zone, ...]) -> Observation:
        table, me = self._table, self.me
        last = me and me.last_chosen
        return Observation(
            seat=me.index if me else None,
            players=tuple([PlayerView(self._counters(each), each.out) for each in table.everyone]),
            zones=zones,
            views=tuple([self._view(zone) if zone else _NO_CARDS for zone in table.zones]),
            counters=self._counters(None),
            round=table.round,
            turn=table.turns,
            last_chosen=self._marked(last) if last and self.sees_zone(last.zone) else None,
        )

    def _counters(self, owner: Player | None) -> dict[str, Value]:
        found, holder = {}, owner or self._table
        for name, attribute, seen_by in self._table.program.counters_of[
            "player" if owner else "game"
        ]:
            if seen_by == "everyone" or self.is_among(seen_by, owner):
                value = getattr(holder, attribute)
                found[name] = value if type(value) in _PLAIN else self.value(value)
        return self._shown(owner) | found if owner and self._table.program.shown else found

    def _shown(self, owner: Player) -> dict[str, Value]:
        """To look must not change the game: it costs no steps, and no modifier counts as used."""
        table = self._table
        before = table.fuel, table.applied
        table.fuel, table.applied = limits.STEPS, {}
        with tracing(table.program):
            values = {
                name: self.value(own(table, owner)) for name, own in table.program.shown.items()
            }
        table.fuel, table.applied = before
        return values

    def _view(self, zone: Zone) -> ZoneView:
        if not self.sees_zone(zone):
            return self._hidden_view(zone)
        cards = tuple([piece.face.id for piece in zone])
        copies = [len(zone.under[p.face]) + 1 for p in zone] if type(zone) is Piles else ()
        view: ZoneView = make(ZoneView, (cards, self._marked_in(zone), tuple(copies), ()))
        return view

    def _marked_in(self, zone: Zone) -> tuple[CardRef, ...]:
        if not self._has_marks:
            return ()
        marked = (self._marked(piece) for piece in zone if not piece.is_fresh())
        return tuple([ref for ref in marked if ref.counters])

    def _hidden_view(self, zone: Zone) -> ZoneView:
        if type(zone) is Piles:
            return ZoneView((None,) * len(zone.faces()))
        cards: list[int | None] = [None] * len(zone)
        if self._table.shown:
            cards = [piece.face.id if self._was_shown(piece) else None for piece in zone]
        if self._table.shown and zone.is_a_hand:
            cards.sort(key=lambda card: -1 if card is None else card, reverse=True)
        is_accounted = zone.is_accounted and zone.owner is self.me
        contents = sorted([piece.face.id for piece in zone]) if is_accounted else ()
        marked = self._marked_in(zone) if self.has_open_places(zone) else ()
        return ZoneView(tuple(cards), marked, (), tuple(contents))


def printed_value(value: Any) -> Value:
    """One that is no part of the table. A term is its label."""
    if type(value) in _PLAIN:
        return value  # type: ignore[no-any-return]
    if isinstance(value, Call):
        return value.firing.text
    if isinstance(value, Tally):
        return value.in_words()
    if isinstance(value, list | tuple):
        return tuple(map(printed_value, value))
    return int(value) if isinstance(value, int) else str(getattr(value, "label", value))


def _position(piece: Piece) -> int | None:
    """A card that stands for an empty pile has none."""
    try:
        return piece.zone.index(piece)
    except ValueError:
        return None
