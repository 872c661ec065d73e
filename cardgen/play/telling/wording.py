"""Words for values, zones and moves."""

from collections import Counter
from collections.abc import Iterable, Sequence

from cardgen.expressions.filters import plural
from cardgen.play.plain.cards import CardFacts
from cardgen.play.plain.moves import Move
from cardgen.play.plain.observations import Zone
from cardgen.play.plain.values import CardRef, SeatRef, Value, ZoneRef


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def spaced(name: str) -> str:
    return name.replace("_", " ")


def seat_words(seat: int) -> str:
    return f"seat {seat + 1}"


def counted(names: Iterable[str]) -> str:
    return ", ".join(name if n == 1 else f"{name} ×{n}" for name, n in Counter(names).items())


class Wording:
    def __init__(self, cards: Sequence[CardFacts], zones: Sequence[Zone]) -> None:
        self._cards, self.zones = cards, zones

    def name(self, card: int | None) -> str:
        return "a card" if card is None else self._cards[card].name

    def names(self, cards: Sequence[int | None]) -> str:
        """Such as "Fox ×2, Owl, 3 cards"."""
        known = counted(self.name(card) for card in cards if card is not None)
        hidden = cards.count(None)
        return ", ".join(filter(None, [known, plural(hidden, "card") if hidden else ""]))

    def zone(self, index: int) -> str:
        zone = self.zones[index]
        whose = "the" if zone.owner is None else f"{seat_words(zone.owner)}'s"
        return f"{whose} {zone.title}"

    def card(self, ref: CardRef, speaker: int | None = None) -> str:
        """Enough to tell it from others like it. Its owner is named, unless that is the speaker."""
        name = self.name(ref.card)
        owner = None if ref.zone is None else self.zones[ref.zone].owner
        if ref.card is None and ref.position is not None:
            name = f"card {ref.position + 1}"
            if ref.zone is not None and not self._goes_without_saying(self.zones[ref.zone]):
                name, owner = f"{name} of {self.zone(ref.zone)}", None
        if owner is not None and owner != speaker:
            name = f"{seat_words(owner)}'s {name.removeprefix('a ')}"
        marks = ", ".join(self.fact(counter, value) for counter, value in ref.counters)
        return f"{name} ({marks})" if marks else name

    def _goes_without_saying(self, zone: Zone) -> bool:
        """Whether a player's face-down card could lie in no other zone of the kind."""
        alike = [own for own in self.zones if own.owner == zone.owner and own.seen_by != "everyone"]
        if zone.seen_by == "others":
            alike = [own for own in alike if own.seen_by == "others"]
        return zone.owner is not None and len(alike) == 1

    def fact(self, name: str, value: Value) -> str:
        if isinstance(value, bool):
            return spaced(name) if value else f"not {spaced(name)}"
        return f"{spaced(name)} {self.value(value)}"

    def change(self, name: str, old: Value, new: Value) -> str:
        if isinstance(new, bool):
            return f"{'now' if new else 'no longer'} {spaced(name)}"
        if isinstance(old, tuple) and isinstance(new, tuple) and old and new[: len(old)] == old:
            return f"{spaced(name)}: now also {self.value(new[len(old) :])}"
        return f"{spaced(name)}: {self.value(old)} → {self.value(new)}"

    def value(self, value: Value) -> str:
        match value:
            case CardRef():
                return self.name(value.card)
            case SeatRef():
                return seat_words(value.seat)
            case ZoneRef():
                return self.zone(value.zone)
            case bool():
                return "yes" if value else "no"
            case float():
                return f"{value:.10g}"
            case tuple():
                return ", ".join(map(self.value, value)) or "none"
        return "none" if value in (None, "") else str(value)

    def move(self, move: Move, seat: int) -> str:
        chosen = [
            self.card(each, seat) if isinstance(each, CardRef) else self.value(each)
            for each in move.chosen
        ]
        if says := move.action.says:
            return "".join(part if isinstance(part, str) else chosen[part] for part in says)
        return f"{spaced(move.action.name)} {', '.join(chosen)}".strip()
