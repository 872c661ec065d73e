"""The effects that a game declares, and the rules' own triggers."""

from cardgen.base.findings import Problem
from cardgen.model.vocabulary import EffectKind
from cardgen.play.language.building import abilities
from cardgen.play.language.building.abilities import Modifiable, Variables
from cardgen.play.language.building.scope import Scope
from cardgen.play.language.keys import by_name, section
from cardgen.play.language.mistakes import Mistake, at
from cardgen.play.language.reading.expressions import read, read_as
from cardgen.play.language.reading.keywords import kind_of_field
from cardgen.play.language.reading.steps import ReadingState, check_keys, read_steps, word_of
from cardgen.play.language.tree.definitions import (
    ActingEffect,
    CardEffect,
    Modifier,
    Proviso,
    RuleTrigger,
    Trigger,
)
from cardgen.play.language.tree.kinds import NUMBER
from cardgen.source.nodes import Mapping, Node, items_of, locate, wrong_shape

TRIGGER = by_name(
    section(
        "when",
        "The event that it waits for.",
        "rent: {when: turn_starts, do: [{change: gold, by: 1}]}",
    ),
    section(
        "if",
        "A condition, which can read the `event`.",
        "praise: {when: built, if: event.card.cost > 3, do: [{change: fame, by: 1}]}",
    ),
    section(
        "do",
        "Its steps, in which `me` is the event's player.",
        "refill: {when: built, do: [draw: 1]}",
    ),
)
TRIGGER_KEYS = {name: str(key.about) for name, key in TRIGGER.items()}
# An effect's keys are checked where the game is loaded. These say what they mean in play.
EFFECT = by_name(
    section("phrase", "Its words on a card.", "study: {phrase: Study., does: [draw: 2]}", "Study."),
    section(
        "does",
        "Its steps, in which `this` is its card.",
        "fade: {phrase: Fade., does: [{move: this, to: discard}]}",
        "Fade.",
    ),
    section(
        "fields",
        "The values that each card gives it.",
        'tax: {fields: {n: integer}, phrase: "Tax {{ n }}.", does: [{change: rivals.gold, by: '
        "-n}]}",
        "Tax 2.",
    ),
    section(
        "also",
        "Other ways to say it.",
        'study: {phrase: Study., also: ["hit the books"], does: [draw: 2]}',
        "Hit the books.",
    ),
    section(
        "if",
        "A condition, without which it does nothing.",
        "beg: {phrase: Beg., if: gold < 2, does: [{change: gold, by: 3}]}",
        "Beg.",
    ),
    section(
        "when",
        "The event that it waits for, which makes it a trigger.",
        "toll: {phrase: Toll., when: built, does: [{change: gold, by: 1}]}",
        "Toll.",
    ),
    section(
        "from",
        "The zones from which a trigger works. By default, those that are `in_play`.",
        "spy: {phrase: Spy., when: built, from: hand, does: [draw: 1]}",
        "Spy.",
    ),
    section(
        "optional",
        "A condition under which the player may decline a trigger, or just `true`.",
        "toll: {phrase: Toll., when: built, optional: true, does: [draw: 1]}",
        "Toll.",
    ),
    section(
        "modifies",
        "The value that it changes for as long as it lasts, which makes it a modifier.",
        "famous: {phrase: Famous., modifies: me.score, by: 3}",
        "Famous.",
    ),
    section(
        "by",
        "What a modifier adds to the value.",
        "guild: {phrase: Guild., modifies: card.cost, if: card.owner == me, by: -1}",
        "Guild.",
    ),
    section(
        "to",
        "What a modifier sets the value to.",
        "truce: {phrase: Truce., modifies: card.attack, to: 0}",
        "Truce.",
    ),
    section(
        "keyword",
        "With `true` or `list`, it does nothing itself, and the ruleset reads it from the card.",
        "flying: {phrase: Flying., keyword: true}",
        "Flying.",
    ),
    section(
        "for",
        "The nouns for the cards that can have a keyword.",
        "flying: {phrase: Flying., keyword: true, for: creature}",
        "Flying.",
    ),
    section(
        "needs",
        "A condition on the parameters. If it is false, the keyword is unread.",
        "flying: {phrase: Flying., keyword: true, needs: fighting}",
        "Flying.",
    ),
    section(
        "worth",
        "Whether more of it is `good` or `bad` for a card, so that `balance` may change its "
        "number.",
        'dig: {fields: {n: integer}, phrase: "Dig {{ n }}.", worth: good, does: [draw: n]}',
        "Dig 2.",
    ),
)


def read_effect(kind: EffectKind, scope: Scope, state: ReadingState) -> CardEffect:
    source = kind.source
    if "this" in kind.fields:
        problem = Problem("reserved-name", '"this" is the card that an effect is on', "rename it")
        raise Mistake(problem, locate(source, "fields", "this"))
    kinds = {name: kind_of_field(own, scope.names.terms) for name, own in kind.fields.items()}
    parameters, scope = abilities.with_parameters(abilities.on_a_card(scope), kinds)
    if source.given("when"):
        return _trigger(source, parameters, scope, state)
    if source.given("modifies"):
        return _modifier(source, parameters, scope)
    proviso = _proviso(source, scope)
    steps = read_steps(source.given("does"), scope, state)
    return ActingEffect(source.span, parameters, proviso, steps, bool(source.given("does")))


def _proviso(source: Mapping, scope: Scope) -> Proviso | None:
    node = source.given("if")
    return Proviso(node.span, read(node, scope)) if node else None


def _hearing(when: Node, scope: Scope, state: ReadingState) -> Scope:
    event = word_of(when)
    if event not in state.events and state.findings.errors_since(0):
        # The step that announces it may be the faulty one.
        raise Mistake(None, when.span)
    with at(when.span):
        return abilities.hearing(scope, event)


def _trigger(source: Mapping, parameters: Variables, scope: Scope, state: ReadingState) -> Trigger:
    zones = items_of(source.given("from"))
    for zone in zones:
        with at(zone.span):
            abilities.require_a_zone(scope, word_of(zone))
    scope = _hearing(source.values["when"], scope, state)
    proviso, optional = _proviso(source, scope), source.given("optional")
    is_optional = read(optional, scope) if optional else None
    return abilities.trigger(
        scope,
        read_steps(source.given("does"), scope, state),
        proviso,
        parameters,
        works_from=[word_of(zone) for zone in zones] if source.given("from") else None,
        is_optional=is_optional,
    )


def _modifier(source: Mapping, parameters: Variables, scope: Scope) -> Modifier:
    targets = [_modified(node, source, scope) for node in items_of(source.given("modifies"))]
    if not targets:
        raise Mistake(Problem("missing-field", "this modifies nothing"), locate(source, "modifies"))
    scope = abilities.modifying(scope, targets[0])
    proviso, is_added = _proviso(source, scope), "by" in source.values
    given = source.values["by" if is_added else "to"]
    nodes = items_of(given) if len(targets) > 1 else [given]
    if len(nodes) != len(targets):
        problem = Problem("wrong-type", "this needs a value for each thing that it modifies")
        raise Mistake(problem, source.span)
    values = [read_as(node, scope, NUMBER) if is_added else read(node, scope) for node in nodes]
    pairs = list(zip(targets, values, strict=True))
    return abilities.modifier(scope, pairs, proviso, parameters, is_added=is_added)


def _modified(node: Node, source: Mapping, scope: Scope) -> Modifiable:
    whose, _, name = word_of(node).rpartition(".")
    with at(node.span):
        target = abilities.modifiable(scope, whose, name)
        if len(source.values.keys() & {"by", "to"}) != 1:
            raise Problem("missing-field", 'a modifier needs "by" or "to"', "give one of them")
    return target


def as_a_trigger(name: str, node: Node) -> Mapping:
    if not isinstance(node, Mapping):
        raise Mistake(wrong_shape(node, 'a trigger, with "when" and "do"'), node.span)
    check_keys(node, list(TRIGGER), ["when", "do"], name)
    return node


def read_rule_trigger(source: Mapping, scope: Scope, state: ReadingState) -> RuleTrigger:
    scope = _hearing(source.values["when"], scope, state)
    proviso = _proviso(source, scope)
    steps = read_steps(source.given("do"), scope, state)
    return RuleTrigger(source.span, word_of(source.values["when"]), proviso, steps)
