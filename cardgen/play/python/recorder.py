"""The log of a game that somebody watches, which makes events for each viewer."""

from collections.abc import Sequence
from typing import Any

from cardgen.model.game import Card
from cardgen.model.vocabulary import Effect
from cardgen.play.contract import Viewer
from cardgen.play.plain import events
from cardgen.play.plain.events import Event
from cardgen.play.python.described import CardAt
from cardgen.play.python.differences import Differences
from cardgen.play.python.log import Log
from cardgen.play.python.ruleset import Ruleset, cards_named, is_described
from cardgen.play.python.sight import Sight
from cardgen.play.python.table import DescribedTable

_INDENT = 2


class Recorder(Log):
    """Before each thing that it is told, it tells how the table has changed since the last."""

    _ruleset: Ruleset

    def __init__(self, viewers: Sequence[Viewer]) -> None:
        super().__init__(is_narrated=True)
        self.events: dict[Viewer, list[Event]] = {viewer: [] for viewer in viewers}
        self._table: DescribedTable | None = None
        self._differences: dict[Viewer, Differences] = {}

    def follow(self, ruleset: Any) -> None:
        self._ruleset = ruleset

    def catch_up(self) -> None:
        # Until the ruleset has logged something, its table may be only half set out.
        if self._table:
            self._compare()

    def _compare(self) -> None:
        earlier, table = self._table, DescribedTable(self._ruleset, self._table)
        if earlier and earlier.cards == table.cards and earlier.counters == table.counters:
            return
        self._table = table
        for viewer, told in self.events.items():
            if earlier:
                told += self._differences[viewer].up_to(Sight(table, viewer))
            else:
                self._differences[viewer] = Differences(Sight(table, viewer))

    def settle(self) -> None:
        """At the end of the setup, and of each move."""
        self._compare()
        for differences in self._differences.values():
            differences.check_settled()

    def _audience(self, only_to: int | None) -> list[tuple[Sight, list[Event]]]:
        """The viewers who may be told, each with its events so far. An onlooker always may."""
        self._compare()
        return [
            (self._differences[viewer].sight, told)
            for viewer, told in self.events.items()
            if viewer is None or only_to in (None, viewer)
        ]

    def _tell(self, event: Event, only_to: int | None = None) -> None:
        for _, told in self._audience(only_to):
            told.append(event)

    def chose(self, move: Any) -> None:
        if is_described(type(self._ruleset)):
            seat, described = self._ruleset.seat, self._ruleset.describe_move(move)
            for sight, told in self._audience(seat if described.is_secret else None):
                told.append(events.Chose(seat, sight.move(described, seat)))

    def say(self, text: str, only_to: int | None = None) -> None:
        words, game = text.lstrip(" "), self._ruleset.game
        cards = tuple(game.card_ids[card] for card in cards_named(words, game))
        self._tell(events.Said(words, cards, (len(text) - len(words)) // _INDENT), only_to)

    def round_began(self) -> None:
        super().round_began()
        self._tell(events.RoundBegan(self.rounds))

    def turn_began(self, seat: int) -> None:
        super().turn_began(seat)
        self._tell(events.TurnBegan(self.turns, seat))

    def resolving(
        self,
        card: Card,
        effect: Effect,
        *,
        on: CardAt | None = None,
        is_triggered: bool = False,
        only_to: int | None = None,
    ) -> None:
        game = self._ruleset.game
        number, index = game.card_ids[card], game.effect_places.get((card, effect))
        for sight, told in self._audience(only_to):
            target = sight.ref(on) if on else None
            told.append(events.Resolved(number, effect.text, is_triggered, index, target))

    def did_nothing(self, card: Card, effect: Effect, *, only_to: int | None = None) -> None:
        self._tell(events.DidNothing(self._ruleset.game.card_ids[card], effect.text), only_to)

    def rolled(self, total: int, *, dice: int = 1, sides: int = 6, face: str = "") -> None:
        self._tell(events.Rolled(dice, sides, total, face))
