"""How many steps each part of the rules counts for, towards the limits of a move and a game.

A price may fall but must never rise, or stored rules that were within the limits could pass them.
"""

from collections.abc import Iterable

from cardgen.play.language.analysis.rule_facts import RuleFacts
from cardgen.play.language.tree.nodes import Expr, Step, TreeNode, children
from cardgen.play.language.tree.steps import ActionOffer, Announce, Argument, Binding, InOrder, Let

# For each card that is resolved.
RESOLVING = 8
_CALL = 3
_PARTS_A_STEP = 14


class Costs:
    def __init__(self, facts: RuleFacts) -> None:
        self._facts = facts
        # By the identity of each node: the parts of an expression, or the steps of anything else.
        self._sizes: dict[int, int] = {}
        for node in facts.nodes:
            is_idle = isinstance(node, Step) and facts.is_idle(node)
            self._sizes[id(node)] = (not is_idle) * (
                self._own_size(node)
                + sum(
                    self._sizes[id(child)]
                    for child in children(node)
                    if isinstance(child, Expr) == isinstance(node, Expr)
                )
            )

    def _own_size(self, node: TreeNode) -> int:
        if isinstance(node, InOrder | Let):
            return 0
        if isinstance(node, Announce):
            return int(bool(node.steps) or self._facts.is_heard(node))
        return int(isinstance(node, Expr | Step | Binding | Argument | ActionOffer))

    def of_value(self, expr: Expr | None) -> int:
        """A list that it goes through is paid for by its length, in play."""
        return 1 + self._sizes[id(expr)] // _PARTS_A_STEP if expr else 1

    def of_loop(self, steps: Iterable[TreeNode]) -> int:
        """For each time round. Each step in it counts once, whether it is done or not."""
        return max(self._total(steps), 1)

    def of_call(self, steps: Iterable[Step]) -> int:
        """For a phase, an effect or a trigger."""
        return _CALL + self._total(steps)

    def _total(self, nodes: Iterable[TreeNode]) -> int:
        return sum(self._sizes[id(node)] for node in nodes)
