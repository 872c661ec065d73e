"""Effects that one clause starts, and that go on by themselves."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardgen.play.language.building.operations import is_a
from cardgen.play.language.grammar.blocks import KEPT, Items, declaring, variables_in
from cardgen.play.language.grammar.draft import Draft
from cardgen.play.language.grammar.meanings import Duration
from cardgen.play.language.grammar.parser import Unreadable
from cardgen.play.language.grammar.selecting import as_a
from cardgen.play.language.tree.definitions import EXPIRY, CardEffect, Delayed
from cardgen.play.language.tree.expressions import ME, THIS, Variable
from cardgen.play.language.tree.kinds import ANYTHING, NUMBER
from cardgen.play.language.tree.nodes import Expr, Step
from cardgen.play.language.tree.operators import Operator
from cardgen.play.language.tree.steps import Expiry, Linger, StepList


def boundary(draft: Draft) -> int:
    """Variables with slots above this are from before now."""
    return draft.variable(NUMBER).slot


def linger(
    draft: Draft,
    since: int,
    make: Callable[[StepList], Sequence[CardEffect]],
    body: Items,
    expiry: Expiry,
    text: str = "",
    *,
    host: Expr | None = None,
    is_the_hosts: bool = False,
    is_theirs: bool = False,
    undoes: str = "",
) -> None:
    """What the effects use from before the boundary `since` is handed to them.

    If it `is_the_hosts`, that card is their `this`. If it `is_theirs`, they work for its owner.
    """
    if expiry != "never" and not draft.scope.names.has_turns:
        raise Unreadable("this ruleset has no turns")

    def started(steps: StepList) -> Step:
        effects = make(steps)
        used, assigned = variables_in(effects)
        outer = tuple(own for own in used if _is_from_outside(own, since, assigned))
        inner = [own for own in assigned if own not in outer]
        references = []
        for effect in effects:
            if isinstance(effect, Delayed):
                effect = replace(effect, steps=declaring(inner, effect.steps, draft.span))
            references.append(draft.language.define(replace(effect, parameters=outer)))
        me, this = None if is_theirs else ME, host if is_the_hosts and host else THIS
        return Linger(
            draft.span, tuple(references), outer, me, this, host, expiry, draft.card, text, undoes
        )

    draft.block(started, body)


def _is_from_outside(variable: Variable, since: int, assigned: list[Variable]) -> bool:
    return variable.slot > since or (variable.name == KEPT and variable not in assigned)


def undo_later(
    draft: Draft, duration: Duration, undo: Callable[[Expr], object], item: Expr, undoes: str = ""
) -> None:
    """For a card, nothing is undone once it has left play."""
    if duration.expiry == "next_turn":
        raise Unreadable
    if item.kind == ANYTHING:
        bodies: list[Items] = []
        for holder in ("card", "player"):
            with draft.within() as body:
                undo_later(draft, duration, undo, as_a(holder, item), undoes)
            bodies.append(body)
        draft.branch(is_a(Operator.IS_CARD, item), *bodies)
        return
    is_a_card, since = item.kind.name == "card", boundary(draft)
    with draft.within() as body:
        undo(THIS if is_a_card else item)

    def make(steps: StepList) -> list[CardEffect]:
        return [Delayed(draft.span, (), None, EXPIRY, False, steps)]

    host = item if is_a_card else None
    linger(
        draft, since, make, body, duration.expiry, host=host, is_the_hosts=is_a_card, undoes=undoes
    )
