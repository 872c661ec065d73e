"""A game in progress. It cannot be copied, so a copy plays its history again."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from cardgen.base import limits
from cardgen.model.game import Card
from cardgen.play.breaches import Breach, Endless
from cardgen.play.contract import Deal, Rules, State, Viewer
from cardgen.play.language import flow
from cardgen.play.language.faults import traced, tracing
from cardgen.play.language.knowledge import CardPlace, Knowledge
from cardgen.play.language.pieces import Face, LegalMove, Piece
from cardgen.play.language.program import Program
from cardgen.play.language.recorder import Recorder
from cardgen.play.language.sight import Sight, zones_of
from cardgen.play.language.table import Table
from cardgen.play.plain.events import Event, Usage
from cardgen.play.plain.moves import Move
from cardgen.play.plain.observations import Observation, Zone


class Start(NamedTuple):
    """All that a game begins from. `copies` has those of each zone."""

    rules: Rules
    program: Program
    deal: Deal
    copies: Sequence[Counter[Face]]
    seed: int


class Redeal(NamedTuple):
    """In a game's history: other faces for hidden cards, and other dice."""

    faces: list[tuple[CardPlace, Face]]
    seed: int


class WrittenState(State):
    """With a `knower`, the table is watched by that seat's knowledge."""

    def __init__(
        self, start: Start, viewers: Sequence[Viewer] = (), knower: int | None = None
    ) -> None:
        self.rules, self.players = start.rules, start.deal.players
        self.start, self._program = start, start.program
        self._history: list[int | Redeal] = []
        self._ending: flow.Ending | None = None
        self.options: list[LegalMove] = []
        self._moves: list[Move] | None = None
        # For a length of history and a seat, the cards that it cannot tell apart.
        self._pools: dict[tuple[int, int], list[list[CardPlace]]] = {}
        self.table = table = Table(start.program, start.deal, Random(start.seed))
        self._sights = [Sight(table, player) for player in table.everyone]
        self._chosen = table.usage.choices if start.program.resolves else table.usage.plays
        self._lay_out()
        if knower is not None:
            table.watcher = Knowledge(table, table.everyone[knower])
        elif viewers:
            table.watcher = self._recorder = Recorder(table, viewers)
        self._steps = flow.play(table, self._end)
        self._go_on(None)

    def _lay_out(self) -> None:
        for zone, copies in zip(self.table.zones, self.start.copies, strict=True):
            zone.fill(copies)
            is_shuffled = zone.declared.options["shuffled"]
            if is_shuffled or (is_shuffled is None and zone.seen_by == "nobody"):
                self.table.shuffle(zone)
        try:
            self._program.resets["game"](self.table)
        except Exception as error:
            raise traced(error, self._program.lines) from None

    def _go_on(self, option: Any) -> None:
        try:
            player, self.options = self._steps.send(option)
            self.seat = player.index
            if self._program.has_blind_choices:
                self.options = self._sights[self.seat].in_blind_order(self.options)
        except StopIteration:
            self.options = []
        except Exception as error:
            raise traced(error, self._program.lines) from None
        self.move_count, self._moves = len(self.options), None

    def _end(self, ending: flow.Ending) -> None:
        self._ending, self.outcome = ending, ending.outcome
        self.length = self.table.turns if self._program.has_turns else self.table.round

    def moves(self) -> Sequence[Move]:
        if self._moves is None:
            self._moves = self._sights[self.seat].offers(self.options)
        return self._moves

    def apply(self, index: int) -> None:
        table, history, option = self.table, self._history, self.options[index]
        history.append(index)
        if len(option) > 1 and type(option[1]) is Piece:
            self._chosen.append(option[1].face.id)
            table.everyone[self.seat].last_chosen = option[1]
        if table.secret is not None:
            table.secret.append((table.everyone[self.seat], option))
        if table.watcher:
            table.watcher.chose(table.everyone[self.seat], option, self.options)
        table.spent += limits.STEPS - table.fuel
        table.fuel = limits.STEPS
        if len(history) >= limits.MOVES - 1 or table.spent > limits.GAME_STEPS:
            with tracing(self._program):
                self._steps.throw(Endless(f"the game has not ended after {len(history):,} moves"))
        self._go_on(option)

    @cached_property
    def _zones(self) -> tuple[Zone, ...]:
        return zones_of(self.table)

    def zones(self) -> Sequence[Zone]:
        return self._zones

    def observe(self, viewer: Viewer) -> Observation:
        sight = Sight(self.table, None) if viewer is None else self._sights[viewer]
        return sight.observation(self._zones)

    def take_events(self, viewer: Viewer) -> list[Event]:
        taken, self._recorder.events[viewer] = self._recorder.events[viewer], []
        return taken

    def usage(self) -> Usage:
        """Tokens are no cards of the game, so they are not counted."""
        usage, cards = self.table.usage, len(self.rules.game.cards)
        if not self._program.tokens:
            return usage
        return Usage(
            [gain for gain in usage.gains if gain.card < cards],
            [card for card in usage.plays if card < cards],
            [card for card in usage.choices if card < cards],
            [firing for firing in usage.firings if (firing.card or 0) < cards],
        )

    def plays_since(self, count: int) -> list[int]:
        return self.table.usage.plays[count:]

    def has_won(self, seat: int) -> bool:
        return bool(self._ending and self.table.everyone[seat] in self._ending.winners)

    def scores(self) -> Sequence[float] | None:
        return self._ending.scores if self._ending else None

    @property
    def round(self) -> int:
        return self.table.round

    def standings(self) -> Sequence[float] | None:
        program = self._program
        if not (measure := program.standing or program.score):
            return None
        sign = -1 if program.lowest_wins and not program.standing else 1
        with tracing(program):
            return [sign * measure(self.table, player) for player in self.table.everyone]

    def check_invariants(self) -> None:
        table = self.table
        fuel, table.fuel = table.fuel, limits.STEPS
        for holds, words, span in self._program.invariants:
            with tracing(self._program):
                does_hold = all(holds(table, player) for player in table.players)
            if not does_hold:
                breach = Breach(f'"{words}" does not hold')
                breach.span = span
                raise breach
        table.fuel = fuel

    def copies(self) -> tuple[Counter[Card], Mapping[Card, int]]:
        dealt = Counter[Card]()
        for copies in self.start.copies:
            dealt.update({face.card: count for face, count in copies.items()})
        found = Counter(face.card for zone in self.table.zones for face in zone.faces())
        return found - Counter(piece.face.card for piece in self.table.box.made), dealt

    def _replayed(
        self, history: Sequence[int | Redeal], knower: int | None = None
    ) -> "WrittenState":
        twin = WrittenState(self.start, knower=knower)
        twin._follow(history)
        return twin

    def catch_up_with(self, other: "WrittenState") -> None:
        """The other is the same game, further on."""
        self._follow(other._history[len(self._history) :])

    def _follow(self, history: Sequence[int | Redeal]) -> None:
        for entry in history:
            if isinstance(entry, Redeal):
                self._redeal(entry)
            else:
                self.apply(entry)

    def _redeal(self, redeal: Redeal) -> None:
        for (zone, at), face in redeal.faces:
            self.table.zones[zone][at].become(face)
        self.table.rng.seed(redeal.seed)
        self._history.append(redeal)

    def _pools_of(self, seat: int, settled: Sequence[int | Redeal]) -> list[list[CardPlace]]:
        key = len(self._history), seat
        if key not in self._pools:
            twin = self._replayed(settled, seat)
            assert isinstance(twin.table.watcher, Knowledge)
            self._pools = {key: twin.table.watcher.pools(twin.options if twin.seat == seat else ())}
        return self._pools[key]

    def resample(self, seat: int, rng: Random) -> "WrittenState":
        """Choices that others have made in secret are made afresh."""
        secret = self.table.secret or []
        settled = self._history[: len(self._history) - len(secret)]
        twin = self._replayed(settled)
        dealt: list[tuple[CardPlace, Face]] = []
        for places in self._pools_of(seat, settled):
            # Sorted first, so that the new deal says nothing of the true one.
            faces = sorted((twin.table.zones[z][at].face for z, at in places), key=lambda f: f.id)
            rng.shuffle(faces)
            dealt += zip(places, faces, strict=True)
        twin._redeal(Redeal(dealt, rng.getrandbits(64)))
        made = zip(secret, self._history[len(settled) :], strict=True)
        own = [at for (player, _), at in made if player.index == seat and isinstance(at, int)]
        while secret and twin.table.secret is not None and (own or twin.seat != seat):
            twin.apply(own.pop(0) if twin.seat == seat else rng.randrange(twin.move_count))
        return twin
