"""Events, and the triggers and modifiers that make an effect last."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from cardgen.base.findings import Problem, unknown
from cardgen.model.vocabulary import EffectKind
from cardgen.play.language.compiling.card_fields import refuse_words
from cardgen.play.language.compiling.code import Function, Mistake
from cardgen.play.language.compiling.kinds import CARD, NUMBER, PLAYER, Kind, Value, common
from cardgen.play.language.compiling.step import check_keys
from cardgen.play.language.compiling.values import Scope, at
from cardgen.play.language.flow import EVENTS
from cardgen.source.nodes import Mapping, Node, items_of, text_of, wrong_shape

if TYPE_CHECKING:
    from cardgen.play.language.compiling.compiler import Compiler

TRIGGER_KEYS = {
    "when": "An event",
    "if": "A condition",
    "do": "Steps, with the event's player as `me`",
}
_HOLDERS = {"this": "card", "card": "card", "me": "player", "player": "player"}


def word_of(node: Node) -> str:
    with at(node.span):
        return text_of(node).strip()


class Events:
    """`awaited` gives the zones in which cards wait for each event."""

    def __init__(self, compiler: "Compiler") -> None:
        self._compiler, self._names = compiler, compiler.names
        self._names.events |= {name: {"player": PLAYER} for name in EVENTS}
        self.awaited: dict[str, set[str]] = {}
        self.triggers: dict[str, list[str]] = {}
        # By effect: what it is filed under on a card's face.
        self.keys: dict[str, list[object]] = {}

    def expect(self, kind: EffectKind, is_used: bool) -> None:
        """No code is written for an event or a modifier that no card has."""
        if when := kind.source.given("when"):
            self.keys[kind.name] = [word_of(when)]
            if is_used:
                self.awaited.setdefault(word_of(when), set()).update(self._zones_of(kind))
        for node in items_of(kind.source.given("modifies")):
            subject, holder, name = self._modified_by(kind, node)
            way = "to" if "to" in kind.source.values else "by"
            key = "this" if subject == "this" else holder, name, way
            self.keys.setdefault(kind.name, []).append(key)
            if is_used:
                keys = {*self._names.modifiers.get((holder, name), ()), key}
                self._names.modifiers[holder, name] = tuple(sorted(keys, key=lambda k: k[::-1]))

    def _zones_of(self, kind: EffectKind) -> Iterable[str]:
        zones = self._compiler.declaration.zones
        for node in items_of(kind.source.given("from")):
            if word_of(node) not in zones:
                raise Mistake(unknown("zone", word_of(node), zones, "undefined-name"), node.span)
        own = [word_of(node) for node in items_of(kind.source.given("from"))]
        return own or [name for name, zone in zones.items() if zone.options["in_play"]]

    def announced(self, name: str, shape: dict[str, Kind]) -> None:
        known = self._names.events.setdefault(name, shape)
        if known.keys() != shape.keys():
            message = f'"{name}" is announced elsewhere with {", ".join(known)}'
            raise Problem("wrong-type", message, "give the same names each time")
        known |= {key: common((known[key], kind)) for key, kind in shape.items()}

    def _listening(self, when: Node, scope: Scope) -> Scope:
        name = word_of(when)
        if name not in self._names.events and self._compiler.declaration.findings.errors_since(0):
            # The step that announces it may be the faulty one.
            raise Mistake(None, when.span)
        if name not in self._names.events:
            hint = f'no step has "announce: {name}"'
            raise Mistake(
                unknown("event", name, self._names.events, "undefined-name", hint), when.span
            )
        return scope.having({"event": Value("event", Kind("event", named=name))})

    def rule(self, name: str, node: Node) -> Mapping:
        """One of the rules' own triggers."""
        if not isinstance(node, Mapping):
            raise Mistake(wrong_shape(node, 'a trigger, with "when" and "do"'), node.span)
        check_keys(node, list(TRIGGER_KEYS), ["when", "do"], name)
        self.awaited.setdefault(word_of(node.values["when"]), set())
        return node

    def write_rule(self, node: Mapping) -> None:
        scope = self._listening(node.values["when"], self._names.scope())
        with self._names.source.function("t, me, this, event", node.span) as function:
            function.add("t.tick(COST)")
            self._only_if(node, scope, function, "None")
            self._compiler.steps(node.given("do"), scope, function)
        self.triggers.setdefault(word_of(node.values["when"]), []).append(function.name)

    @staticmethod
    def _only_if(node: Mapping, scope: Scope, function: Function, otherwise: str) -> None:
        if condition := node.given("if"):
            function.span = condition.span
            function.add(f"if not {scope.read(condition).code}: return {otherwise}")

    def write_trigger(self, kind: EffectKind, scope: Scope, function: Function) -> None:
        source, constant = kind.source, self._names.source.constant
        scope = self._listening(source.values["when"], scope)
        zones = constant(frozenset(self._zones_of(kind)))
        is_its_own = "False" if source.given("from") else "this is event.card"
        function.add(f"if not (this.zone.name in {zones} or {is_its_own}): return None")
        self._only_if(source, scope, function, "None")
        if optional := source.given("optional"):
            action = self._compiler.action("use")
            passing = self._compiler.passing()
            declines = f"(yield me, [({action}, this), {passing}]) is {passing}"
            function.add(f"if {scope.read(optional).code} and {declines}: return None")
        if source.given("from"):
            function.add("t.plays.append(this.face.id)")
        function.add("t.firings.append(firing)", "if t.watcher: t.watcher.resolved(this, firing)")
        self._compiler.steps(source.given("does"), scope, function)

    def _modified_by(self, kind: EffectKind, node: Node) -> tuple[str, str, str]:
        names = self._names
        subject, _, name = word_of(node).rpartition(".")
        if not subject:
            subject = "me" if name in names.of_a("player") else "game"
        holder = _HOLDERS.get(subject, "game")
        known = [*names.of_a(holder), *(names.game.parameters if holder == "game" else ())]
        if subject not in (*_HOLDERS, "game"):
            hint = (
                'write it like "card.attack", "this.points", "player.hand_size" or "me.hand_size"'
            )
            raise Mistake(
                Problem("undefined-name", f'cannot modify "{word_of(node)}"', hint), node.span
            )
        with at(node.span):
            refuse_words(name)
        if name not in known:
            raise Mistake(unknown("name", name, known, "undefined-name"), node.span)
        if len(kind.source.values.keys() & {"by", "to"}) != 1:
            problem = Problem("missing-field", 'a modifier needs "by" or "to"', "give one of them")
            raise Mistake(problem, node.span)
        return subject, holder, name

    def write_modifier(self, kind: EffectKind, scope: Scope, function: Function) -> None:
        targets = items_of(kind.source.given("modifies"))
        subject, holder, _ = self._modified_by(kind, targets[0])
        if holder != "game":
            scope = scope.having({holder: Value("subject", CARD if holder == "card" else PLAYER)})
        if subject == "me":
            function.add("if subject is not me: return value")
        self._only_if(kind.source, scope, function, "value")
        by = kind.source.given("by")
        given = (
            items_of(by or kind.source.values["to"])
            if targets[1:]
            else [by or kind.source.values["to"]]
        )
        if len(given) != len(targets):
            problem = Problem("wrong-type", "this needs a value for each thing that it modifies")
            raise Mistake(problem, kind.source.span)
        for index, node in enumerate(given):
            new = f"bounded(value + {scope.read_as(node, NUMBER)})" if by else scope.read(node).code
            function.add(f"if arguments[-1] == {index}: return {new}")
