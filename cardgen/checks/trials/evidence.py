"""All that the sample games have shown of each card."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.checks.trials.watching import Sign, Swing, Watcher
from cardgen.model.game import Card, Game
from cardgen.model.vocabulary import Effect
from cardgen.play.contract import State
from cardgen.play.match import Episode, Match

Want = tuple[Card, Effect | None]


class Example(NamedTuple):
    match: Match
    number: int

    def hint(self, what: str = "one") -> str:
        return self.match.replay_hint(self.number, what)


@dataclass
class Count:
    """A sign was `seen` in so many of its `chances`."""

    seen: int = 0
    chances: int = 0
    example: Example | None = None

    @property
    def share(self) -> float:
        return self.seen / max(self.chances, 1)


class Opening(NamedTuple):
    """The cards that came up in a game. It `is_stillborn` if it ended before any decision."""

    cards: frozenset[Card]
    is_stillborn: bool
    example: Example


class Evidence:
    """`happened` has each card that was played, and each effect that did something."""

    def __init__(self, game: Game) -> None:
        self._cards = game.cards
        self.games, self.has_begun = 0, False
        # The card that is on trial, if one is.
        self.tried: Card | None = None
        self.happened: set[Want] = set()
        self.drawn, self.drawn_in = Counter[Card](), dict[Card, Example]()
        self.openings: list[Opening] = []
        self.played_in: dict[Card, Example] = {}
        # By sign and the deck that it is about, and then by card.
        self.counts = defaultdict[tuple[Sign, str], defaultdict[Card, Count]](
            lambda: defaultdict(Count)
        )
        self.swings = defaultdict[Card, list[tuple[Swing, Example]]](list)

    def play(self, match: Match, number: int) -> None:
        episode, example = Episode(match, number), Example(match, number)
        watcher, cards = Watcher(episode, self._may_never_stay), self._cards
        state = episode.play()
        self.games += 1
        self.has_begun |= state.length > 0 or episode.history != []
        with episode.blaming():
            for card, sign, is_seen, deck in watcher.sightings():
                count = self.counts[sign, deck][cards[card]]
                count.chances += 1
                if is_seen:
                    count.seen, count.example = count.seen + 1, count.example or example
        for swing in watcher.swings():
            self.swings[cards[swing.card]].append((swing, example))
        self._note_usage(state, example, not watcher.has_had_a_decision)

    def _may_never_stay(self, card: int) -> bool:
        """Of a card that has left twice, only a trial of its own asks more."""
        count = self.counts[Sign.LEAVES, ""][self._cards[card]]
        return count.seen == count.chances and (
            count.chances < 2 or self._cards[card] is self.tried
        )

    def _note_usage(self, state: State, example: Example, is_stillborn: bool) -> None:
        usage, cards = state.usage(), self._cards
        came = {*usage.plays, *(gain.card for gain in usage.gains)}
        self.openings.append(
            Opening(frozenset(map(cards.__getitem__, came)), is_stillborn, example)
        )
        for gain in usage.gains:
            self.drawn[cards[gain.card]] += 1
            self.drawn_in.setdefault(cards[gain.card], example)
        for card in usage.plays:
            self.happened.add((cards[card], None))
            self.played_in.setdefault(cards[card], example)
        self.happened.update(
            (cards[c], None) for c in {*usage.choices} if not any(cards[c].effects)
        )
        for index, effect, _ in set(usage.firings):
            if index is not None:
                own = cards[index]
                self.happened.add((own, None if effect is None else [*own.effects][effect]))
