"""Rules in YAML, under the contract that every ruleset keeps."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from random import Random
from typing import Any, ClassVar, NamedTuple, Self

from cardgen.base import limits
from cardgen.base.findings import Finding, Findings, GameError
from cardgen.expressions.filters import listing
from cardgen.model.game import Card, Game
from cardgen.play.contract import Breach, Endless, Ruleset
from cardgen.play.language import flow
from cardgen.play.language.compiling.whole import Assembly
from cardgen.play.language.declaration import Declaration
from cardgen.play.language.faults import traced
from cardgen.play.language.knowledge import Knowledge, Place
from cardgen.play.language.pieces import Face, Move, Piece, Player
from cardgen.play.language.program import Program
from cardgen.play.language.table import Table
from cardgen.play.language.telling import Narrator, label, table_in_words
from cardgen.play.language.view import View
from cardgen.play.log import Log


@dataclass(eq=False)
class Prepared:
    """`deals` holds, for each number of players, the copies that each zone starts with."""

    program: Program
    # The lists that seats bring, in turn. They fill the zones that players start with.
    decks: list[dict[Card, int]] = field(default_factory=list)
    deals: dict[int, list[dict[Face, int]]] = field(default_factory=dict)

    @cached_property
    def order(self) -> dict[Face, int]:
        return {face: index for index, face in enumerate(self.program.faces)}

    def deal(self, players: int) -> list[dict[Face, int]]:
        if players not in self.deals:
            table = Table(self.program, players, Random(0), Log())
            self.program.resets["game"](table)
            deal: list[dict[Face, int]] = [{} for _ in table.zones]
            for zone, copies in zip(table.zones, deal, strict=True):
                starts_with = self.program.starts.get(zone.name)
                for face in self.program.faces if starts_with else ():
                    table.fuel = limits.STEPS
                    count = self.program.starts[zone.name](
                        table, zone.owner or table.active, Piece(face, zone)
                    )
                    if self.decks and zone.owner and count:
                        count = self.decks[zone.owner.index % len(self.decks)].get(face.card, 0)
                    if (count := face.card.count if count is True else int(count)) > 0:
                        copies[face] = count
            if sum(sum(copies.values()) for copies in deal) > limits.PIECES:
                raise Breach(limits.exceeded("the table", limits.PIECES, "cards").message)
            self.deals[players] = deal
        return self.deals[players]


class Redeal(NamedTuple):
    """In a game's history: other faces for hidden cards, and other dice."""

    faces: list[tuple[Place, Face]]
    seed: int


class WrittenRules(Ruleset):
    """A game in progress cannot be copied, so `copy` plays its `history` again."""

    program: ClassVar[Program]
    declaration: ClassVar[Declaration]
    warnings: ClassVar[tuple[Finding, ...]]
    prepared: Prepared
    _knower: int | None = None
    # For a length of history and a seat, the cards that it cannot tell apart.
    _pooled: tuple[int, int, list[list[Place]]] = -1, -1, []

    @classmethod
    def prepare(cls, game: Game) -> Prepared:
        return Prepared(cls.program)

    def setup(self) -> None:
        self.dice = self.rng.getstate()
        self.history: list[Any] = []
        self._ending: flow.Ending | None = None
        self._moves: list[Move] = []
        self._chosen = self.log.choices if self.program.resolves else self.log.plays
        self.table = table = Table(self.program, self.players, self.rng, self.log, self._favored)
        self._views = [View(table, player) for player in table.everyone]
        with self._tracing():
            for zone, copies in zip(table.zones, self.prepared.deal(self.players), strict=True):
                zone.fill(copies)
                options = zone.declared.options
                if options["shuffled"] or (
                    options["shuffled"] is None and options["seen_by"] == "nobody"
                ):
                    table.shuffle(zone)
            self.program.resets["game"](table)
        if self._knower is not None:
            table.watcher = Knowledge(table, table.everyone[self._knower])
        elif self.log.is_narrated:
            table.watcher = Narrator(table, self.log)
        self._steps = flow.play(table, self._end)
        self._go_on(None)

    @contextmanager
    def _tracing(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            raise traced(error, self.program.lines) from None

    def _go_on(self, move: Any) -> None:
        try:
            player, self._moves = self._steps.send(move)
            self.seat = player.index
        except StopIteration:
            self._moves = []
        except Exception as error:
            raise traced(error, self.program.lines) from None

    def _end(self, ending: flow.Ending) -> None:
        self._ending, self.outcome = ending, ending.outcome
        self.length = self.table.turns if self.program.has_turns else self.table.round
        if self.log.is_narrated:
            for line in ("", *table_in_words(self.table, None).splitlines()):
                self.log.say(line)
            scores = zip(self.table.everyone, ending.scores or (), strict=False)
            if ending.scores:
                self.log.say(f"Scores: {', '.join(f'{p} has {score:g}' for p, score in scores)}.")
            if ending.winners[1:]:
                self.log.say(f"The winners are {listing(ending.winners)}.")

    def moves(self) -> Sequence[Move]:
        return self._moves

    def apply(self, move: Move) -> None:
        table, history = self.table, self.history
        index = self._moves.index(move)
        move = self._moves[index]
        history.append(index)
        if len(move) > 1 and type(move[1]) is Piece:
            self._chosen.append(move[1].face.card)
            table.everyone[self.seat].last_chosen = move[1]
        if table.secret is not None:
            table.secret.append((table.everyone[self.seat], move))
        if table.watcher:
            table.watcher.chose(table.everyone[self.seat], move, self._moves)
        table.spent += limits.STEPS - table.fuel
        table.fuel = limits.STEPS
        if len(history) >= limits.MOVES - 1 or table.spent > limits.GAME_STEPS:
            with self._tracing():
                self._steps.throw(Endless(f"the game has not ended after {len(history):,} moves"))
        self._go_on(move)

    def view(self, seat: int) -> View:
        return self._views[seat]

    def describe(self, move: Move) -> str:
        me = self.table.everyone[self.seat]
        return move.worded(lambda value: label(value, self.table, me))

    @staticmethod
    def cards_in(move: Move) -> Sequence[Card]:
        if len(move) == 2:
            return (move[1].face.card,) if type(move[1]) is Piece else ()
        return [value.face.card for value in move if type(value) is Piece]

    @staticmethod
    def is_a_pass(move: Move) -> bool:
        return bool(move[0].is_a_pass or (len(move) == 1 and move[0].name == "pass"))

    def move_key(self, move: Move) -> int:
        return self._moves.index(move)

    def cards(self) -> Iterable[Card]:
        return (face.card for zone in self.table.zones for face in zone.faces())

    def copies_dealt(self) -> Counter[Card]:
        dealt = Counter[Card]()
        for copies in self.prepared.deal(self.players):
            dealt.update({face.card: count for face, count in copies.items()})
        return dealt

    def check(self) -> None:
        table = self.table
        fuel, table.fuel = table.fuel, limits.STEPS
        for holds, words, span in self.program.invariants:
            with self._tracing():
                broken: list[Player] = [
                    player for player in table.players if not holds(table, player)
                ]
            if broken:
                breach = Breach(f'"{words}" does not hold')
                breach.span = span
                raise breach
        table.fuel = fuel

    def has_won(self, seat: int) -> bool:
        return bool(self._ending and self.table.everyone[seat] in self._ending.winners)

    def scores(self) -> Sequence[float] | None:
        return self._ending.scores if self._ending else None

    def lead_of(self, seat: int) -> float:
        scores = self.scores()
        is_alone = self.program.is_cooperative or self.players == 1
        lead = scores[seat] if scores and is_alone else super().lead_of(seat)
        return -lead if self.program.lowest_wins else lead

    def copy(self) -> Self:
        return self._replayed(self.history, Log(self.log.is_narrated))

    def _replayed(
        self, history: Sequence["int | Redeal"], log: Log, seat: int | None = None
    ) -> Self:
        """With a seat, its table is watched by that seat's knowledge."""
        rng = Random(0)
        rng.setstate(self.dice)
        twin = object.__new__(type(self))
        twin._knower = seat
        Ruleset.__init__(twin, self.game, self.prepared, self.players, rng, log, self._favored)
        for entry in history:
            if isinstance(entry, Redeal):
                twin._redeal(entry)
            else:
                twin.apply(twin._moves[entry])
        log.lines.clear()
        return twin

    def _redeal(self, redeal: "Redeal") -> None:
        for (zone, at), face in redeal.faces:
            self.table.zones[zone][at].become(face)
        self.rng.seed(redeal.seed)
        self.history.append(redeal)

    def resample(self, seat: int, rng: Random) -> Self:
        """Choices that others have made in secret are made afresh."""
        secret = self.table.secret or []
        settled = self.history[: len(self.history) - len(secret)]
        if self._pooled[:2] != (len(self.history), seat):
            twin = self._replayed(settled, Log(), seat)
            assert isinstance(twin.table.watcher, Knowledge)
            offered = twin._moves if twin.seat == seat else ()
            self._pooled = len(self.history), seat, twin.table.watcher.pools(offered)
        twin = self._replayed(settled, Log())
        dealt: list[tuple[Place, Face]] = []
        for places in self._pooled[2]:
            # Sorted first, so that the new deal says nothing of the true one.
            faces = [twin.table.zones[zone][at].face for zone, at in places]
            faces.sort(key=self.prepared.order.__getitem__)
            rng.shuffle(faces)
            dealt += zip(places, faces, strict=True)
        twin._redeal(Redeal(dealt, rng.getrandbits(64)))
        made = zip(secret, self.history[len(settled) :], strict=True)
        own = [index for (player, _), index in made if player.index == seat]
        while secret and twin.table.secret is not None and (own or twin.seat != seat):
            twin.apply(twin._moves[own.pop(0)] if twin.seat == seat else rng.choice(twin._moves))
        return twin

    @classmethod
    def cannot_look_ahead(cls) -> str | None:
        hidden = (c.name for c, _ in cls.program.counters if c.options["seen_by"] != "everyone")
        name = next(hidden, None)
        return name and f'the counter "{name}" is secret; a secret that is a card could be redealt'


@lru_cache(maxsize=8)
def written_rules(game: Game) -> type[WrittenRules]:
    """Raises GameError if they have mistakes."""
    assert game.ruleset and game.ruleset.tree
    findings = Findings()
    declaration = Declaration(game.ruleset.tree, findings)
    findings.raise_errors()
    assembly = Assembly(game, declaration)
    program = assembly.program()
    with reporting_failures(program):
        assembly.add_cards(program)
    findings.raise_errors()
    members = {
        "program": program,
        "declaration": declaration,
        "understanding": program.understanding,
        "warnings": tuple(findings),
        "player_counts": declaration.player_counts,
        "usual_players": declaration.options["usual_players"],
        "length_unit": "turn" if program.has_turns else "round",
    }
    return type("Rules", (WrittenRules,), members)


@contextmanager
def reporting_failures(program: Program) -> Iterator[None]:
    """An expression that fails outside a game is an error at its place in the rules."""
    try:
        yield
    except GameError:
        raise
    except Exception as error:
        breach, findings = traced(error, program.lines), Findings()
        if not (isinstance(breach, Breach) and breach.span):
            raise
        card = findings.about(card=breach.card.name if breach.card else None)
        card.error("expression-failed", str(breach), breach.span)
        findings.raise_errors()
