"""Decisions, as Python. Each is a `yield` of who decides and of their moves.

Asking leaves a sequence of the moves that were made, and acting does their steps.
"""

from cardgen.play.language.tree.definitions import Asking
from cardgen.play.language.tree.expressions import Variable
from cardgen.play.language.tree.steps import (
    ActionOffer,
    ChooseAgain,
    ChooseAtOnce,
    ChooseOne,
    ChooseSeveral,
    StepList,
)
from cardgen.play.language.writing.expressions import code_of, held, loop_of, test_of
from cardgen.play.language.writing.source import PythonSource
from cardgen.play.language.writing.steps import write_step, write_steps

AnyChoice = ChooseOne | ChooseSeveral


@write_step.register
def _choose(step: ChooseOne | ChooseSeveral, out: PythonSource) -> None:
    _act(step, _ask(step, out), out)


@write_step.register
def _choose_again(step: ChooseAgain, out: PythonSource) -> None:
    left = out.kept(code_of(step.at_most, out)) if step.at_most else None
    tests = [f"{left} > 0"] if left else []
    tests.append(f"not {code_of(step.me, out)}.out")
    if step.until:
        tests.append(f"not {test_of(step.until, out)}")
    with out.block(f"while {' and '.join(tests)}:"):
        made = _ask(step.choice, out)
        out.add(f"if not {made}: break")
        if left:
            out.add(f"{left} -= 1")
        _act(step.choice, made, out)


@write_step.register
def _choose_at_once(step: ChooseAtOnce, out: PythonSource) -> None:
    player, decided = out.fresh(), out.kept("[]")
    out.add("t.secret = []")
    cost = out.costs.of_loop(_offers(step.choice))
    with out.block(f"for {player} in t.pay({code_of(step.players, out)}, {cost}):"):
        out.bind(step.player, player)
        if step.condition:
            out.add(f"if not {code_of(step.condition, out)}: continue")
        made = _ask(step.choice, out)
        out.add(f"{decided}.append(({player}, {made}))")
    out.add("t.secret = None")
    with out.block(f"for {player}, {made} in {decided}:"):
        out.bind(step.player, player)
        _act(step.choice, made, out)


def declines(asking: Asking, out: PythonSource) -> str:
    """A test that asks whether to use a trigger."""
    use, passing = out.constant(out.action(asking.using)), _passing(asking.declining, out)
    decision = f"(yield me, [({use}, this), {passing}])"
    return f"{code_of(asking.test, out)} and {decision} is {passing}"


def _offers(choice: AnyChoice) -> tuple[ActionOffer, ...]:
    return choice.offers if isinstance(choice, ChooseOne) else (choice.offer,)


def _live_offers(choice: ChooseOne, out: PythonSource) -> list[tuple[ActionOffer, StepList]]:
    pairs = zip(choice.offers, choice.outcomes, strict=True)
    return [pair for pair in pairs if not out.facts.live.is_never_made(pair[0])]


def _passing(declining: ActionOffer, out: PythonSource) -> str:
    return out.constant((out.action(declining),))


def _moves(offer: ActionOffer, out: PythonSource) -> str:
    loops: list[str] = []
    move = [out.constant(out.action(offer))]
    with out.scope():
        for taking in offer.takings:
            loops.append(loop_of(taking, out, is_first=not loops))
            move.append(out.variable(taking.variable))
    return f"[({', '.join(move)},) {' '.join(loops)}]"


def _all_moves(offers: tuple[ActionOffer, ...], out: PythonSource) -> str:
    if len(offers) == 1 and not (
        offers[0].condition and test_of(offers[0].condition, out) != "True"
    ):
        return out.kept(_moves(offers[0], out))
    moves = out.kept("[]")
    for offer in offers:
        with out.block(f"if {test_of(offer.condition, out) if offer.condition else True}:"):
            out.add(f"{moves} += {_moves(offer, out)}")
    return moves


def _ask(choice: AnyChoice, out: PythonSource) -> str:
    who, passing = held(choice.chooser, out), _passing(choice.declining, out)
    if isinstance(choice, ChooseSeveral):
        return _ask_for_several(choice, who, passing, out)
    offers = tuple(offer for offer, _ in _live_offers(choice, out))
    moves, may_pass = _all_moves(offers, out), code_of(choice.may_pass, out)
    if choice.must_move:
        actions = out.constant([out.action(offer) for offer in choice.offers])
        out.add(f"if not ({moves} or {may_pass}): t.dead_end({who}, {actions})")
    is_asked = f" and not {code_of(choice.takes_each, out)}" if choice.takes_each else ""
    with out.block(f"if {moves}{is_asked}:"):
        out.add(
            f"if {may_pass}: {moves}.append({passing})",
            f"x = yield {who}, {moves}",
            f"{moves} = () if x is {passing} else (x,)",
        )
    return moves


def _ask_for_several(choice: ChooseSeveral, who: str, passing: str, out: PythonSource) -> str:
    most = held(choice.most, out)
    picked, moves = out.kept("[]"), out.kept(_moves(choice.offer, out))
    with out.block(f"while {moves} and len({picked}) < {most}:"):
        out.add(
            f"x = yield {who}, {moves} + [{passing if choice.may_stop else ''}]",
            f"if x is {passing}: break",
            f"{picked}.append(x[1])",
            f"{moves}.remove(x)",
        )
    made = f"[({out.constant(out.action(choice.offer))}, {picked})]"
    return out.kept(made if choice.otherwise is None else f"{made} if {picked} else ()")


def _act(choice: AnyChoice, made: str, out: PythonSource) -> None:
    move = out.fresh()
    with out.block(f"for {move} in {made}:"):
        out.pay(out.costs.of_loop([choice]))
        if isinstance(choice, ChooseSeveral):
            _do(move, [choice.chosen], choice.steps, out)
        elif len(offers := _live_offers(choice, out)) == 1:
            _do(move, _chosen(offers[0][0]), offers[0][1], out)
        else:
            for offer, steps in offers:
                with out.block(f"if {move}[0] is {out.constant(out.action(offer))}:"):
                    _do(move, _chosen(offer), steps, out)
    if choice.otherwise:
        with out.block(f"if not {made}:"):
            write_steps(choice.otherwise, out)


def _chosen(offer: ActionOffer) -> list[Variable]:
    return [taking.variable for taking in offer.takings]


def _do(move: str, chosen: list[Variable], steps: StepList, out: PythonSource) -> None:
    if chosen:
        out.add(f"_, {', '.join(out.bind(variable) for variable in chosen)} = {move}")
    write_steps(steps, out)
