"""Decisions: what a player may choose, and what then happens."""

import re
from typing import NamedTuple

from cardgen.base.findings import Problem, unknown
from cardgen.play.language.compiling.code import Mistake
from cardgen.play.language.compiling.kinds import PLAYER, Value, list_of
from cardgen.play.language.compiling.step import Step, Taking, check_keys, taking, verb, verb_of
from cardgen.play.language.compiling.values import Scope, at
from cardgen.source.nodes import Mapping, Node, items_of, text_of, wrong_shape
from cardgen.source.records import Field, RecordReader

ACTION_KEYS = {
    "if": "A condition for it to be offered",
    "choose": "What is chosen with it, as in `card in hand`, or a list of such",
    "says": "Words for the move, such as `attack {{ target }} with {{ card }}`",
    "blind": "With `true`, cards that the player cannot see are chosen face down",
    "do": "Steps",
}
_BLIND = Field("blind", "boolean")
_ASKING = {
    "by": "Who decides, who is otherwise `me`",
    "optional": "A condition under which they may pass",
    "else": "Steps for when they pass, or there is nothing to choose",
}


class _Offer(NamedTuple):
    """An action as it is offered in one place. `action` is its constant."""

    action: str
    step: Step
    takings: list[Taking]

    @property
    def moves(self) -> str:
        chosen = "".join(f"{each.variable}, " for each in self.takings)
        return f"[({self.action}, {chosen}) {' '.join(each.loop for each in self.takings)}]"

    @property
    def scope(self) -> Scope:
        return self.takings[-1].scope if self.takings else self.step.scope


class _Choice:
    """`ask` leaves a list of the moves that were made, and `act` does their steps."""

    def __init__(self, step: Step, key: str) -> None:
        self._step, self._key = step, key
        self._is_several = step.has("count") or step.has("up_to")
        if key == "choose":
            self._offers = [self._offer("choose", step)]
        else:
            self._offers = [self._offer(name, step.within(node)) for name, node in self._actions()]
        if self._is_several and len(self._offers[0].takings) != 1:
            problem = Problem("wrong-type", "several can be chosen from only one list")
            raise Mistake(problem, step.node.span)
        if self._is_several and (step.has("optional") or step.has("each")):
            message = '"optional" and "each" are for a choice of one'
            raise Mistake(Problem("wrong-type", message, 'use "up_to"'), step.node.span)

    def _actions(self) -> list[tuple[str, Mapping]]:
        given, known = self._step[self._key], self._step.compiler.declaration.section("actions")
        named = given.values if isinstance(given, Mapping) else {}
        for item in () if isinstance(given, Mapping) else items_of(given):
            with at(item.span):
                if (name := text_of(item)) not in known.values:
                    hint = 'declare it under "actions"'
                    raise unknown("action", name, known.values, "undefined-name", hint)
                self._step.compiler.offered.add(name)
                named[name] = known.values[name]
        return [(name, _as_an_action(name, node)) for name, node in named.items()]

    def _offer(self, name: str, step: Step) -> _Offer:
        takings, scope, findings = [], step.scope, step.compiler.declaration.findings
        for node in items_of(step.node.given("choose")):
            takings.append(taking(node, scope))
            scope = takings[-1].scope
        names = tuple(each.name for each in takings)
        says = (
            re.sub(r"\{\{\s*(\w+)\s*\}\}", r"{{ \1 }}", step.word("says"))
            if step.has("says")
            else ""
        )
        for word in (word for word in re.findall(r"\{\{ ?(.*?) ?\}\}", says) if word not in names):
            raise Mistake(unknown("name", word, names, "undefined-name"), step["says"].span)
        parts = re.split(r"\{\{ (\w+) \}\}", says)
        worded = tuple(names.index(p) if at % 2 else p for at, p in enumerate(parts) if p)
        action = step.compiler.action(name, worded, name == "pass" and not names)
        made = step.compiler.actions[-1]
        step.compiler.choices[made] = [(each, scope.own[each].kind) for each in names]
        if step.has("blind") and RecordReader().value(step["blind"], _BLIND, findings):
            step.compiler.blind.add(made.number)
        return _Offer(action, step, takings)

    def ask(self, may_pass: str) -> str:
        step = self._step
        who = step.kept(step.code("by", PLAYER, "me"))
        passing = step.compiler.passing()
        if self._is_several:
            return self._ask_for_several(who, passing)
        moves = step.kept("[]")
        for offer in self._offers:
            is_open = offer.step.has("if") and offer.step is not step
            test = f"if {offer.step.value('if').code}: " if is_open else ""
            step.add(f"{test}{moves} += {offer.moves}")
        if self._key == "one_of" and not step.has("else"):
            actions = ", ".join(offer.action for offer in self._offers)
            step.add(f"if not ({moves} or {may_pass}): t.dead_end({who}, [{actions}])")
        with step.function.block(f"if {moves} and not {step.value('each', 'false').code}:"):
            step.add(
                f"if {may_pass}: {moves}.append({passing})",
                f"x = yield {who}, {moves}",
                f"{moves} = () if x is {passing} else (x,)",
            )
        return moves

    def _ask_for_several(self, who: str, passing: str) -> str:
        step, [offer] = self._step, self._offers
        most = step.kept(step.whole("up_to" if step.has("up_to") else "count"))
        picked, moves = step.kept("[]"), step.kept(offer.moves)
        with step.function.block(f"while {moves} and len({picked}) < {most}:"):
            step.add(
                f"x = yield {who}, {moves} + [{passing if step.has('up_to') else ''}]",
                f"if x is {passing}: break",
                f"{picked}.append(x[1])",
                f"{moves}.remove(x)",
            )
        return step.kept(
            f"[({offer.action}, {picked})] if {picked} or {not step.has('else')} else ()"
        )

    def act(self, moves: str) -> None:
        step = self._step
        move = step.scope.names.source.fresh()
        with step.function.block(f"for {move} in {moves}:"):
            step.add("t.tick(COST)")
            for offer in self._offers:
                with step.function.block(f"if {move}[0] is {offer.action}:"):
                    step.add(
                        f"_, {''.join(f'{each.variable}, ' for each in offer.takings)} = {move}"
                    )
                    with step.compiler.inside(offer.step["do"] if offer.step.has("do") else None):
                        offer.step.steps("do", self._scope_after(offer))
        if step.has("else"):
            with step.function.block(f"if not {moves}:"):
                step.steps("else")

    def _scope_after(self, offer: _Offer) -> Scope:
        if not self._is_several:
            return offer.scope
        [each] = offer.takings
        kind = each.scope.own[each.name].kind
        return offer.scope.having({each.name: Value(each.variable, list_of(kind))})


def _as_an_action(name: str, node: Node) -> Mapping:
    """Steps alone are short for an action that has only `do`."""
    if isinstance(node, Mapping) and node.values.keys() & {"do", "choose", "says"}:
        check_keys(node, list(ACTION_KEYS), [], name)
        return node
    if isinstance(node, Mapping) and set(node.values) == {"if"}:
        return node
    return Mapping({"do": node}, {"do": node.span}, node.span)


def _decide(step: Step, key: str) -> None:
    choice = _Choice(step, key)
    choice.act(choice.ask(step.value("optional", "false").code))


@verb(
    "choose",
    {
        "do!": "Steps, which know the name",
        "count": "So many are chosen, and the name is the list of them",
        "up_to": "Likewise, but the player may stop at fewer",
        "each": "A condition under which nobody is asked, and the steps are done for each",
        "says": ACTION_KEYS["says"],
        "blind": ACTION_KEYS["blind"],
    }
    | _ASKING,
)
def choose(step: Step) -> None:
    """A player chooses a card, a player, a number or a word, as in `card in hand if card.cost <
    3`. A list of such makes one move of several parts."""
    _decide(step, "choose")


@verb("one_of", _ASKING)
def one_of(step: Step) -> None:
    """A player takes one of these actions: a list of names, or actions written in place."""
    _decide(step, "one_of")


@verb(
    "any_number_of",
    {
        "by": _ASKING["by"],
        "at_most": "The most that may be taken",
        "until": "A condition that ends it",
    },
)
def any_number_of(step: Step) -> None:
    """A player takes these actions in any order, until they pass or can take none."""
    choice = _Choice(step, "any_number_of")
    left = step.kept(step.whole("at_most", "-1"))
    goes_on = f"{left} and not ({step.me}.out or {step.value('until', 'false').code})"
    if step.has("at_most"):
        step.add(f"{left} = max({left}, 0)")
    with step.function.block(f"while {goes_on}:"):
        moves = choice.ask("True")
        step.add(f"if not {moves}: break", f"{left} -= 1")
        choice.act(moves)


@verb("at_once", {"among": "The players who take part, who are otherwise all"})
def at_once(step: Step) -> None:
    """Each player makes this `choose` or `one_of` in secret. Then its steps are done for each."""
    inner = items_of(step["at_once"])
    if len(inner) != 1 or not isinstance(inner[0], Mapping):
        raise Mistake(
            wrong_shape(step["at_once"], 'one "choose" or "one_of"'), step["at_once"].span
        )
    if (key := verb_of(inner[0]).name) not in ("choose", "one_of"):
        problem = Problem("wrong-type", f'"{key}" is no decision', 'write "choose" or "one_of"')
        raise Mistake(problem, inner[0].span)
    player, decided = step.scope.names.source.fresh(), step.kept("[]")
    own = step.within(inner[0], step.scope.having({"me": Value(player, PLAYER)}))
    choice = _Choice(own, key)
    step.add("t.secret = []")
    with step.function.block(
        f"for {player} in t.pay({step.several('among', PLAYER, 'players')}, COST):"
    ):
        step.add(f"if not {own.value('if', 'true').code}: continue")
        moves = choice.ask(own.value("optional", "false").code)
        step.add(f"{decided}.append(({player}, {moves}))")
    step.add("t.secret = None")
    with step.function.block(f"for {player}, {moves} in {decided}:"):
        choice.act(moves)
