"""One game that is followed by a person: from a seat, or as an onlooker who sees everything."""

import re
from collections.abc import Iterator
from contextlib import AbstractContextManager

from cardgen.expressions.filters import listing
from cardgen.play.contract import Viewer
from cardgen.play.match import Episode, Match
from cardgen.play.plain.events import Said
from cardgen.play.plain.moves import Move
from cardgen.play.plain.observations import Observation
from cardgen.play.telling.overview import cards_in_question, table_lines
from cardgen.play.telling.transcript import Passage, Transcript
from cardgen.play.telling.wording import Wording, seat_words
from cardgen.text.card_text import printed


class Sitting:
    def __init__(self, match: Match, number: int, seat: Viewer = None) -> None:
        self._match, self._number, self.seat = match, number, seat
        self.game = match.game
        self._episode = Episode(match, number, viewers=[seat])
        self._wording = Wording(match.rules.cards, self._episode.state.zones())
        self._transcript = Transcript(self._wording, match.setup.players)
        # The length of the history before each choice of the person's.
        self._choices: list[int] = []
        self._headings = 0

    def _blaming(self) -> AbstractContextManager[None]:
        """A ruleset in Python may fail wherever it is asked anything."""
        return self._match.blaming(self._number, self._episode.state)

    def _observe(self, viewer: Viewer) -> Observation:
        with self._blaming():
            return self._episode.state.observe(viewer)

    def _moves(self) -> list[Move]:
        with self._blaming():
            return list(self._episode.state.moves())

    @property
    def is_over(self) -> bool:
        return self._episode.state.outcome is not None

    @property
    def moment(self) -> tuple[int, int, int, str]:
        """It changes when the story alone is no longer enough to follow the table by."""
        seen = self._observe(self.seat)
        return seen.round, seen.turn, self._headings if seen.zones else 0, seen.text

    def go_on(self) -> Iterator[Passage]:
        """Until the person must move. The story so far is told even if the game breaks."""
        if not self._episode.history:
            yield from self._opening()
        try:
            self._episode.play(until=self.seat)
        finally:
            events = self._episode.state.take_events(self.seat)
            self._headings += sum(isinstance(each, Said) and not each.depth for each in events)
            for text, cards in self._transcript.of(events):
                yield Passage(printed(text), cards)
        if self.is_over:
            yield from (Passage(printed(line)) for line in self._ending())

    def _opening(self) -> Iterator[Passage]:
        if (understanding := self._match.rules.understanding) and understanding.unread:
            share = f"{understanding.understood} of {understanding.cards}"
            yield Passage(f"Only {share} cards with text are understood; simulate lists the rest.")

    def _ending(self) -> Iterator[str]:
        """Now that it is over, the whole table is turned up."""
        state, rules = self._episode.state, self._match.rules
        if table := list(table_lines(self._observe(None), rules.cards)):
            yield from ("", *table)
        if scores := state.scores():
            each = (f"{seat_words(seat)} has {score:g}" for seat, score in enumerate(scores))
            yield f"Scores: {', '.join(each)}."
        winners = [seat_words(seat) for seat in range(state.players) if state.has_won(seat)]
        if winners[1:] and not state.is_one_team:
            yield f"The winners are {listing(winners)}."
        outcome = re.sub(r"^(seat|team)-(\d+)$", r"\1 \2 wins", str(state.outcome))
        yield f"Outcome: {outcome}, on {rules.length_unit} {state.length}."

    def table(self) -> list[str]:
        seen = self._observe(self.seat)
        return [printed(line) for line in table_lines(seen, self._match.rules.cards)]

    def cards(self) -> list[str]:
        """What each card does that is in sight, or on offer."""
        facts = self._match.rules.cards
        offered = [card for move in self._moves() for card in move.cards]
        cards = dict.fromkeys([*cards_in_question(self._observe(self.seat)), *offered])
        return [printed(f"{facts[c].name}: {facts[c].summary}") for c in cards if facts[c].summary]

    def moves(self) -> list[str]:
        seat = self._episode.state.seat
        return [printed(self._wording.move(move, seat)) for move in self._moves()]

    def make(self, index: int) -> None:
        if self._episode.state.move_count > 1:
            self._choices.append(len(self._episode.history))
        self._episode.make(index)

    def undo(self) -> bool:
        """Go back to the person's last real choice, if there was one. The dice fall as before."""
        if not self._choices:
            return False
        history = self._episode.history[: self._choices.pop()]
        self._episode = Episode(self._match, self._number, viewers=[self.seat])
        for index in history:
            self._episode.make(index)
        self._episode.state.take_events(self.seat)
        return True
