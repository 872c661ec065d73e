"""Events as lines of text."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from cardgen.play.plain import events
from cardgen.play.plain.events import Event
from cardgen.play.plain.values import CardRef, cards_among
from cardgen.play.telling.wording import Wording, capitalized, seat_words, spaced


class Passage(NamedTuple):
    """A line, and the ids of the cards that it is about."""

    text: str
    cards: tuple[int, ...] = ()


class Transcript:
    """What a card does is told when it is first played, and each time that it is triggered."""

    def __init__(self, wording: Wording, players: int) -> None:
        self._wording, self._players = wording, players
        self._explained: set[int] = set()

    def of(self, happened: Sequence[Event]) -> Iterator[Passage]:
        """Moves between the same two zones share a line, and so do changes to one counter."""
        for _, run in groupby(happened, _subject):
            first, *others = run
            if isinstance(first, events.RoundBegan | events.TurnBegan):
                yield Passage("")
            if isinstance(first, events.Moved):
                yield self._moved([first, *others])
            elif isinstance(first, events.Changed):
                yield from self._changed(first, [first, *others][-1])
            elif passage := self._told(first):
                yield passage

    def _moved(self, run: Sequence[Event]) -> Passage:
        moves = [each for each in run if isinstance(each, events.Moved)]
        cards, wording = [each.card for each in moves], self._wording
        route = f"From {wording.zone(moves[0].source)} to {wording.zone(moves[0].to)}"
        return _indented(f"{route}: {wording.names(cards)}.", *cards)

    def _changed(self, first: events.Changed, last: Event) -> Iterator[Passage]:
        assert isinstance(last, events.Changed)
        if first.old == last.new:
            return
        wording, name, holder = self._wording, spaced(first.counter), first.holder
        whose = "" if holder is None else wording.value(holder)
        if isinstance(holder, CardRef) and holder.card is None:
            whose = wording.card(holder._replace(counters=()))
        if isinstance(last.new, bool):
            state = f"{'now' if last.new else 'no longer'} {name}"
            words = f"{whose}: {state}" if whose else state
        else:
            step = f"{wording.value(first.old)} → {wording.value(last.new)}"
            words = f"{whose}'s {name}: {step}" if whose else f"{name}: {step}"
        yield _indented(f"{capitalized(words)}.", *cards_among((holder, last.new)))

    def _told(self, event: Event) -> Passage | None:
        wording = self._wording
        match event:
            case events.RoundBegan(number):
                return Passage(f"Round {number}")
            case events.TurnBegan(number, seat):
                return Passage(f"Turn {number}: {seat_words(seat)}")
            case events.Chose(seat, move):
                words = f"{capitalized(seat_words(seat))}: {wording.move(move, seat)}"
                return Passage(words, tuple(move.cards))
            case events.Shuffled(zone):
                return _indented(f"{capitalized(wording.zone(zone))} is shuffled.")
            case events.Shown(cards, zone, to):
                seers = "all" if len(to) == self._players else ", ".join(map(seat_words, to))
                words = f"Shown to {seers}, from {wording.zone(zone)}: {wording.names(cards)}."
                return _indented(words, *cards)
            case events.Rolled(dice, sides, total):
                return _indented(f"A roll of {dice if dice != 1 else ''}d{sides} gives {total}.")
            case events.Resolved():
                return self._resolved(event)
            case events.DidNothing(card, text):
                return _indented(f"Nothing comes of “{text.rstrip('.')}”.", card)
            case events.WentOut(seat):
                return _indented(f"{capitalized(seat_words(seat))} is out.")
            case events.Said(text, cards, depth):
                return Passage("  " * depth + text, cards)
        return None

    def _resolved(self, event: events.Resolved) -> Passage | None:
        if not event.text or (event.card in self._explained and not event.is_triggered):
            return None
        if not event.is_triggered:
            self._explained.add(event.card)
        return _indented(f"{self._wording.name(event.card)}: {event.text}", event.card)


def _subject(event: Event) -> object:
    if isinstance(event, events.Moved):
        return event.source, event.to
    if isinstance(event, events.Changed):
        return event.holder, event.counter
    return object()


def _indented(text: str, *cards: int | None) -> Passage:
    return Passage(f"  {text}", tuple(dict.fromkeys(card for card in cards if card is not None)))
