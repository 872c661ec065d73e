"""Rules in YAML, under the contract that every ruleset keeps."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import Any, ClassVar, Self

from cardgen.base import limits
from cardgen.base.findings import Finding, Findings, GameError
from cardgen.model.game import Card, Game
from cardgen.play.contract import Breach, Endless, Ruleset
from cardgen.play.language import flow
from cardgen.play.language.compiling.code import Mistake
from cardgen.play.language.compiling.whole import Assembly
from cardgen.play.language.declaration import Declaration
from cardgen.play.language.faults import traced
from cardgen.play.language.pieces import Face, Move, Piece, Player
from cardgen.play.language.program import Program
from cardgen.play.language.table import Table
from cardgen.play.language.telling import Narrator, label
from cardgen.play.language.view import View
from cardgen.play.log import Log


@dataclass(eq=False)
class Prepared:
    """`deals` holds, for each number of players, the copies that each zone starts with."""

    program: Program
    deals: dict[int, list[dict[Face, int]]] = field(default_factory=dict)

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
                    if (count := face.card.count if count is True else int(count)) > 0:
                        copies[face] = count
            if sum(sum(copies.values()) for copies in deal) > limits.PIECES:
                raise Breach(limits.exceeded("the table", limits.PIECES, "cards").message)
            self.deals[players] = deal
        return self.deals[players]


class WrittenRules(Ruleset):
    """A game in progress cannot be copied, so `copy` plays its `history` again."""

    program: ClassVar[Program]
    declaration: ClassVar[Declaration]
    warnings: ClassVar[tuple[Finding, ...]]
    prepared: Prepared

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
        table.watcher = self.watcher()
        self._steps = flow.play(table, self._end)
        self._go_on(None)

    def watcher(self) -> Any:
        return Narrator(self.table, self.log) if self.log.is_narrated else None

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
        if ending.scores:
            scores = (
                f"{p} has {score:g}"
                for p, score in zip(self.table.everyone, ending.scores, strict=True)
            )
            self.log.say(f"Scores: {', '.join(scores)}.")

    def moves(self) -> Sequence[Move]:
        return self._moves

    def apply(self, move: Move) -> None:
        table, history = self.table, self.history
        index = self._moves.index(move)
        move = self._moves[index]
        history.append(index)
        if len(move) > 1 and type(move[1]) is Piece:
            self._chosen.append(move[1].face.card)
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
    def cards_in(move: Move) -> list[Card]:
        return [value.face.card for value in move if type(value) is Piece]

    @staticmethod
    def is_a_pass(move: Move) -> bool:
        return bool(move[0].is_a_pass or (len(move) == 1 and move[0].name == "pass"))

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

    def copy(self) -> Self:
        rng = Random()
        rng.setstate(self.dice)
        twin = type(self)(
            self.game, self.prepared, self.players, rng, Log(self.log.is_narrated), self._favored
        )
        for index in self.history:
            twin.apply(twin.moves()[index])
        twin.log.lines.clear()
        return twin


@lru_cache(maxsize=8)
def written_rules(game: Game) -> type[WrittenRules]:
    """Raises GameError if they have mistakes."""
    assert game.ruleset and game.ruleset.tree
    findings = Findings()
    declaration = Declaration(game.ruleset.tree, findings)
    findings.raise_errors()
    assembly = Assembly(game, declaration)
    program = assembly.program()
    try:
        assembly.add_cards(program)
    except Mistake as mistake:
        findings.add(mistake.problem, mistake.span)
    except GameError:
        raise
    except Exception as error:
        breach = traced(error, program.lines)
        if not (isinstance(breach, Breach) and breach.span):
            raise
        card = findings.about(card=breach.card.name if breach.card else None)
        card.error("expression-failed", str(breach), breach.span)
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
