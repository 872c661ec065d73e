"""Which wishes of a strategy could learn something that their player may not see."""

from collections.abc import Iterator, Mapping
from enum import Enum, auto

from cardgen.play.language.analysis.rule_facts import RuleFacts
from cardgen.play.language.tree.definitions import Preference
from cardgen.play.language.tree.expressions import (
    ME,
    BuiltIn,
    Called,
    Compare,
    Constant,
    CounterOf,
    Defined,
    Named,
    Operation,
    OverItems,
    TermMeaning,
    ZoneOf,
)
from cardgen.play.language.tree.kinds import ValueKind
from cardgen.play.language.tree.nodes import Expr, Reference, TreeNode, children
from cardgen.play.language.tree.operators import ItemOperator, Operator

_TOTALS = {ItemOperator[name] for name in ("COUNT", "ANY", "ALL", "SUM", "MAX", "MIN")}


class Peek(Enum):
    """What a wish might read that is out of sight."""

    # Which cards are in the player's own zones, in no order. They may well know that.
    OWN_CARDS = auto()
    ANYTHING = auto()


class Secrets:
    """It errs towards a peek. `seen_by` is that of each zone and counter, by name."""

    def __init__(self, facts: RuleFacts, seen_by: Mapping[str, str]) -> None:
        self._facts, self._seen_by = facts, seen_by
        self._shown = {("player", root.name) for root in facts.tree.roots_in("shown")}

    def peek_of(self, wish: Preference) -> Peek | None:
        if wish.card is None and wish.condition is None and isinstance(wish.worth, Constant):
            return None
        if self._facts.offers[wish.action].is_blind or "others" in self._seen_by.values():
            # What is chosen may itself lie face down.
            return Peek.ANYTHING
        reads = list(self._reads(wish))
        hidden = [read for read in reads if self._is_hidden(*read)]
        if not hidden:
            return None
        asks_where = any(isinstance(n, BuiltIn) and n.name == "position" for n, _, _ in reads)
        only_totals = all(_totals_own_cards(*read) for read in hidden) and not asks_where
        return Peek.OWN_CARDS if only_totals else Peek.ANYTHING

    def _reads(self, wish: Preference) -> Iterator[tuple[TreeNode, TreeNode, bool]]:
        """Each node with its parent, and whether `me` is still the strategy's player there."""
        waiting: list[tuple[TreeNode, bool]] = [(wish, True)]
        entered: set[tuple[Reference, bool]] = set()
        for node, is_me in waiting:
            if isinstance(node, Defined) and (node.holder, node.name) in self._shown:
                waiting.append((node.subject, is_me))
                continue
            for child in children(node):
                if not isinstance(child, Reference):
                    yield child, node, is_me
                    waiting.append((child, is_me))
                elif isinstance(node, Defined | Called | TermMeaning):
                    is_still_me = is_me and _for_whom(node) == ME
                    if (child, is_still_me) not in entered:
                        entered.add((child, is_still_me))
                        waiting.append((self._facts.tree.definitions[child], is_still_me))

    def _is_hidden(self, node: TreeNode, parent: TreeNode, is_me: bool) -> bool:
        if isinstance(node, Operation):
            # To roll the game's own dice is to learn what they were going to show.
            return node.operator is Operator.HAPPENED or node.operator.is_random
        if isinstance(node, CounterOf) and not self._is_seen(node, is_me):
            return True
        if _only_counts_or_compares(parent):
            return False
        if isinstance(node, ZoneOf):
            return not self._is_seen(node, is_me)
        return isinstance(node, CounterOf | BuiltIn) and _may_hold_cards(node.kind)

    def _is_seen(self, value: Named, is_me: bool) -> bool:
        seen_by = self._seen_by[value.name]
        return seen_by == "everyone" or (_is_mine(value, is_me) and seen_by in ("owner", "team"))


def _is_mine(value: Named, is_me: bool) -> bool:
    return is_me and value.holder == "player" and value.subject == ME


def _totals_own_cards(node: TreeNode, parent: TreeNode, is_me: bool) -> bool:
    """As `me.cards | count(it.type == 'gem')` does."""
    is_a_total = (
        isinstance(parent, OverItems) and parent.operator in _TOTALS and parent.items is node
    )
    return is_a_total and isinstance(node, ZoneOf | BuiltIn) and _is_mine(node, is_me)


def _for_whom(call: Defined | Called | TermMeaning) -> Expr:
    return (call.me or call.subject) if isinstance(call, Defined) else call.me


def _only_counts_or_compares(node: TreeNode) -> bool:
    """Neither looks at what is printed on a card."""
    counts = isinstance(node, Operation) and node.operator in (Operator.LENGTH, Operator.NOT)
    return counts or isinstance(node, Compare)


def _may_hold_cards(kind: ValueKind) -> bool:
    return _may_hold_cards(kind.item) if kind.item else kind.name in ("card", "value", "nothing")
