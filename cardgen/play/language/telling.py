"""A game in words, for one seat or for someone who sees everything."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from cardgen.expressions.filters import plural
from cardgen.play.language.pieces import Face, Move, Piece, Piles, Player, Zone, words_for
from cardgen.play.language.table import Table, Watcher
from cardgen.play.log import Log

# Not worth a line of a card's description.
_UNSAID = ("name", "deck", "count", "labels", "effects", "text", "type")


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def _listing(names: Sequence[str]) -> str:
    return ", ".join(name if n == 1 else f"{name} ×{n}" for name, n in Counter(names).items())


def label(value: Any, table: Table, chooser: Player) -> str:
    """Enough to tell it from others like it."""
    if not isinstance(value, Piece):
        return words_for(value)
    owner = value.zone.owner
    whose = f"{owner}'s " if owner and owner is not chooser else ""
    marks = ", ".join(_marks(value, table))
    return f"{whose}{value} ({marks})" if marks else f"{whose}{value}"


def _marks(piece: Piece, table: Table) -> Iterator[str]:
    """The counters that are not as they started."""
    program, fresh = table.program, dict(piece.face.fresh)
    own = [
        (c.name, a)
        for c, a in program.counters
        if c.holder == "card" and c.options["seen_by"] == "everyone"
    ]
    for name, attribute in (*program.changed, *own):
        if (value := getattr(piece, attribute)) != fresh[attribute]:
            yield _fact(name, value)


def _fact(name: str, value: Any) -> str:
    name = name.replace("_", " ")
    return (
        name if value is True else f"not {name}" if value is False else f"{name} {words_for(value)}"
    )


def description(face: Face) -> str:
    printed = ((n, v) for n, v in face.read.items() if n in face.values and n not in _UNSAID)
    facts = [
        v if isinstance(v, str) else _fact(n, v)
        for n, v in printed
        if v and not isinstance(v, tuple)
    ]
    facts = [str(face.card.fields["type"] or ""), *facts]
    return ". ".join(
        filter(None, [", ".join(filter(None, facts)), " ".join(e.text for e in face.effects)])
    )


def table_in_words(table: Table, me: Player | None) -> str:
    """For nobody, all that has an owner is shown."""
    lines, seen = [], dict[Face, None]()
    for owner in (None, *table.everyone):
        holder = "player" if owner else "game"
        facts = [
            _fact(counter.name, getattr(owner or table, attribute))
            for counter, attribute in table.program.counters
            if counter.holder == holder
            and (not me or table.lets_see(me, counter.options["seen_by"], owner))
        ]
        title = f"Round {max(table.round, 1)}"
        if owner:
            title = capitalized(str(owner)) + (
                " (you)" if owner is me else " (out)" if owner.out else ""
            )
        lines.append(f"{title}: {', '.join(facts)}" if facts else title)
        for zone in (zone for zone in table.zones if zone.owner is owner and zone):
            is_open = table.sees(me or owner or table.active, zone) or bool(owner and not me)
            known = [p for p in zone if is_open or (me and table.was_shown(me, p))]
            lines.append(f"  {zone.name.replace('_', ' ')}: {_contents(zone, known, table)}")
            if (
                zone.in_play
                or isinstance(zone, Piles)
                or zone.declared.options["seen_by"] != "everyone"
            ):
                seen |= dict.fromkeys(piece.face for piece in known)
    described = [f"  {face.name}: {words}" for face in seen if me and (words := description(face))]
    return "\n".join([*lines, *(["Cards"] if described else ()), *described])


def _contents(zone: Zone, known: list[Piece], table: Table) -> str:
    if len(known) < len(zone):
        among = f", among them {_listing([str(piece) for piece in known])}" if known else ""
        return plural(len(zone), "card") + among
    if isinstance(zone, Piles):
        return _listing([face.name for face in zone.faces()])
    names = [label(piece, table, zone.owner or table.active) for piece in zone]
    has_a_top = len(set(names)) > 1 and zone.owner is None
    return _listing(names) + (f"; {names[-1]} is on top" if has_a_top else "")


class Narrator(Watcher):
    """Moves between the same two zones share a line, and so do changes to one counter."""

    def __init__(self, table: Table, log: Log) -> None:
        self._table, self._log = table, log
        self._listener = None if log.listener is None else table.everyone[log.listener]
        self._explained: set[Face] = set()
        self._subject: Any = None
        self._parts: list[Any] = []

    def _sees(self, piece: Piece, *zones: Zone) -> bool:
        me, table = self._listener, self._table
        return me is None or any(table.sees(me, z) for z in zones) or table.was_shown(me, piece)

    def _continues(self, *subject: Any) -> bool:
        """If so, the last line is taken back, to be said anew."""
        if subject == self._subject and self._log.lines and self._is_told:
            self._log.lines.pop()
            return True
        self._subject, self._parts = subject, []
        return False

    @property
    def _is_told(self) -> bool:
        return self._table.audience is None or self._listener in (None, *self._table.audience)

    def _say(self, text: str, goes_on: bool = False) -> None:
        self._subject = self._subject if goes_on and self._is_told else None
        if self._is_told:
            self._log.say(text)

    def moved(self, piece: Piece, source: Zone) -> None:
        self._continues(source, piece.zone)
        self._parts.append(str(piece) if self._sees(piece, source, piece.zone) else "")
        hidden = self._parts.count("")
        cards = [
            _listing(list(filter(None, self._parts))),
            plural(hidden, "card") if hidden else "",
        ]
        self._say(f"  From {source} to {piece.zone}: {', '.join(filter(None, cards))}.", True)

    def shuffled(self, zone: Zone) -> None:
        if len(zone) > 1:
            self._say(f"  {capitalized(str(zone))} is shuffled.")

    def shown(self, pieces: Sequence[Piece], players: Sequence[Player]) -> None:
        if pieces and self._listener in (None, *players):
            to = "all" if len(players) == len(self._table.everyone) else words_for(list(players))
            self._say(
                f"  Shown to {to}, from {pieces[0].zone}: {_listing(list(map(str, pieces)))}."
            )

    def chose(self, player: Player, move: Move, among: Sequence[Move]) -> None:
        is_own = self._listener in (None, player)

        def word(value: Any) -> str:
            is_hidden = isinstance(value, Piece) and not (is_own or self._sees(value, value.zone))
            return "a card" if is_hidden else label(value, self._table, player)

        if is_own or self._table.secret is None:
            self._say(f"{capitalized(str(player))}: {move.worded(word)}")

    def changed(self, holder: Any, name: str, old: Any, new: Any) -> None:
        kind = (
            "card"
            if isinstance(holder, Piece)
            else "player"
            if isinstance(holder, Player)
            else "game"
        )
        counters = (
            c for c, _ in self._table.program.counters if (c.holder, c.name) == (kind, name)
        )
        audience = next((counter.options["seen_by"] for counter in counters), "everyone")
        owner = holder.owner if kind == "card" else holder if kind == "player" else None
        is_seen = not self._listener or self._table.lets_see(self._listener, audience, owner)
        if old == new or not is_seen or (kind == "card" and not self._sees(holder, holder.zone)):
            return
        if not self._continues(holder, name):
            self._parts.append(old)
        whose = "" if kind == "game" else f"{holder}'s "
        words = f"{whose}{name.replace('_', ' ')}: {words_for(self._parts[0])} → {words_for(new)}."
        self._say(f"  {capitalized(words)}", True)

    def resolved(self, piece: Piece, words: str = "") -> None:
        """What a card does is told when it is first played, and each time that it is triggered."""
        if not words and piece.face not in self._explained:
            self._explained.add(piece.face)
            words = " ".join(call.firing[1].text for call in piece.face.calls)
        if words:
            self._say(f"  {piece}: {words}" if self._sees(piece, piece.zone) else f"  {words}")

    def said(self, text: str, players: Sequence[Player] | None = None) -> None:
        if players is None or self._listener in (None, *players):
            for line in text.split("\n") if text.startswith("\n") else [f"  {text}"]:
                self._say(line)
