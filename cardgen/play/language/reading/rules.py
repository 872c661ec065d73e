"""A whole ruleset, as a tree."""

from collections.abc import Iterable, Mapping, Sequence

from cardgen.base.findings import Problem, Span, unknown
from cardgen.loading.rules import is_a_named_effect, is_in_a_kit
from cardgen.model.vocabulary import EffectKind
from cardgen.play.language.building.names import GameNames
from cardgen.play.language.building.scope import Scope
from cardgen.play.language.declaration import Declaration
from cardgen.play.language.mistakes import Mistake, at, reporting
from cardgen.play.language.reading import verbs  # noqa: F401 (it registers them)
from cardgen.play.language.reading.definitions import FinishedDefinitions, WrittenDefinitions
from cardgen.play.language.reading.effects import as_a_trigger, read_rule_trigger
from cardgen.play.language.reading.names import defined_in
from cardgen.play.language.reading.steps import word_of
from cardgen.play.language.tree.definitions import IS_BLANK, ROUND, SETUP, TURN, RuleTree
from cardgen.play.language.tree.expressions import Operation
from cardgen.play.language.tree.nodes import Definition, Reference, walk
from cardgen.source import nodes
from cardgen.source.nodes import Node, Scalar, items_of, locate

# The keys that hold expressions, each with whether those must be numbers.
_EXPRESSIONS = {
    "score": True,
    "team": False,
    "rounds": True,
    "ends_when": False,
    "tie_break": True,
    "invariants": False,
    "standing": True,
}


class RulesReader:
    """It reports each mistake, and leaves the faulty part out."""

    def __init__(
        self,
        declaration: Declaration,
        names: GameNames,
        effects: Mapping[str, EffectKind],
    ) -> None:
        self._declaration, self._names, self._effects = declaration, names, effects
        self._findings = declaration.findings
        self.written = WrittenDefinitions(declaration, names, effects)
        self._roots: list[Reference] = []
        self._resets = {
            Reference("start", name, counter.holder): counter.options["resets"]
            for name, counter in declaration.counters.items()
        }
        self._read_expressions()
        self._read_phases()

    def finish(self) -> None:
        """Reads the rest, once all that can announce an event has been read."""
        self._read_effects_and_triggers()
        for start in self._resets:
            self._require(start, self._declaration.counters[start.name].span)
        with reporting(self._findings):
            node = Scalar("card.blank", self._declaration.tree.span)
            self.written.read_expression(IS_BLANK, node, "card")

    def scope(self) -> Scope:
        """One in which to build more, now that the file has been read."""
        return Scope(self._names, FinishedDefinitions(self.written), self._declaration.tree.span)

    def use(
        self, on_cards: Sequence[str], others: Iterable[str], built: Mapping[Reference, Definition]
    ) -> None:
        """Makes these effects a part of the rules. Some may have been `built` from card text."""
        self.written.definitions |= built
        for name in dict.fromkeys(on_cards):
            if (
                (kind := self._effects.get(name))
                and kind.source.given("when")
                and kind.source.given("modifies")
            ):
                message = 'an effect cannot have both "when" and "modifies"'
                problem = Problem("unknown-field", message, "make two effects of it")
                self._findings.add(problem, locate(kind.source, "modifies"))
        known = set(self._roots)
        for name in dict.fromkeys((*on_cards, *others)):
            if (reference := Reference("effect", name)) in built:
                self._roots.append(reference)
            elif name in self._effects and reference not in known:
                self._require(reference, self._effects[name].source.span)

    def tree(self, on_cards: Iterable[str]) -> RuleTree:
        counters = self._declaration.counters
        optional = frozenset(
            start for start in self._resets if counters[start.name].options["if_used"]
        )
        effects = tuple(Reference("effect", name) for name in dict.fromkeys(on_cards))
        return RuleTree(
            {**self.written.definitions}, tuple(self._roots), effects, self._resets, optional
        )

    def _require(self, reference: Reference, span: Span) -> None:
        self._roots.append(reference)
        with reporting(self._findings), at(span):
            self.written.require(reference)

    def _read_expression(
        self, reference: Reference, node: Node, about: str, is_a_number: bool
    ) -> None:
        self._roots.append(reference)
        with reporting(self._findings), at(node.span):
            self.written.read_expression(reference, node, about, is_a_number)

    def _read_expressions(self) -> None:
        declaration = self._declaration
        for (holder, name), node in defined_in(declaration).items():
            self._require(Reference("define", name, holder), node.span)
        for key, is_a_number in _EXPRESSIONS.items():
            for index, node in enumerate(self._expressions_under(key)):
                self._read_expression(Reference(key, str(index)), node, "game", is_a_number)
        for node in items_of(declaration.tree.given("shown")):
            with reporting(self._findings):
                self._read_shown(node)
        if peers := declaration.tree.given("peers"):
            self._read_expression(Reference("peers"), peers, "card", False)
        for name, zone in declaration.zones.items():
            if given := zone.source.given("starts_with"):
                node = Scalar("true", given.span) if zone.starts_with_all else given
                self._read_expression(Reference("starts_with", name), node, "card", True)

    def _read_shown(self, node: Node) -> None:
        name = word_of(node)
        known = [own for holder, own in self._names.defined if holder == "player"]
        if name not in known:
            hint = f'define it as "player.{name}"'
            raise Mistake(unknown("name", name, known, "undefined-name", hint), node.span)
        reference = Reference("shown", name)
        self._read_expression(reference, Scalar(f"me.{name}", node.span), "game", False)
        parts = walk([reference], self.written.definitions)
        if any(isinstance(part, Operation) and part.operator.is_random for part in parts):
            problem = Problem("wrong-type", f'"{name}" depends on chance, so it cannot be shown')
            raise Mistake(problem, node.span)

    def _expressions_under(self, key: str) -> list[Node]:
        """A player's score and team are defined like any name, and so can be modified."""
        given = self._declaration.tree.given(key)
        if given and key in ("score", "team"):
            return [Scalar(f"me.{key}", given.span)]
        return items_of(given)

    def _read_phases(self) -> None:
        for key, phase in {"setup": SETUP, "round": ROUND, "turn": TURN}.items():
            if node := self._declaration.tree.given(key):
                self._roots.append(phase)
                self.written.read_phase(phase, node)

    def _read_effects_and_triggers(self) -> None:
        """A trigger comes after whatever announces its event, which says what the event holds."""
        waiting = {**self._declared_effects(), **self._declared_triggers()}
        while waiting:
            ready = (key for key, source in waiting.items() if self._can_be_read(source))
            reference = next(ready, next(iter(waiting)))
            source = waiting.pop(reference)
            if reference.section == "effect":
                self._require(reference, source.span)
            else:
                self._read_trigger(reference, source)

    def _can_be_read(self, source: nodes.Mapping) -> bool:
        event = getattr(source.given("when"), "text", "")
        return not event or event in self.written.events

    def _declared_effects(self) -> dict[Reference, nodes.Mapping]:
        """A kit's are read only if a card has them, since an extension may drop what they need."""
        return {
            Reference("effect", name): source
            for name, source in ((name, kind.source) for name, kind in self._effects.items())
            if not (
                is_a_named_effect(source.span)
                or (source.given("when") and is_in_a_kit(source.span))
            )
        }

    def _declared_triggers(self) -> dict[Reference, nodes.Mapping]:
        found = {}
        for name, node in self._declaration.section("triggers").values.items():
            with reporting(self._findings):
                found[Reference("trigger", name)] = as_a_trigger(name, node)
        return found

    def _read_trigger(self, reference: Reference, source: nodes.Mapping) -> None:
        written = self.written
        written.state.grow(source.span)
        with reporting(self._findings):
            trigger = read_rule_trigger(source, written.scope(source.span), written.state)
            written.definitions[reference] = trigger
            self._roots.append(reference)
