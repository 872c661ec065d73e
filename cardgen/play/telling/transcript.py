"""Events as lines of text."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from cardgen.play.plain import events
from cardgen.play.plain.events import Event
from cardgen.play.plain.values import CardRef, cards_among
from cardgen.play.telling.wording import Wording, capitalized, seat_words


class Passage(NamedTuple):
    """A line, and the ids of the cards that it is about."""

    text: str
    cards: tuple[int, ...] = ()


class Transcript:
    """What a card does is told when it is first played, and each time that it is triggered.

    Effects that come one by one are always told.
    """

    def __init__(self, wording: Wording, players: int) -> None:
        self._wording, self._players = wording, players
        self._explained: set[tuple[int, str]] = set()
        # By card: the zones from which those in a temporary zone came.
        self._origins: dict[int | None, list[int]] = {}
        # The cards that the reader has in mind, and so need not be named as an effect's target.
        self._topic: Sequence[int] = ()

    def of(self, happened: Sequence[Event]) -> Iterator[Passage]:
        """Moves between two zones share a line, as do changes to one counter or to one card."""
        for _, run in groupby(self._without_detours(happened), _subject):
            alike = list(run)
            if isinstance(alike[0], events.RoundBegan | events.TurnBegan):
                yield Passage("")
            if moves := [each for each in alike if isinstance(each, events.Moved)]:
                yield self._moved(moves)
            elif changes := [each for each in alike if isinstance(each, events.Changed)]:
                yield from self._changed(changes)
            else:
                yield from self._each_told(alike)

    def _without_detours(self, happened: Sequence[Event]) -> Iterator[Event]:
        """A card that goes by way of a temporary zone is told of once, when it leaves that."""
        zones = self._wording.zones
        for event in happened:
            if not isinstance(event, events.Moved):
                yield event
            elif zones[event.to].is_temporary:
                self._origins.setdefault(event.card, []).append(event.source)
            elif zones[event.source].is_temporary and self._origins.get(event.card):
                yield replace(event, source=self._origins[event.card].pop())
            else:
                yield event

    def _moved(self, moves: Sequence[events.Moved]) -> Passage:
        cards, wording = [each.card for each in moves], self._wording
        source, to = wording.zones[moves[0].source], wording.zones[moves[0].to]
        if source.is_stack and to.is_stack and to.seen_by == "nobody" and len(cards) > 1:
            # A deck is made anew from its discards, which are too many to name.
            cards = [None] * len(cards)
        route = f"From {wording.zone(moves[0].source)} to {wording.zone(moves[0].to)}"
        return _indented(f"{route}: {wording.names(cards)}.", *cards)

    def _changed(self, changes: Sequence[events.Changed]) -> Iterator[Passage]:
        wording, holder = self._wording, changes[0].holder
        firsts = {each.counter: each.old for each in reversed(changes)}
        lasts = {each.counter: each.new for each in changes}
        news = {name: new for name, new in lasts.items() if new != firsts[name]}
        if not news:
            return
        words = "; ".join(wording.change(name, firsts[name], new) for name, new in news.items())
        if holder is not None:
            whose = wording.value(holder)
            if isinstance(holder, CardRef) and holder.card is None:
                whose = wording.card(holder._replace(counters=()))
            is_a_state = isinstance(next(iter(news.values())), bool)
            words = f"{whose}: {words}" if is_a_state else f"{whose}'s {words}"
        yield _indented(f"{capitalized(words)}.", *cards_among((holder, *news.values())))

    def _each_told(self, alike: Sequence[Event]) -> Iterator[Passage]:
        """An effect that at once does nothing has a single line, lest it be thought to happen."""
        for previous, event, following in zip(
            [None, *alike], alike, [*alike[1:], None], strict=False
        ):
            if isinstance(event, events.Resolved) and _is_in_vain(event, following):
                yield self._effect(event, f"nothing comes of {_quoted(event.text)}.")
            elif not _is_in_vain(previous, event) and (passage := self._told(event)):
                yield passage

    def _told(self, event: Event) -> Passage | None:
        wording = self._wording
        match event:
            case events.RoundBegan(number):
                return Passage(f"Round {number}")
            case events.TurnBegan(number, seat):
                self._topic = ()
                return Passage(f"Turn {number}: {seat_words(seat)}")
            case events.Chose(seat, move):
                self._topic = move.cards or self._topic
                words = f"{capitalized(seat_words(seat))}: {wording.move(move, seat)}"
                return Passage(words, tuple(move.cards))
            case events.Made(card, zone):
                return _indented(f"New in {wording.zone(zone)}: {wording.name(card)}.", card)
            case events.Shuffled(zone):
                return _indented(f"{capitalized(wording.zone(zone))} is shuffled.")
            case events.Shown(cards, zone, to):
                seers = "all" if len(to) == self._players else ", ".join(map(seat_words, to))
                words = f"Shown to {seers}, from {wording.zone(zone)}: {wording.names(cards)}."
                return _indented(words, *cards)
            case events.Rolled(face=face) if face:
                return _indented(f"The die shows {face}.")
            case events.Rolled(dice, sides, total):
                return _indented(f"A roll of {dice if dice != 1 else ''}d{sides} gives {total}.")
            case events.Resolved():
                return self._resolved(event)
            case events.DidNothing(card, text):
                return _indented(f"Nothing comes of {_quoted(text)}.", card)
            case events.WentOut(seat, is_for_the_round):
                until = " for this round" if is_for_the_round else ""
                return _indented(f"{capitalized(seat_words(seat))} is out{until}.")
            case events.Said(text, cards, depth):
                self._topic = self._topic if depth else cards
                return Passage("  " * depth + text, cards)
        return None

    def _resolved(self, event: events.Resolved) -> Passage | None:
        is_told_once = not event.is_triggered and event.effect is None
        if not event.text or (is_told_once and (event.card, event.text) in self._explained):
            return None
        self._explained.add((event.card, event.text))
        return self._effect(event, event.text)

    def _effect(self, event: events.Resolved, words: str) -> Passage:
        name, target = self._wording.name(event.card), event.target
        if target is None:
            return _indented(f"{name}: {words}", event.card)
        if target.card not in self._topic:
            name += f", on {self._wording.card(target)}"
        self._topic = cards_among(target)
        return _indented(f"{name}: {words}", event.card, target.card)


def _subject(event: Event) -> object:
    match event:
        case events.Moved():
            return "moved", event.source, event.to
        case events.Changed(holder=CardRef()):
            return "changed", event.holder
        case events.Changed():
            return "changed", event.holder, event.counter
        case events.Resolved() | events.DidNothing():
            return "effect", event.card, event.text
    return object()


def _is_in_vain(event: Event | None, following: Event | None) -> bool:
    is_one_effect = isinstance(event, events.Resolved) and event.effect is not None
    return is_one_effect and isinstance(following, events.DidNothing)


def _quoted(text: str) -> str:
    return f"“{text.rstrip('.')}”"


def _indented(text: str, *cards: int | None) -> Passage:
    return Passage(f"  {text}", tuple(dict.fromkeys(card for card in cards if card is not None)))
