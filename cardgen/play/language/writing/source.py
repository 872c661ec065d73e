"""The Python that is being written, with the place in the rules that each line comes from."""

import warnings
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

from cardgen.base.findings import Span
from cardgen.play.language import builtins, flow
from cardgen.play.language.analysis.costs import Costs
from cardgen.play.language.analysis.rule_facts import RuleFacts
from cardgen.play.language.lingering import Lingering
from cardgen.play.language.mistakes import Mistake, too_deep
from cardgen.play.language.pieces import Announcement, Call, DiceTable, Piece, Player
from cardgen.play.language.program import FILE_NAME, Compiled, LinePlace
from cardgen.play.language.records import Tally
from cardgen.play.language.tree.expressions import (
    EVENT_SLOT,
    ME,
    SUBJECT_SLOT,
    THIS,
    EffectList,
    Variable,
)
from cardgen.play.language.tree.nodes import Reference
from cardgen.play.language.tree.steps import ActionOffer, Linger
from cardgen.play.plain.moves import Action

_DEEPEST = 38
_FROM_THE_ENGINE = (
    *(Announcement, Piece, Player, flow.TurnOver, flow.RoundOver, flow.GameOver),
    *(flow.turn, flow.turns_until, flow.announce, flow.modified),
    *(flow.eliminate, flow.team_of, flow.rivals, flow.Unfinished, Tally),
    *(flow.usable, flow.use, Lingering),
)
# A fault in play is traced to the card that "this" or "subject" holds.
_GIVEN = {ME.slot: "me", THIS.slot: "this", SUBJECT_SLOT: "subject", EVENT_SLOT: "event"}


class PythonSource:
    """In it, `t` is the table. `span` and `loop` are the place of the lines that are added next."""

    def __init__(self, facts: RuleFacts) -> None:
        self.facts = facts
        self.costs = Costs(facts)
        self.span = Span("")
        self.loop: Span | None = None
        self.places: list[LinePlace] = []
        self.actions = [
            Action(offer.name, number, offer.says, offer.name == "pass" and not offer.takings)
            for number, offer in enumerate(facts.offers)
        ]
        # They are filled in once their effects have been compiled.
        self.tables: dict[str, DiceTable] = {}
        self.effect_lists: list[tuple[EffectList, list[Call]]] = []
        self.lingering: list[tuple[Linger, dict[Hashable, list[Call]]]] = []
        self._globals = {own.__name__: own for own in _FROM_THE_ENGINE} | builtins.FUNCTIONS
        self._lines: list[str] = []
        self._depth = 0
        self._numbers = count()
        self._identifiers: dict[str, str] = {}
        self._functions: dict[Reference, str] = {}
        self._variables = _GIVEN
        self._switches: list[tuple[dict[str, Compiled], Reference]] = []

    def fresh(self, prefix: str = "v") -> str:
        return f"{prefix}{next(self._numbers)}"

    def constant(self, value: Any) -> str:
        if value is None or type(value) in (bool, int):
            return f"({value!r})"
        name = self.fresh("k")
        self._globals[name] = value
        return name

    def identifier(self, name: str) -> str:
        """The attribute that holds a zone, a counter or a field."""
        return self._identifiers.setdefault(name, f"n{len(self._identifiers)}")

    def function(self, reference: Reference) -> str:
        if reference not in self._functions:
            self._functions[reference] = self.fresh("f")
        return self._functions[reference]

    def switch(self, references: tuple[Reference, ...]) -> str:
        """A mapping from their names to their functions."""
        functions: dict[str, Compiled] = {}
        self._switches += ((functions, reference) for reference in references)
        return self.constant(functions)

    def action(self, offer: ActionOffer) -> Action:
        return self.actions[self.facts.number_of(offer)]

    def variable(self, variable: Variable) -> str:
        return self._variables[variable.slot]

    def bind(self, variable: Variable, name: str | None = None) -> str:
        """It has this name, or a new one, until the end of the `scope`."""
        name = name or self.fresh()
        self._variables = {**self._variables, variable.slot: name}
        return name

    @contextmanager
    def scope(self) -> Iterator[None]:
        outer = self._variables
        yield
        self._variables = outer

    def add(self, *lines: str) -> None:
        for line in lines:
            self._lines.append(" " * self._depth + line)
            self.places.append(LinePlace(self.span, self.loop))

    def kept(self, code: str) -> str:
        """A new variable that holds it."""
        name = self.fresh()
        self.add(f"{name} = {code}")
        return name

    @contextmanager
    def block(self, header: str) -> Iterator[None]:
        if self._depth > _DEEPEST:
            raise Mistake(too_deep(), self.span)
        self.add(header)
        start = len(self._lines)
        self._depth += 1
        with self.scope():
            yield
        if len(self._lines) == start:
            self.add("pass")
        self._depth -= 1

    def pay(self, steps: int) -> None:
        """As `Table.tick` does, but without a call."""
        self.add(f"t.fuel -= {steps:d}", "if t.fuel < 0: t.tick(0)")

    def run(self) -> None:
        """Defines the functions, which `compiled` then gives."""
        try:
            # Python would warn of such tests as "3 is None".
            with warnings.catch_warnings(action="ignore"):
                code = compile("\n".join(self._lines), FILE_NAME, "exec")
        except (SyntaxError, RecursionError, MemoryError) as error:
            line = min(getattr(error, "lineno", None) or 1, len(self.places))
            raise Mistake(too_deep(), self.places[line - 1].span) from error
        self._globals["__builtins__"] = {}
        exec(code, self._globals)
        for functions, reference in self._switches:
            functions[reference.name] = self.compiled(reference)

    def compiled(self, reference: Reference) -> Compiled:
        function: Compiled = self._globals[self._functions[reference]]
        return function
