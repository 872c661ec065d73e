"""Which parts of the rules can come into play with these cards.

A kit has steps for many things that no one deck does. Everything is first taken never to change;
each step that can then be reached, and changes something, makes more steps reachable.
"""

from collections.abc import Callable, Collection, Iterable
from functools import cache
from typing import Any, NamedTuple

from cardgen.play.language.analysis.constants import Foresight, Values
from cardgen.play.language.tree.definitions import NamedExpr, Phase, RuleTree
from cardgen.play.language.tree.expressions import (
    BuiltIn,
    Conditional,
    CounterOf,
    Defined,
    Expect,
    FieldOf,
    Named,
    OverItems,
    Parameter,
    Variable,
)
from cardgen.play.language.tree.nodes import Expr, Reference, Step, TreeNode, children, walk
from cardgen.play.language.tree.steps import (
    ActionOffer,
    Announce,
    Assign,
    BlankCards,
    ChooseOne,
    DoPhase,
    ForEach,
    If,
    InOrder,
)

# A holder and a name.
Key = tuple[str, str]


class CardValues(NamedTuple):
    """What the cards have. `column` gives the different values of a field, if they are plain."""

    column: Callable[[str], Values] = lambda _: None
    keywords: Collection[str] = ()
    some_card_does: Callable[[str], bool] | None = None


class Liveness:
    """`modified` are the values that have modifiers, and `absent` those that no card ever has."""

    def __init__(
        self, tree: RuleTree, cards: CardValues, modified: Collection[Key], absent: Collection[Key]
    ) -> None:
        self._tree, self._cards, self._modified, self._absent = tree, cards, modified, absent
        self.changed: set[Key] = set()
        self._nodes_of = cache(lambda reference: [*walk([tree.definitions[reference]])])
        self._idle: dict[int, bool] = {}
        while True:
            self.foresight = Foresight(tree.definitions, self._values_of, cards.some_card_does)
            reachable = self._reachable()
            self.nodes = [node for nodes in reachable.values() for node in nodes]
            changed = {key for node in self.nodes for key in self._changed_by(node)}
            if changed <= self.changed:
                break
            self.changed |= changed
        of_the_rules = (nodes for own, nodes in reachable.items() if not own.is_of_card_text)
        self.of_the_rules = [node for nodes in of_the_rules for node in nodes]

    def _values_of(self, value: Named) -> Values | Named:
        key = value.holder, value.name
        if key in self._modified or key in self.changed:
            return None
        if isinstance(value, Parameter | Defined):
            return value
        if isinstance(value, CounterOf):
            return self._start_of(value.start)
        if isinstance(value, BuiltIn):
            return [()] if key in self._absent else None
        subject = value.subject.value if isinstance(value.subject, Expect) else value.subject
        is_of_any_card = isinstance(value, FieldOf) and isinstance(subject, Variable)
        return self._cards.column(value.name) if is_of_any_card else None

    def _start_of(self, start: Reference) -> Values:
        definition = self._tree.definitions[start]
        if start not in self._tree.optional or not isinstance(definition, NamedExpr):
            return None
        known = self.foresight.constant(definition.value)
        return [known.value] if known else None

    def is_left_out(self, start: Reference) -> bool:
        """Whether a counter is one that the game can do without."""
        key = start.of, start.name
        is_fixed = key not in self.changed and key not in self._modified
        return is_fixed and self._start_of(start) is not None

    def _changed_by(self, node: TreeNode) -> Iterable[Key]:
        if isinstance(node, BlankCards):
            printed = (name for name in self._cards.keywords if not self._cards.column(name))
            return [("card", name) for name in ("blank", *printed)]
        if isinstance(node, Assign) and isinstance(node.target, Named):
            new, old = map(self.foresight.constant, (node.value, node.target))
            if not (new and old and new.value == (0 if node.is_added else old.value)):
                return [(node.target.holder, node.target.name)]
        return ()

    def _reachable(self) -> dict[Reference, list[TreeNode]]:
        """By definition."""
        found: dict[Reference, list[TreeNode]] = {}
        waiting = [*self._tree.roots]
        while waiting:
            if (reference := waiting.pop()) not in found:
                found[reference] = nodes = self._live_nodes(reference)
                waiting += (node for node in nodes if type(node) is Reference)
        return found

    def _live_nodes(self, reference: Reference) -> list[TreeNode]:
        """What card text says is all taken to be live, so it is gone through only once."""
        definition = self._tree.definitions[reference]
        if reference.is_of_card_text:
            return self._nodes_of(reference)
        found: list[TreeNode] = [definition]
        for node in found:
            found += self._live_children(node)
        return found

    def _live_children(self, node: Any) -> Iterable[TreeNode]:
        truth = self.foresight.truth
        if isinstance(node, If) and (holds := truth(node.test)) is not None:
            return node.then if holds else node.otherwise
        if isinstance(node, Conditional) and (holds := truth(node.test)) is not None:
            return [node.then if holds else node.otherwise]
        if isinstance(node, ForEach) and self._takes_none(node):
            return ()
        if isinstance(node, OverItems) and truth(node.items) is False:
            return ()
        if isinstance(node, ChooseOne):
            pairs = zip(node.offers, node.outcomes, strict=True)
            dead = {id(n) for own, steps in pairs if self.is_never_made(own) for n in (own, *steps)}
            return [child for child in children(node) if id(child) not in dead]
        return () if isinstance(node, Expr) and truth(node) is False else children(node)

    def _takes_none(self, step: ForEach) -> bool:
        tests = step.taking.items, step.taking.condition
        return any(test and self.foresight.truth(test) is False for test in tests)

    def is_never_made(self, offer: ActionOffer) -> bool:
        return offer.condition is not None and self.foresight.truth(offer.condition) is False

    def is_idle(self, step: Step, is_heard: Callable[[TreeNode], bool]) -> bool:
        """Whether nothing can come of it with these cards, though it could with others."""
        if id(step) not in self._idle:
            # A phase may do itself.
            self._idle[id(step)] = False
            self._idle[id(step)] = self._find_idle(step, is_heard)
        return self._idle[id(step)]

    def _find_idle(self, step: Step, is_heard: Callable[[TreeNode], bool]) -> bool:
        def are_idle(steps: Iterable[Step]) -> bool:
            return all(self.is_idle(each, is_heard) for each in steps)

        if isinstance(step, Assign) and isinstance(target := step.target, Named):
            is_unchanged = (target.holder, target.name) not in self.changed
            if isinstance(target, CounterOf):
                return self.is_left_out(target.start)
            return is_unchanged and isinstance(target, FieldOf)
        if isinstance(step, Announce):
            return not (step.steps or step.first or is_heard(step))
        if isinstance(step, If):
            steps = [own for own in self._live_children(step) if isinstance(own, Step)]
            return are_idle(steps) and bool(steps or self.foresight.truth(step.test) is not None)
        if isinstance(step, ForEach):
            return self._takes_none(step) or (bool(step.steps) and are_idle(step.steps))
        if isinstance(step, InOrder):
            return are_idle(step.steps[-1:]) and len(step.steps) < 2
        if isinstance(step, DoPhase):
            phase = self._tree.definitions[step.phase]
            return isinstance(phase, Phase) and bool(phase.steps) and are_idle(phase.steps)
        return False
