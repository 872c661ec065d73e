"""A game in progress. What is still to happen is a stack of plain steps, so it can be copied."""

from abc import ABC
from collections.abc import Callable, Sequence
from typing import Any

from cardgen.base import limits
from cardgen.play.breaches import Endless
from cardgen.play.games.critical_care.cards import WILD, CompiledCard, Op, Prepared
from cardgen.play.games.critical_care.moves import Move, make_move
from cardgen.play.games.critical_care.ward import Patient, Ward
from cardgen.play.python.pile import Pile
from cardgen.play.python.ruleset import Ruleset

# A step is a function of the game and two arguments. An answer's first argument is the move.
Step = Callable[[Any, Any, Any], None]


class Agenda(Ruleset, ABC):
    """`resolving` holds the cards that are out of their piles and not yet beside a chart."""

    prepared: Prepared
    ward: Ward
    piles: dict[str, Pile]
    pagers: list[list[CompiledCard]]
    resolving: list[CompiledCard]
    tucked: list[CompiledCard]
    steps: list[tuple[Step, Any, Any]]
    choices: Sequence[Move] = ()
    # The patients whose Rapport bonus could be used now.
    ready: list[Patient]
    last_told: Op | None = None

    def ask(self, seat: int, moves: Sequence[Move], answer: Step, about: Any = None) -> None:
        """Wait for a choice, unless there is only one."""
        if len(moves) == 1:
            answer(self, moves[0], about)
        else:
            self.seat, self.choices, self._answer = seat, moves, (answer, about)

    def moves(self) -> Sequence[Move]:
        return self.choices

    def apply(self, move: Move) -> None:
        self.choices = ()
        answer, about = self._answer
        answer(self, move, about)
        self.run()

    def run(self) -> None:
        steps = self.steps
        for _ in range(limits.MOVES):
            if self.choices or self.outcome or not steps:
                return
            step, first, second = steps.pop()
            step(self, first, second)
        raise Endless("effects set one another off without end")

    def plays(self, kind: str, rule: CompiledCard, patients: list[Patient]) -> list[Move]:
        """A move with this card on each patient."""
        return [make_move((kind, rule, patient, WILD, None, ())) for patient in patients]

    def draw(self, deck: str, seat: int) -> CompiledCard | None:
        card = self.piles[deck].draw(seat)
        return self.prepared.rules[card] if card else None

    def deal(self, deck: str, seat: int, into: list[CompiledCard], count: int) -> None:
        draw, rules = self.piles[deck].draw, self.prepared.rules
        for _ in range(count):
            if card := draw(seat):
                into.append(rules[card])

    def discard(self, rule: CompiledCard) -> None:
        self.piles[rule.card.deck].discards.append(rule.card)

    def tell(self, op: Op, patient: Patient | None = None, is_triggered: bool = True) -> None:
        """An effect begins, on this patient."""
        self.last_told = op
        place = patient.place if patient else None
        self.log.resolving(*op.firing, on=place, is_triggered=is_triggered)

    def bring_to_bear(self, op: Op, patient: Patient | None = None) -> None:
        """A standing rule makes a difference now."""
        self.log.firings.append(op.firing)
        if self.log.is_narrated:
            self.tell(op, patient)
