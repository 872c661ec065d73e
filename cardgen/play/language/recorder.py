"""What happens on the table, as events for each viewer."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from cardgen.play.contract import Viewer
from cardgen.play.language.pieces import Box, Face, LegalMove, Piece, Player, Zone
from cardgen.play.language.records import Tally, label_of
from cardgen.play.language.sight import Sight
from cardgen.play.language.table import Table, Watcher
from cardgen.play.plain import events
from cardgen.play.plain.events import Event, Firing


class Recorder(Watcher):
    def __init__(self, table: Table, viewers: Sequence[Viewer]) -> None:
        self._table = table
        self.events: dict[Viewer, list[Event]] = {viewer: [] for viewer in viewers}
        self._sights = {
            viewer: Sight(table, None if viewer is None else table.everyone[viewer])
            for viewer in viewers
        }
        self._counters = {(c.holder, c.name): c.options for c, _ in table.program.counters}
        self._inner = {own.name for own, _ in table.program.counters if own.is_inner}

    def _audience(
        self, among: Sequence[Player] | None = None
    ) -> Iterator[tuple[Sight, list[Event]]]:
        """The viewers who may be told, each with its events. An onlooker always may."""
        limits = [each for each in (self._table.audience, among) if each is not None]
        for viewer, sight in self._sights.items():
            if sight.me is None or all(sight.me in players for players in limits):
                yield sight, self.events[viewer]

    def _tell(self, event: Event, among: Sequence[Player] | None = None) -> None:
        self.progress += 1
        for _, told in self._audience(among):
            told.append(event)

    def began(self, turn_of: Player | None) -> None:
        table = self._table
        self._tell(
            events.TurnBegan(table.turns, turn_of.index)
            if turn_of
            else events.RoundBegan(table.round)
        )

    def chose(self, player: Player, option: LegalMove, among: Sequence[LegalMove]) -> None:
        # To be seen to decline would show that there was something to decline.
        is_private = (
            self._table.secret is not None or option[0].number in self._table.program.declining
        )
        others = [sight for sight, _ in self._audience([] if is_private else None)]
        for viewer, sight in self._sights.items():
            if sight.me in (None, player):
                self.events[viewer].append(events.Chose(player.index, sight.offer(option)))
            elif sight in others:
                self.events[viewer].append(events.Chose(player.index, sight.witnessed(option)))

    def moved(self, piece: Piece, source: Zone) -> None:
        self.progress += 1
        for sight, told in self._audience():
            is_seen = sight.sees_zone(source) or sight.sees_zone(piece.zone)
            card, to = piece.face.id if is_seen else None, piece.zone.place
            is_new = type(source) is Box
            told.append(events.Made(card, to) if is_new else events.Moved(card, source.place, to))

    def shuffled(self, zone: Zone) -> None:
        if len(zone.faces()) > 1:
            self._tell(events.Shuffled(zone.place))

    def shown(self, pieces: Sequence[Piece], players: Sequence[Player]) -> None:
        seats = tuple(player.index for player in players)
        for zone, own in groupby(pieces, lambda piece: piece.zone):
            cards = [piece.face.id for piece in own]
            cards = sorted(cards) if zone.is_a_hand else cards
            if type(zone) is Box:
                continue
            self._tell(events.Shown(tuple(cards), zone.place, seats), players)

    def changed(self, holder: Any, name: str, old: Any, new: Any) -> None:
        if old == new:
            return
        self.progress += 1
        if name in self._inner and not isinstance(holder, Piece):
            return
        changes = [(name, old, new)]
        if isinstance(old, Tally) and isinstance(new, Tally):
            terms = (term for term in old | new if old[term] != new[term])
            changes = [(f"{name} for {label_of(t)}", old[t], new[t]) for t in terms]
        for sight, told in self._audience():
            if self._is_seen(sight, holder, name):
                whose = (
                    sight.ref(holder) if isinstance(holder, Piece) else getattr(holder, "ref", None)
                )
                told += (
                    events.Changed(whose, what, sight.value(a), sight.value(b))
                    for what, a, b in changes
                )

    def _is_seen(self, sight: Sight, holder: Any, name: str) -> bool:
        if isinstance(holder, Player):
            return sight.is_among(self._counters["player", name]["seen_by"], holder)
        if not isinstance(holder, Piece):
            counter = self._counters.get(("game", name))
            return counter is None or sight.is_among(counter["seen_by"], None)
        if (counter := self._counters.get(("card", name))) is None:
            return sight.sees_zone(holder.zone)
        is_in_sight = sight.sees_zone(holder.zone) or sight.has_open_places(holder.zone)
        return is_in_sight and sight.is_among(counter["seen_by"], holder.owner)

    def rolled(self, dice: int, sides: int, total: int) -> None:
        self._tell(events.Rolled(dice, sides, total))

    def resolved(self, piece: Piece, trigger: Firing | None = None) -> None:
        text = trigger.text if trigger else _words_of(piece.face)
        for sight, told in self._audience():
            if sight.sees_zone(piece.zone):
                told.append(events.Resolved(piece.face.id, text, bool(trigger)))

    def did_nothing(self, me: Player, this: Piece | None, firing: Firing) -> None:
        # An effect that this one is a part of need not say so too.
        self.progress += 1
        for sight, told in self._audience([me]):
            if firing.text and (this is None or sight.sees_zone(this.zone)):
                told.append(events.DidNothing(firing.card, firing.text))

    def went_out(self, player: Player) -> None:
        self._tell(events.WentOut(player.index, player in self._table.sitting_out))

    def said(self, text: str, players: Sequence[Player] | None = None) -> None:
        self._tell(events.Said(text), players)


def _words_of(face: Face) -> str:
    """All that it does, now or later."""
    return " ".join(filter(None, (effect.text for effect in face.effects)))
