"""Decisions: what a player may choose, and what then happens."""

import re
from dataclasses import replace
from typing import NamedTuple

from cardgen.base.findings import Problem, unknown
from cardgen.play.language.building import choices
from cardgen.play.language.building.control import another_player
from cardgen.play.language.building.scope import Scope
from cardgen.play.language.keys import by_name, section
from cardgen.play.language.mistakes import Mistake, at
from cardgen.play.language.reading.expressions import read_taking
from cardgen.play.language.reading.steps import WrittenStep, check_keys, verb, verb_of
from cardgen.play.language.tree.kinds import NUMBER, PLAYER
from cardgen.play.language.tree.nodes import Step
from cardgen.play.language.tree.steps import ActionOffer, ChooseOne, ChooseSeveral, StepList
from cardgen.source.nodes import Mapping, Node, items_of, text_of, wrong_shape
from cardgen.source.records import Field, RecordReader

ACTION = by_name(
    section(
        "do",
        "Its steps. If there is no other key, you may give the steps alone.",
        "work: {do: [{change: gold, by: 2}]}",
    ),
    section(
        "if",
        "A condition, without which it is not offered.",
        "work: {if: gold < 10, do: [{change: gold, by: 2}]}",
    ),
    section(
        "choose",
        "What the player chooses with it, as in the step `choose`.",
        "work: {choose: card in hand, do: [{move: card, to: discard}]}",
    ),
    section(
        "says",
        "The words for the move, in which `{{ }}` holds what was chosen.",
        'work: {choose: card in hand, says: "sell {{ card }}", do: [{move: card, to: market}]}',
    ),
    section(
        "blind",
        "With `true`, cards that the player cannot see are chosen face down.",
        "work: {choose: card in rival.hand, blind: true, do: [{move: card, to: hand}]}",
    ),
)
ACTION_KEYS = {name: str(key.about) for name, key in ACTION.items()}
_BLIND = Field("blind", "boolean")
_ASKING = {
    "by": "The player who decides. By default `me`.",
    "optional": "A condition under which the player may pass, or just `true`.",
    "else": "Steps for when the player passes, or has nothing to choose.",
}


@verb(
    "choose",
    {
        "do!": "The steps, which know what was chosen by its name.",
        "count": "The player chooses this many, and the name is the list of them.",
        "up_to": "As `count`, but the player may stop at fewer.",
        "each": "If this condition holds, nobody is asked, and the steps are done for every item.",
        "says": ACTION_KEYS["says"],
        "blind": ACTION_KEYS["blind"],
    }
    | _ASKING,
)
def choose(step: WrittenStep) -> Step:
    """A player chooses a card, a player, a number or a word from a list. Give several lists to have
    one move with several parts. If there is nothing to choose, the step is skipped.

    - choose: card in market if card.cost <= gold
      says: take {{ card }}
      optional: true
      do: [{move: card, to: hand}]
      else: [draw: 1]
    - {choose: cards in hand, count: 2, do: [{move: cards, to: discard}]}
    - {choose: cards in hand, up_to: 2, do: [{move: cards, to: market}]}
    - {choose: card in hand, by: rival, blind: true, do: [show: card]}
    - {choose: victim in rivals, each: rivals | count == 1, do: [{set: victim.gold, to: 0}]}
    - choose: [card in hand, friend in others]
      do: [{move: card, to: friend.hand}]
    """
    return _choice(step, "choose")


@verb("one_of", _ASKING)
def one_of(step: WrittenStep) -> Step:
    """A player takes one of these actions. List their names, or write the actions in place. If no
    action is possible, that is an error, unless the step has `optional` or `else`.

    - one_of: [build, work]
    - one_of:
        pay: {if: rival.gold >= 2, do: [{change: rival.gold, by: -2}]}
      by: rival
      optional: true
      else: [{change: fame, by: 1}]
    """
    return _choice(step, "one_of")


@verb(
    "any_number_of",
    {
        "by": _ASKING["by"],
        "at_most": "The most actions that may be taken.",
        "until": "A condition that ends the step.",
    },
)
def any_number_of(step: WrittenStep) -> Step:
    """A player takes these actions in any order, until they pass or can take none.

    - any_number_of: [build, work]
      by: me
      at_most: 3
      until: gold >= 10
    """
    actions = _actions(step, "any_number_of")
    at_most, until = step.optional("at_most", NUMBER), step.optional("until")
    chooser = step.one("by", PLAYER, "me")
    offers = [(action.offer, action.steps()) for action in actions]
    return choices.any_number_of(step.scope, offers, chooser=chooser, at_most=at_most, until=until)


@verb("at_once", {"among": "The players who take part. By default, all do."})
def at_once(step: WrittenStep) -> Step:
    """Each player makes this `choose` or `one_of` in secret. Then its steps are done for each of
    them.

    - at_once:
        choose: card in hand
        do: [{move: card, to: board}]
      among: players | where(it.gold > 0)
    """
    given = step["at_once"]
    inner = items_of(given)
    if len(inner) != 1 or not isinstance(inner[0], Mapping):
        raise Mistake(wrong_shape(given, 'one "choose" or "one_of"'), given.span)
    if (key := verb_of(inner[0]).name) not in ("choose", "one_of"):
        problem = Problem("wrong-type", f'"{key}" is no decision', 'write "choose" or "one_of"')
        raise Mistake(problem, inner[0].span)
    player, scope = another_player(step.scope)
    own = replace(step, node=inner[0], scope=scope)
    among = step.several("among", PLAYER, "players")
    return choices.at_once(step.scope, among, player, own.optional("if"), _choice(own, key))


class _WrittenAction(NamedTuple):
    offer: ActionOffer
    written: WrittenStep

    def steps(self, scope: Scope | None = None) -> StepList:
        written, node = self.written, self.written.node.given("do")
        if node is None:
            return ()
        if node in written.inside:
            hint = 'put the step that offers it again in a phase, and "do" that'
            raise Mistake(Problem("template-loop", "this action offers itself", hint), node.span)
        scope = scope or choices.after_choosing(written.scope, self.offer)
        return replace(written, inside=(*written.inside, node)).steps("do", scope)


def _choice(step: WrittenStep, key: str) -> ChooseOne | ChooseSeveral:
    if key == "one_of":
        actions = _actions(step, key)
    else:
        actions = [_WrittenAction(_offer(step, "choose"), step)]
    if step.has("count") or step.has("up_to"):
        return _several(step, actions[0])
    may_pass = step.optional("optional")
    chooser = step.one("by", PLAYER, "me")
    takes_each = step.optional("each")
    return choices.choose_one(
        step.scope,
        [(action.offer, action.steps()) for action in actions],
        chooser=chooser,
        may_pass=may_pass,
        takes_each=takes_each,
        must_move=key == "one_of" and not step.has("else"),
        otherwise=step.steps("else"),
    )


def _several(step: WrittenStep, action: _WrittenAction) -> ChooseSeveral:
    with at(step.span):
        _, inner = choices.several_of(step.scope, action.offer)
        if step.has("optional") or step.has("each"):
            message = '"optional" and "each" are for a choice of one'
            raise Problem("wrong-type", message, 'use "up_to"')
    chooser = step.one("by", PLAYER, "me")
    return choices.choose_several(
        step.scope,
        action.offer,
        step.one("up_to" if step.has("up_to") else "count", NUMBER),
        action.steps(inner),
        chooser=chooser,
        may_stop=step.has("up_to"),
        otherwise=step.steps("else") if step.has("else") else None,
    )


def _actions(step: WrittenStep, key: str) -> list[_WrittenAction]:
    given = step[key]
    is_declared = not isinstance(given, Mapping)
    nodes = given.values if isinstance(given, Mapping) else _declared(step, given)
    actions = []
    for name, node in nodes.items():
        written = replace(step, node=_as_an_action(name, node))
        offer = _offer(written, name)
        offer = replace(offer, condition=written.optional("if"), is_declared=is_declared)
        actions.append(_WrittenAction(offer, written))
    return actions


def _declared(step: WrittenStep, names: Node) -> dict[str, Node]:
    known, found = step.state.actions, {}
    for item in items_of(names):
        with at(item.span):
            name = text_of(item)
            if name not in known:
                raise unknown("action", name, known, "undefined-name", 'declare it under "actions"')
            found[name] = known[name]
    return found


def _as_an_action(name: str, node: Node) -> Mapping:
    """Steps alone are short for an action that has only `do`."""
    if isinstance(node, Mapping) and node.values.keys() & {"do", "choose", "says"}:
        check_keys(node, list(ACTION), [], name)
        return node
    if isinstance(node, Mapping) and set(node.values) == {"if"}:
        return node
    return Mapping({"do": node}, {"do": node.span}, node.span)


def _offer(step: WrittenStep, name: str) -> ActionOffer:
    takings, scope = [], step.scope
    for node in items_of(step.node.given("choose")):
        taking, scope = read_taking(node, scope)
        takings.append(taking)
    says = _says(step, [taking.variable.name for taking in takings]) if step.has("says") else ()
    findings = step.state.findings
    is_blind = step.has("blind") and RecordReader().value(step["blind"], _BLIND, findings)
    return ActionOffer(name, tuple(takings), says=says, is_blind=bool(is_blind))


def _says(step: WrittenStep, names: list[str]) -> tuple[str | int, ...]:
    says = re.sub(r"\{\{\s*(\w+)\s*\}\}", r"{{ \1 }}", step.word("says"))
    for word in re.findall(r"\{\{ ?(.*?) ?\}\}", says):
        if word not in names:
            raise Mistake(unknown("name", word, names, "undefined-name"), step["says"].span)
    parts = enumerate(re.split(r"\{\{ (\w+) \}\}", says))
    return tuple(names.index(part) if index % 2 else part for index, part in parts if part)
