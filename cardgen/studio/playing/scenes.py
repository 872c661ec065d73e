"""What one viewer sees, as the page lays it out."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from cardgen.play.plain.moves import Move
from cardgen.play.plain.observations import Observation, Zone, ZoneView
from cardgen.play.plain.values import CardRef, SeatRef, Value, ZoneRef, cards_among
from cardgen.play.telling.sitting import Sitting
from cardgen.play.telling.transcript import Passage
from cardgen.play.telling.wording import spaced
from cardgen.text.card_text import printed

Json = dict[str, Any]

_HELD = ("owner", "team", "others")


class Scenes:
    """`keys` has the studio's key of each printed card, by its id."""

    def __init__(self, sitting: Sitting, keys: Sequence[str]) -> None:
        self._wording, self._facts, self._keys = sitting.wording, sitting.match.rules.cards, keys
        start = sitting.as_dealt
        # Open cards that are dealt at the start are a market, and those that gather a discard pile.
        self._dealt = {
            zone for zone, view in zip(start.zones, start.views, strict=True) if view.cards[1:]
        }

    def scene(self, seen: Observation, last_to_act: int | None) -> Json:
        zones = enumerate(zip(seen.zones, seen.views, strict=True))
        return {
            "round": seen.round,
            "turn": seen.turn,
            "acting": last_to_act,
            "counters": self._counters(seen.counters),
            "seats": [
                {"is_out": player.is_out, "counters": self._counters(player.counters)}
                for player in seen.players
            ],
            "zones": [self._zone(index, zone, view) for index, (zone, view) in zones],
            "text": printed(seen.text),
            "lines": [],
        }

    def lines(self, news: Iterable[Passage]) -> list[Json]:
        return [{"text": text, "cards": self._cards(cards)} for text, cards in news if text]

    def move(self, move: Move, seat: int) -> Json:
        """`picks` has what may be clicked for it, in order."""
        picks, text = list(self._picks(move.chosen)), printed(self._wording.move(move, seat))
        verb = (text.split() or [move.action.name])[0].lower()
        return {"text": text, "verb": verb, "picks": picks, "is_a_pass": move.action.is_a_pass}

    def _picks(self, value: Value) -> Iterator[Json]:
        if isinstance(value, CardRef):
            marks = self._marks(value)
            yield {"zone": value.zone, "position": value.position, "marks": marks} | self._card(
                value.card
            )
        elif isinstance(value, SeatRef):
            yield {"seat": value.seat}
        elif isinstance(value, ZoneRef):
            yield {"whole": value.zone}
        elif isinstance(value, tuple):
            for each in value:
                yield from self._picks(each)

    def _card(self, card: int | None) -> Json:
        """A token that the rules make has no picture, and so has its words."""
        if card is None:
            return {}
        facts = self._facts[card]
        if card < len(self._keys):
            return {"name": facts.name, "key": self._keys[card]}
        return {"name": facts.name, "summary": printed(facts.summary)}

    def _cards(self, cards: Iterable[int]) -> list[Json]:
        return list(map(self._card, cards))

    def _counters(self, counters: Mapping[str, Value]) -> list[Json]:
        """One that is off or empty is left out. One that is on has no `value`."""
        return [
            {
                "name": spaced(name),
                "value": None if value is True else printed(self._wording.value(value)),
                "cards": self._cards(cards_among(value)),
            }
            for name, value in counters.items()
            if value is not False and value not in (None, "", ())
        ]

    def _marks(self, ref: CardRef) -> list[list[str]]:
        return [
            [spaced(name) if value is not False else f"not {spaced(name)}"]
            + ([] if isinstance(value, bool) else [printed(self._wording.value(value))])
            for name, value in ref.counters
        ]

    def _look(self, zone: Zone) -> str:
        if zone.has_piles:
            return "piles"
        if zone.seen_by in _HELD or zone.name == "hand":
            return "hand"
        is_spread = zone.in_play or (zone in self._dealt and zone.seen_by == "everyone")
        return "row" if is_spread and not zone.is_stack else "stack"

    def _zone(self, index: int, zone: Zone, view: ZoneView) -> Json:
        look, marked = self._look(zone), {ref.position: ref for ref in view.marked}
        # An onlooker could read the order of a deck, but it would only be in the way.
        is_face_down = look == "stack" and zone.seen_by == "nobody"
        cards = [
            self._card(card)
            | {"position": at, "marks": self._marks(marked[at]) if at in marked else []}
            | ({"copies": view.copies[at]} if view.copies else {})
            for at, card in enumerate(() if is_face_down else view.cards)
        ]
        contents = Counter(view.contents)
        return {
            "index": index,
            "title": zone.title,
            "owner": zone.owner,
            "look": look,
            "count": len(view.cards),
            "cards": cards,
            "contents": [self._card(card) | {"copies": n} for card, n in contents.items()],
        }
