"""One game that people follow: from their seats, or as an onlooker who sees everything."""

import re
from collections.abc import Iterator, Sequence
from random import Random

from cardgen.expressions.filters import listing
from cardgen.play.bots.finding import adviser
from cardgen.play.contract import AgentMaker, Decision, Viewer
from cardgen.play.match import Episode, Match
from cardgen.play.plain.events import Chose, Event, Said, TurnBegan
from cardgen.play.plain.moves import Move
from cardgen.play.plain.observations import Observation
from cardgen.play.plain.values import CardRef, Value
from cardgen.play.telling.overview import cards_in_question, table_lines
from cardgen.play.telling.transcript import Passage, Transcript
from cardgen.play.telling.wording import Wording, seat_words
from cardgen.text.card_text import printed


class Sitting:
    """Bots play all but the people's `seats`. The game is told as `seat` sees it."""

    def __init__(self, match: Match, number: int, seats: Sequence[int] = ()) -> None:
        self.match, self.number, self.seats, self.game = match, number, tuple(seats), match.game
        self.viewers: Sequence[Viewer] = self.seats or (None,)
        self.seat = self.viewers[0]
        # The length of the history before each choice of a person's.
        self._choices: list[int] = []
        self._headings = 0
        self._deal()
        self.as_dealt = self.observe(self.seat)

    def _deal(self) -> None:
        self._episode = Episode(self.match, self.number, viewers=self.viewers)
        self.wording = Wording(self.match.rules.cards, self._episode.state.zones())
        players = self.match.setup.players
        self._transcripts = {each: Transcript(self.wording, players) for each in self.viewers}
        self._untold: dict[Viewer, list[Event]] = {each: [] for each in self.viewers}
        # The seat that each viewer last saw act. Who is deciding now may be a secret.
        self.last_to_act: dict[Viewer, int] = {}

    def observe(self, viewer: Viewer) -> Observation:
        # A ruleset in Python may fail wherever it is asked anything.
        with self._episode.blaming():
            return self._episode.state.observe(viewer)

    def offers(self) -> list[Move]:
        with self._episode.blaming():
            return list(self._episode.state.moves())

    @property
    def is_over(self) -> bool:
        return self._episode.state.outcome is not None

    @property
    def waits_for(self) -> int | None:
        """The person whose move it is, if it is not a bot's."""
        seat = self._episode.state.seat
        return seat if seat in self.seats and not self.is_over else None

    @property
    def moment(self) -> tuple[int, int, int, str]:
        """It changes when the story alone is no longer enough to follow the table by."""
        seen = self.observe(self.seat)
        return seen.round, seen.turn, self._headings if seen.zones else 0, seen.text

    def news(self, viewer: Viewer, holds_back: bool = False) -> list[Passage]:
        """What has happened since this viewer was last told.

        If it `holds_back`, the last choice that the viewer saw, and all since, is left for later.
        """
        events = self._untold[viewer] + self._episode.state.take_events(viewer)
        choices = (at for at, each in enumerate(events) if isinstance(each, Chose))
        end = max(choices, default=0) if holds_back else len(events)
        events, self._untold[viewer] = events[:end], events[end:]
        self._headings += sum(isinstance(each, Said) and not each.depth for each in events)
        for event in events:
            if isinstance(event, Chose | TurnBegan):
                self.last_to_act[viewer] = event.seat
        return [Passage(printed(text), own) for text, own in self._transcripts[viewer].of(events)]

    def step(self) -> None:
        """One move of a bot's."""
        self._episode.play(self.seats, most_moves=1)

    def go_on(self) -> Iterator[Passage]:
        """Until a person must move. The story so far is told even if the game breaks."""
        if not self._episode.history:
            yield from self._opening()
        try:
            self._episode.play(self.seats)
        finally:
            yield from self.news(self.seat)
        if self.is_over:
            # Now that it is over, the whole table is turned up.
            table = list(table_lines(self.observe(None), self.match.rules.cards))
            lines = ["", *table, *self.result()] if table else self.result()
            yield from (Passage(printed(line)) for line in lines)

    def _opening(self) -> Iterator[Passage]:
        if (understanding := self.match.rules.understanding) and understanding.unread:
            share = f"{understanding.understood} of {understanding.cards}"
            yield Passage(f"Only {share} cards with text are understood; simulate lists the rest.")

    @property
    def winners(self) -> list[int]:
        state = self._episode.state
        return [seat for seat in range(state.players) if state.has_won(seat)]

    def result(self) -> Iterator[str]:
        state, winners = self._episode.state, list(map(seat_words, self.winners))
        if scores := state.scores():
            each = (f"{seat_words(seat)} has {score:g}" for seat, score in enumerate(scores))
            yield f"Scores: {', '.join(each)}."
        if winners[1:] and not state.is_one_team:
            yield f"The winners are {listing(winners)}."
        outcome = re.sub(r"^(seat|team)-(\d+)$", r"\1 \2 wins", str(state.outcome))
        yield f"Outcome: {outcome}, on {self.match.rules.length_unit} {state.length}."

    def table(self) -> list[str]:
        seen = self.observe(self.seat)
        return [printed(line) for line in table_lines(seen, self.match.rules.cards)]

    def cards(self) -> list[str]:
        """What each card does that is in sight, or on offer."""
        facts = self.match.rules.cards
        offered = [card for move in self.offers() for card in move.cards]
        cards = dict.fromkeys([*cards_in_question(self.observe(self.seat)), *offered])
        return [printed(f"{facts[c].name}: {facts[c].summary}") for c in cards if facts[c].summary]

    def moves(self) -> list[str]:
        seat = self._episode.state.seat
        return [printed(self.wording.move(move, seat)) for move in self.offers()]

    @property
    def _adviser(self) -> AgentMaker | None:
        setup = self.match.setup
        name = setup.bots[self._episode.state.seat % len(setup.bots)]
        return adviser(name, self.match.rules, setup.weights)

    @property
    def can_hint(self) -> bool:
        return self._adviser is not None

    def hint(self) -> int | None:
        """The index of the move that a bot would make, if the game has one that tries."""
        state, make = self._episode.state, self._adviser
        if not make:
            return None
        with self._episode.blaming():
            return make(Random(len(self._choices)), state).choose(Decision(state))

    def make(self, index: int) -> None:
        state = self._episode.state
        if state.move_count > 1 and state.seat in self.seats:
            self._choices.append(len(self._episode.history))
        self._episode.make(index)

    @property
    def can_undo(self) -> bool:
        return bool(self._choices)

    def undo(self) -> bool:
        """Go back to a person's last real choice, if there was one. The dice fall as before.

        The news then starts again from the deal.
        """
        if not self._choices:
            return False
        history = self._episode.history[: self._choices.pop()]
        self._deal()
        for index in history:
            self._episode.make(index)
        return True

    def repeat(self, other: "Sitting") -> bool:
        """Make the moves of a game with other cards. Gives whether all of them were still legal.

        Nobody is asked who can only pass, so a changed card may add a pass or take one away.
        """
        earlier = Sitting(other.match, other.number, other.seats)
        for index in other._episode.history:
            wanted, when = earlier.offers()[index], earlier._when
            earlier.make(index)
            while not self.is_over and self._when[:2] < when[:2] and self._pass():
                pass
            is_now = not self.is_over and self._when == when
            moves, gist = list(map(_gist, self.offers())) if is_now else [], _gist(wanted)
            if gist in moves:
                self.make(index if moves[index : index + 1] == [gist] else moves.index(gist))
            elif not wanted.action.is_a_pass:
                return False
        return True

    @property
    def _when(self) -> tuple[int, int, int]:
        seen = self.observe(None)
        return seen.round, seen.turn, self._episode.state.seat

    def _pass(self) -> bool:
        passes = [at for at, move in enumerate(self.offers()) if move.action.is_a_pass]
        if passes:
            self.make(passes[0])
        return bool(passes)


def _gist(move: Move) -> object:
    """What stays the same when a card's numbers or words change."""

    def plain(value: Value) -> object:
        if isinstance(value, CardRef):
            return value._replace(counters=())
        return tuple(map(plain, value)) if type(value) is tuple else value

    return move.action.name, plain(move.chosen)
