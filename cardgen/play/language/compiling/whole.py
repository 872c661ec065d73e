"""A game's rules and cards, as one program."""

from collections.abc import Iterable, Mapping
from functools import partial
from random import Random
from typing import Any

from cardgen.base.findings import Findings, GameError
from cardgen.loading.rules import is_in_a_kit
from cardgen.model.game import Card, Game
from cardgen.model.vocabulary import Effect, Effects
from cardgen.play.contract import Deal
from cardgen.play.language import builtins, flow
from cardgen.play.language.compiling.card_fields import CardFields
from cardgen.play.language.compiling.code import Source
from cardgen.play.language.compiling.compiler import Compiler
from cardgen.play.language.compiling.events import word_of
from cardgen.play.language.compiling.idle import report_idle_rules
from cardgen.play.language.compiling.kinds import CARD, EFFECTS, NUMBER, Value, code_of
from cardgen.play.language.compiling.names import Names
from cardgen.play.language.compiling.strategies import write_strategies
from cardgen.play.language.compiling.values import at
from cardgen.play.language.declaration import Declaration, tunable_in
from cardgen.play.language.fields import Cards
from cardgen.play.language.pieces import Call, Event, Face, Piece, Player, Zone
from cardgen.play.language.program import Function, Program
from cardgen.play.language.table import Table
from cardgen.play.plain.events import Firing
from cardgen.source.nodes import Mapping as MappingNode
from cardgen.source.nodes import Node, Scalar, items_of

_KNOWN = builtins.FUNCTIONS | {
    each.__name__: each
    for each in (
        *(Event, Piece, Player, flow.TurnOver, flow.RoundOver, flow.GameOver),
        *(
            flow.turn,
            flow.turns_until,
            flow.announce,
            flow.modified,
            flow.eliminate,
            flow.team_of,
            flow.rivals,
        ),
    )
}


class Assembly:
    """Raises GameError, with every mistake that can be found before play."""

    def __init__(self, game: Game, declaration: Declaration) -> None:
        self._game, self._declaration, findings = game, declaration, declaration.findings
        self._kinds = game.ruleset.effects if game.ruleset else {}
        self._cards = Cards(game, declaration, findings)
        findings.raise_errors()
        self.rewordings = self._cards.rewordings
        self._source = Source(_KNOWN)
        self._fields = CardFields(game, declaration, self._cards, self._kinds, self._source)
        self._names = Names(game, declaration, self._fields, self._source)
        findings.raise_errors()
        self._compiler = Compiler(declaration, self._names, self._kinds)
        self._parts: dict[Any, str] = {}
        self._write()
        findings.raise_errors()
        with self._compiler.reporting():
            self._lines = self._source.run()
        findings.raise_errors()

    def _write(self) -> None:
        compiler, tree = self._compiler, self._declaration.tree
        effects = (e for entry in self._cards.entries for e in Effects(entry.effects).walk())
        used = {effect.kind for effect in effects}
        rules: list[MappingNode] = []
        for kind in self._kinds.values():
            with compiler.reporting():
                compiler.events.expect(kind, kind.name in used)
        for name, node in self._declaration.section("triggers").values.items():
            with compiler.reporting():
                rules.append(compiler.events.rule(name, node))
        self._write_expressions()
        for name in (name for name in ("setup", "round", "turn") if tree.given(name)):
            self._parts[name] = compiler.phase(f"({name})", tree.given(name), {}).name
        self._write_effects(rules, used)
        self._write_resets()
        if "blank" in self._fields.changed or ("card", "blank") in self._names.modifiers:
            self._expression(
                ("blank", 0),
                Scalar("card.blank", tree.span),
                {"card": Value("subject", CARD)},
                True,
            )
        report_idle_rules(compiler, used)
        self._strategies = write_strategies(compiler, self._game)

    def _write_expressions(self) -> None:
        declaration, names = self._declaration, self._names
        for holder, name in names.definitions:
            with self._compiler.reporting(), at(names.definitions[holder, name].span):
                names.definition(holder, name)
        for key in ("score", "team", "rounds", "ends_when", "tie_break", "invariants", "standing"):
            given = declaration.tree.given(key)
            for index, node in enumerate(
                items_of(given) if key != "team" else filter(None, [given])
            ):
                node = Scalar(f"me.{key}", node.span) if key in ("score", "team") else node
                self._expression(
                    (key, index), node, {}, key in ("score", "rounds", "tie_break", "standing")
                )
        if given := declaration.tree.given("peers"):
            self._expression(("peers", 0), given, {"card": Value("subject", CARD)}, False)
        for name, zone in declaration.zones.items():
            if given := zone.source.given("starts_with"):
                node = Scalar("true", given.span) if getattr(given, "text", "") == "all" else given
                self._expression(("zone", name), node, {"card": Value("subject", CARD)}, True)

    def _expression(
        self, key: tuple[str, Any], node: Node, own: dict[str, Value], is_a_number: bool
    ) -> None:
        convert = partial(code_of, kind=NUMBER) if is_a_number else None
        with self._compiler.reporting(), at(node.span):
            self._parts[key] = self._names.function(
                ("rule", *map(str, key)), node, own, convert
            ).code

    def _write_effects(self, rules: list[MappingNode], used: set[str]) -> None:
        """A trigger comes after whatever announces its event, which says what the event holds."""
        compiler = self._compiler
        # An extension may drop what announces the event of a trigger that no card has.
        kinds = [
            kind
            for kind in self._kinds.values()
            if kind.name in used
            or not (kind.source.given("when") and is_in_a_kit(kind.source.span))
        ]
        waiting: list[tuple[Node | None, Any]] = [
            *((k.source.given("when"), partial(compiler.effect, k)) for k in kinds),
            *((rule.given("when"), partial(compiler.events.write_rule, rule)) for rule in rules),
        ]
        while waiting:
            waiting.sort(key=lambda w: getattr(w[0], "text", "") not in ("", *self._names.events))
            with compiler.reporting():
                waiting.pop(0)[1]()

    def _write_resets(self) -> None:
        for when in ("game", "round", "turn"):
            with self._source.function("t", self._declaration.tree.span) as function:
                self._parts["reset", when] = function.name
                for counter in self._declaration.counters.values():
                    with self._compiler.reporting(), at(counter.span):
                        function.span = counter.span
                        start = self._names.start_of(counter)[0]
                        attribute = self._source.identifier(counter.name)
                        if when in ("game", counter.options["resets"]):
                            function.add(_reset(counter.holder, attribute, start, counter.source))

    def _function(self, key: Any) -> Any:
        return self._source.globals[self._parts[key]] if key in self._parts else None

    def _functions(self, name: str) -> list[Function]:
        return [self._function(key) for key in self._parts if key[0] == name]

    def program(self) -> Program:
        declaration, events, identifier = (
            self._declaration,
            self._compiler.events,
            self._source.identifier,
        )
        zones, counters = declaration.zones.values(), declaration.counters.values()
        all_credit = not any(zone.options["credits"] for zone in zones)
        written = items_of(declaration.tree.given("invariants"))
        endings = self._functions("ends_when")
        program = Program(
            is_cooperative=declaration.options["cooperative"],
            lowest_wins=declaration.options["lowest_wins"],
            zones=[(z, identifier(z.name), all_credit or z.options["credits"]) for z in zones],
            counters=[(counter, identifier(counter.name)) for counter in counters],
            actions=self._compiler.actions,
            blind=self._compiler.blind,
            declining=self._compiler.declining,
            starts={
                z.name: self._function(("zone", z.name))
                for z in zones
                if z.source.given("starts_with")
            },
            resets={when: self._function(("reset", when)) for when in ("game", "round", "turn")},
            round=self._function("round"),
            rounds=self._function(("rounds", 0)),
            ends_when=(lambda t, me: any(f(t, me) for f in endings))
            if endings[1:]
            else next(iter(endings), None),
            score=self._function(("score", 0)),
            team=self._function(("team", 0)),
            tie_breaks=self._functions("tie_break"),
            invariants=[
                (f, word_of(n), n.span)
                for f, n in zip(self._functions("invariants"), written, strict=True)
            ],
            triggers={
                e: [self._source.globals[f] for f in own] for e, own in events.triggers.items()
            },
            heard={event: frozenset(own) for event, own in events.awaited.items()},
            resolves=self._compiler.resolves,
            has_turns="turn" in self._parts,
            lines=self._lines,
            is_blank=self._function(("blank", 0)),
            standing=self._function(("standing", 0)),
            peers=self._function(("peers", 0)),
            tunable=tunable_in(declaration),
            columns=self._cards.columns,
            strategies={
                name: [{i: self._source.globals[f] for i, f in wish.items()} for wish in wishes]
                for name, wishes in self._strategies.items()
            },
            changed=[
                (name, identifier(name))
                for name in self._fields.used
                if name in self._fields.changed
            ],
        )
        program.setup = self._function("setup") or program.setup
        program.turn = self._function("turn") or program.turn
        program.has_card_counters = bool(program.changed) or any(
            c.holder == "card" for c in counters
        )
        return program

    def add_cards(self, program: Program) -> None:
        """This runs expressions of the rules, which may fail."""
        program.faces = [
            self._face(program, e.card, e.values, e.effects) for e in self._cards.entries
        ]
        for table, rows in self._compiler.rows.items():
            findings = Findings()
            for row in table.rows:
                for effect in (each for each in row.effects.walk() if not self._cards.has(each)):
                    message = f'the rules cannot play the effect "{effect.kind}"'
                    findings.error("unplayed-effect", message, effect.span, 'say what it "does"')
                if len(findings):
                    raise GameError(findings)
                rows.append(
                    (
                        row.low,
                        row.high,
                        f"{row.result}. {row.effects}",
                        self._calls(None, row.effects),
                    )
                )
        program.understanding = self._cards.understanding

    def _calls(self, card: Card | None, effects: Iterable[Effect]) -> tuple[Call, ...]:
        """Only of those that happen when they are resolved."""
        acts = (e for e in effects if e.kind not in self._compiler.events.keys)
        return tuple(self._call(card, e) for e in acts if self._kinds[e.kind].source.given("does"))

    def _call(self, card: Card | None, effect: Effect) -> Call:
        values = (
            self._calls(card, v) if isinstance(v, Effects) else v for v in effect.fields.values()
        )
        run = self._source.globals[self._compiler.effects[effect.kind].name]
        place = self._game.effect_places.get((card, effect)) if card else None
        firing = Firing(self._game.card_ids[card] if card else None, place, effect.text)
        return Call(run, tuple(values), firing)

    def _face(
        self, program: Program, card: Card, values: Mapping[str, Any], effects: Iterable[Effect]
    ) -> Face:
        fields, identifier = self._fields, self._source.identifier
        face = Face(card, self._game.card_ids[card], values, tuple(effects))
        face.calls = self._calls(card, face.effects)
        for effect in face.effects:
            for index, key in enumerate(self._compiler.events.keys.get(effect.kind, ())):
                call = self._call(card, effect)
                call = call._replace(arguments=(*call.arguments, index))
                face.lasting.setdefault(key, []).append(call)
        face.read = {name: fields.value(name, values, face.effects) for name in fields.used}
        for name, value in face.read.items():
            setattr(
                face,
                identifier(name),
                self._calls(card, value) if fields.used[name] == EFFECTS else value,
            )
        face.fresh = tuple((attribute, face.read[name]) for name, attribute in program.changed)
        table, piece = self._sample(program, face)
        for name, function in fields.derived.items():
            face.read[name] = self._source.globals[function](table, table.active, piece)
            setattr(face, identifier(name), face.read[name])
        for counter, attribute in program.counters:
            if counter.holder == "card":
                start = self._source.globals[self._names.start_of(counter)[0]]
                face.fresh += ((attribute, start(table, table.active, piece)),)
                piece.refresh()
        return face

    def _sample(self, program: Program, face: Face) -> tuple[Table, Piece]:
        """An empty table, on which to work out what a card starts with."""
        table = Table(program, Deal(self._declaration.player_counts[0]), Random(0))
        zone: Zone = table.zones[0]
        return table, Piece(face, zone)


def _reset(holder: str, attribute: str, start: str, source: MappingNode) -> str:
    if holder == "card":
        return f"for x in t.marked: x.{attribute} = dict(x.face.fresh)[{attribute!r}]"
    if holder == "game":
        return f"t.{attribute} = {start}(t, t.active, t)"
    value = f"{start}(t, x, x)" if source.given("start") else "0"
    return f"for x in t.everyone: x.{attribute} = {value}"
