"""What the rules as a whole read, change, wait for and offer."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TypeVar

from cardgen.play.language.analysis.constants import Foresight
from cardgen.play.language.analysis.liveness import CardValues, Liveness
from cardgen.play.language.tree.definitions import (
    IS_BLANK,
    ActingEffect,
    Activated,
    Adjustment,
    Delayed,
    Modifier,
    NamedExpr,
    RuleTree,
    RuleTrigger,
    Trigger,
)
from cardgen.play.language.tree.expressions import (
    ME,
    Constant,
    Defined,
    FieldOf,
    Named,
    Operation,
    Parameter,
    TermMeaning,
)
from cardgen.play.language.tree.kinds import ValueKind
from cardgen.play.language.tree.nodes import Definition, Reference, Step, TreeNode, children, walk
from cardgen.play.language.tree.operators import Operator
from cardgen.play.language.tree.steps import (
    ActionOffer,
    Announce,
    Declining,
    Linger,
    ResolveCards,
    ResolveEffects,
    RollOn,
    TakeTurns,
    TurnsUntil,
    UseAbility,
)

Sought = TypeVar("Sought", bound=TreeNode)
# Each choice has a `Declining`. The others run effects or turns, in which there may be one.
_MAY_ASK = (Declining, ResolveCards, ResolveEffects, RollOn, TakeTurns, TurnsUntil, UseAbility)


class RuleFacts:
    """Each is worked out when it is first asked for. Lists are in the order of a walk.

    With no `cards`, they are the facts of the rules alone.
    """

    def __init__(self, tree: RuleTree, cards: CardValues | None = None) -> None:
        self.tree, self._cards = tree, cards or CardValues()
        self.nodes = list(walk(tree.roots, tree.definitions))
        # What follows has only expressions, so it changes and modifies nothing.
        more: list[TreeNode] = [IS_BLANK] if cards and self.can_blank else []
        more += (own for wishes in tree.strategies.values() for wish in wishes for own in wish)
        self.nodes += walk(more, tree.definitions)

    def all_of(self, kind: type[Sought]) -> list[Sought]:
        return [node for node in self.nodes if isinstance(node, kind)]

    @cached_property
    def resolves_effects(self) -> bool:
        return any(isinstance(node, ResolveCards | ResolveEffects) for node in self.nodes)

    @cached_property
    def definitions(self) -> Mapping[Reference, Definition]:
        """Those that can be reached. An expression comes after all that it reads."""
        return {key: self.tree.definitions[key] for key in self.all_of(Reference)}

    @cached_property
    def on_cards(self) -> Sequence[Definition]:
        return [self.tree.definitions[reference] for reference in self.tree.on_cards]

    @cached_property
    def _lasting(self) -> Sequence[Definition]:
        """Those on cards, and those that a step starts."""
        started = (own for step in self.all_of(Linger) for own in step.effects)
        return [*self.on_cards, *(self.tree.definitions[own] for own in started)]

    @cached_property
    def live(self) -> Liveness:
        has = {
            "usable_abilities": any(isinstance(effect, Activated) for effect in self.on_cards),
            "is_waiting": any(step.expiry != "turn" for step in self.all_of(Linger)),
        }
        absent = [("card", name) for name, is_had in has.items() if not is_had]
        return Liveness(self.tree, self._cards, self.adjustments, absent)

    @property
    def foresight(self) -> Foresight:
        return self.live.foresight

    def is_idle(self, step: Step) -> bool:
        return self.live.is_idle(step, self.is_heard)

    @cached_property
    def counters(self) -> Mapping[Reference, str | None]:
        """As the tree's `resets`, without those that are left out."""
        resets = self.tree.resets.items()
        return {start: when for start, when in resets if not self.live.is_left_out(start)}

    @cached_property
    def remembered(self) -> frozenset[str]:
        """The events that are asked about later."""
        asked = (own for own in self.all_of(Operation) if own.operator is Operator.HAPPENED)
        return frozenset(own.kind.item.named for own in asked if own.kind.item)

    @cached_property
    def fields(self) -> Mapping[str, ValueKind]:
        """The printed fields and keywords that are read."""
        return {field.name: field.kind for field in self.all_of(FieldOf)}

    @cached_property
    def read_of_rows(self) -> frozenset[str]:
        """The names that are read of any row of a dice table."""
        reads = (
            own.operands for own in self.all_of(Operation) if own.operator is Operator.VALUE_NAMED
        )
        return frozenset(
            name.value
            for row, name in reads
            if row.kind.name == "row" and isinstance(name, Constant)
        )

    @cached_property
    def changed_fields(self) -> frozenset[str]:
        """Those that a step may change, so that each copy of a card must keep its own."""
        counters = {start.name for start in self.tree.resets if start.of == "card"}
        return frozenset(name for of, name in self.live.changed if of == "card") - counters

    @cached_property
    def adjustments(self) -> Mapping[tuple[str, str], Sequence[Adjustment]]:
        """Those of the modifiers that some card has, by the holder and name of what they change."""
        found = defaultdict(list)
        for effect in self._lasting:
            if isinstance(effect, Modifier):
                for adjustment in effect.adjustments:
                    found[adjustment.holder, adjustment.name].append(adjustment)
        return dict(found)

    def is_only_read(self, effect: Reference) -> bool:
        """As a keyword is."""
        definition = self.tree.definitions[effect]
        return isinstance(definition, ActingEffect) and not definition.is_resolved

    def is_modified(self, value: Named) -> bool:
        return (value.holder, value.name) in self.adjustments

    @cached_property
    def can_blank(self) -> bool:
        return ("card", "blank") in self.live.changed or ("card", "blank") in self.adjustments

    @cached_property
    def awaited(self) -> Mapping[str, frozenset[str]]:
        """For each event that anything waits for, the zones in which cards do."""
        waiting = [own.event for own in self.all_of(RuleTrigger)]
        waiting += (own.event for own in self.all_of(Delayed))
        found = dict.fromkeys((*waiting, *self.remembered), frozenset[str]())
        for effect in self.on_cards:
            if isinstance(effect, Trigger):
                found[effect.event] = found.get(effect.event, frozenset()) | effect.zones
        return found

    @cached_property
    def offers(self) -> Sequence[ActionOffer]:
        """By number. Two that are alike but stand in different places are different actions."""
        return list({id(offer): offer for offer in self.all_of(ActionOffer)}.values())

    @cached_property
    def _numbers(self) -> Mapping[int, int]:
        return {id(offer): number for number, offer in enumerate(self.offers)}

    def number_of(self, offer: ActionOffer) -> int:
        return self._numbers[id(offer)]

    @cached_property
    def asking(self) -> frozenset[Reference]:
        """The definitions that may stop for a decision, by themselves or through another."""
        callers: dict[Reference, list[Reference]] = defaultdict(list)
        fresh = []
        for reference, definition in self.definitions.items():
            for node in walk([definition]):
                if isinstance(node, Reference):
                    callers[node].append(reference)
                elif isinstance(node, _MAY_ASK) or self.is_heard(node):
                    fresh.append(reference)
        found: set[Reference] = set()
        while fresh:
            if (reference := fresh.pop()) not in found:
                found.add(reference)
                fresh += callers[reference]
        return frozenset(found)

    def is_heard(self, node: TreeNode) -> bool:
        return isinstance(node, Announce) and node.event.kind.named in self.awaited

    @cached_property
    def derived_fields(self) -> Mapping[str, Reference]:
        """The definitions of a card's that read only what is printed, and so never change."""
        fixed: dict[Reference, None] = {}
        for reference, definition in self.definitions.items():
            is_a_value = isinstance(definition, NamedExpr)
            if is_a_value and all(self._is_fixed(node, fixed) for node in walk([definition])):
                fixed[reference] = None
        return {key.name: key for key in fixed if (key.section, key.of) == ("define", "card")}

    def _is_fixed(self, node: TreeNode, fixed: Mapping[Reference, None]) -> bool:
        """Whether the node itself adds nothing that can change in play."""
        if isinstance(node, Reference):
            return node in fixed
        if isinstance(node, Named) and self.is_modified(node):
            return False
        if isinstance(node, Defined | TermMeaning | Parameter):
            # These only pass `me` on, to a definition that is judged by itself.
            return True
        if isinstance(node, Named):
            return isinstance(node, FieldOf) and node.name not in self.changed_fields
        if isinstance(node, Operation) and node.operator.is_random:
            return False
        return ME not in children(node)
