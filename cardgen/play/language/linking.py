"""Joining compiled rules with a game's cards, as one program."""

from collections.abc import Hashable, Iterable, Sequence
from random import Random
from typing import Any

from cardgen.base import limits
from cardgen.base.findings import Findings, unknown
from cardgen.model.game import Game
from cardgen.model.vocabulary import Effect, Effects, Row
from cardgen.play.contract import Deal
from cardgen.play.language.analysis.secrets import Secrets
from cardgen.play.language.card_effects import CardEffects
from cardgen.play.language.declaration import Declaration, Declared, tunable_in
from cardgen.play.language.faults import reporting_failures
from cardgen.play.language.fields import PlayableCards
from cardgen.play.language.pieces import Ability, Call, DiceRow, DiceTable, Face, Piece
from cardgen.play.language.playable import PlayableCard
from cardgen.play.language.program import Compiled, Program, Wish
from cardgen.play.language.reading.card_fields import CardFields
from cardgen.play.language.reading.steps import word_of
from cardgen.play.language.records import RowValues
from cardgen.play.language.table import Table
from cardgen.play.language.tree.definitions import (
    IS_BLANK,
    ROUND,
    SETUP,
    TURN,
    ActingEffect,
    Activated,
    RuleTrigger,
)
from cardgen.play.language.tree.kinds import EFFECTS
from cardgen.play.language.tree.nodes import Reference
from cardgen.play.language.tree.steps import Declining, ResolveCards, RollOn
from cardgen.play.language.writing.definitions import (
    RESETS,
    lasting_keys,
    test_reference,
    wish_reference,
)
from cardgen.play.language.writing.source import PythonSource
from cardgen.play.plain.events import Firing
from cardgen.source.nodes import items_of, locate


class Linker:
    def __init__(
        self,
        game: Game,
        declaration: Declaration,
        cards: PlayableCards,
        read: CardEffects,
        fields: CardFields,
        source: PythonSource,
    ) -> None:
        self._game, self._declaration, self._cards, self._fields = game, declaration, cards, fields
        self._source, self._facts, self._tree = source, source.facts, source.facts.tree
        self._read = read

    def program(self, tokens: Sequence[PlayableCard]) -> Program:
        """Raises GameError if what a card starts with cannot be worked out."""
        program = self._rules()
        with reporting_failures(program):
            program.faces = [self._face(card, program) for card in self._cards.playable]
            program.tokens = [self._face(card, program) for card in tokens]
        self._fill_tables()
        for effects, calls in self._source.effect_lists:
            calls += self._calls(effects.card, effects.effects)
        for step, filed in self._source.lingering:
            for reference in step.effects:
                self._file(
                    filed,
                    reference,
                    Call(
                        self._source.compiled(reference), (), Firing(step.card.id, None, step.text)
                    ),
                )
        return program

    def _function(self, reference: Reference) -> Compiled | None:
        return self._source.compiled(reference) if reference in self._facts.definitions else None

    def _functions(self, section: str) -> list[Compiled]:
        return [self._source.compiled(root) for root in self._tree.roots_in(section)]

    def _first(self, section: str) -> Compiled | None:
        return next(iter(self._functions(section)), None)

    def _parts_of(self, zone: Declared) -> list[Any]:
        field, findings = zone.options["for_each"], self._declaration.findings
        span = locate(zone.source, "for_each")
        values = list(dict.fromkeys(v for v in self._cards.column(field).values() if v != ""))
        if not values or any(isinstance(value, tuple) for value in values):
            known = [name for name in self._cards.names if name != field]
            findings.add(unknown("field", field, known, "undefined-name"), span)
        elif len(values) > limits.ZONE_PARTS:
            findings.add(limits.exceeded(f'"{field}"', limits.ZONE_PARTS, "values"), span)
        findings.raise_errors()
        return values

    def _rules(self) -> Program:
        declaration, source, facts = self._declaration, self._source, self._facts
        identifier, offers = source.identifier, list(enumerate(facts.offers))
        zones, counters = (
            declaration.zones.values(),
            [declaration.counters[own.name] for own in facts.counters],
        )
        keywords = self._fields.keywords.kinds
        all_credit = not any(zone.options["credits"] for zone in zones)
        changed = [name for name in facts.fields if name in facts.changed_fields]
        written = items_of(declaration.tree.given("invariants"))
        invariants = zip(self._functions("invariants"), written, strict=True)
        return Program(
            is_cooperative=declaration.options["cooperative"],
            lowest_wins=declaration.options["lowest_wins"],
            zones=[(z, identifier(z.name), all_credit or z.options["credits"]) for z in zones],
            parts={z.name: self._parts_of(z) for z in zones if z.options["for_each"]},
            counters=[(counter, identifier(counter.name)) for counter in counters],
            changed=[(name, identifier(name)) for name in changed],
            when_blank={name: () if kind.item else 0 for name, kind in keywords.items()}
            | {"blank": True},
            has_card_counters=bool(changed) or any(own.holder == "card" for own in counters),
            actions=source.actions,
            blind={number for number, offer in offers if offer.is_blind},
            declining={number for number, offer in offers if isinstance(offer, Declining)},
            starts={key.name: source.compiled(key) for key in self._tree.roots_in("starts_with")},
            card_decks={deck.id for deck in self._game.decks.values() if deck.piece_kind == "card"},
            resets={when: source.compiled(Reference("reset", when)) for when in RESETS},
            setup=self._function(SETUP) or _nothing,
            turn=self._function(TURN) or _nothing,
            round=self._function(ROUND),
            rounds=self._first("rounds"),
            ends_when=_any_of(self._functions("ends_when")),
            score=self._first("score"),
            team=self._first("team"),
            tie_breaks=self._functions("tie_break"),
            invariants=[(holds, word_of(node), node.span) for holds, node in invariants],
            triggers=self._triggers(),
            heard=facts.awaited,
            remembered=facts.remembered,
            resolves=bool(facts.all_of(ResolveCards)),
            has_turns=TURN in facts.definitions,
            is_blank=self._function(IS_BLANK),
            standing=self._first("standing"),
            shown={key.name: source.compiled(key) for key in self._tree.roots_in("shown")},
            peers=self._first("peers"),
            tunable=tunable_in(declaration),
            columns=self._cards.columns,
            strategies=self._strategies(),
            lines=source.places,
            rewordings=self._read.rewordings,
            understanding=self._read.understanding(facts),
        )

    def _triggers(self) -> dict[str, list[Compiled]]:
        found: dict[str, list[Compiled]] = {}
        for reference, definition in self._facts.definitions.items():
            if isinstance(definition, RuleTrigger):
                found.setdefault(definition.event, []).append(self._source.compiled(reference))
        return found

    def _strategies(self) -> dict[str, list[Wish]]:
        compiled = self._source.compiled
        declared = self._declaration.zones | self._declaration.counters
        secrets = Secrets(self._facts, {name: d.options["seen_by"] for name, d in declared.items()})
        return {
            name: [
                Wish(
                    {own.action: compiled(wish_reference(name, index, own)) for own in wish},
                    {own.action: peek for own in wish if (peek := secrets.peek_of(own))},
                )
                for index, wish in enumerate(wishes)
            ]
            for name, wishes in self._tree.strategies.items()
        }

    def _fill_tables(self) -> None:
        """Those that may be rolled on. An expression might give any."""
        named = [self._facts.foresight.constant(step.table) for step in self._facts.all_of(RollOn)]
        values = self._fields.keywords.rows()
        for name, table in self._game.tables.items():
            if any(each is None or each.value == name for each in named):
                rows = zip(table.rows, values[name], strict=True)
                own = [self._row(table.title, *pair) for pair in rows]
                self._source.tables[name] = DiceTable(table.die, own)

    def _row(self, title: str, row: Row, values: RowValues) -> DiceRow:
        self._require_playable(row.effects)
        for effect in row.effects:
            if not (self._acts(_reference_to(effect)) or effect.kind in self._facts.read_of_rows):
                message = f'"{effect.kind}" does nothing in a table'
                hint = "the ruleset reads it only from cards"
                self._declaration.findings.tell(
                    "warning", "unused-rule", message, effect.span, hint
                )
        text = f"{title}: {row.result}. {row.effects}".strip()
        return DiceRow(row.low, row.high, text, values, self._calls(None, row.effects))

    def _require_playable(self, effects: Effects) -> None:
        findings = Findings()
        for effect in effects.walk():
            if not self._read.has(effect):
                message = f'the ruleset cannot play the effect "{effect.kind}"'
                findings.error("unplayed-effect", message, effect.span, 'say what it "does"')
        findings.raise_errors()

    def _acts(self, reference: Reference) -> bool:
        definition = self._facts.definitions.get(reference)
        return isinstance(definition, ActingEffect) and definition.is_resolved

    def _calls(self, card: PlayableCard | None, effects: Iterable[Effect]) -> tuple[Call, ...]:
        """Only of those that happen when they are resolved."""
        return tuple(self._call(card, own) for own in effects if self._acts(_reference_to(own)))

    def _call(self, card: PlayableCard | None, effect: Effect) -> Call:
        values = (
            self._calls(card, value) if isinstance(value, Effects) else value
            for value in effect.fields.values()
        )
        place = self._game.effect_places.get((card.card, effect)) if card else None
        firing = Firing(card.id if card else None, place, effect.text)
        return Call(self._source.compiled(_reference_to(effect)), tuple(values), firing)

    def _file(self, filed: dict[Hashable, list[Call]], reference: Reference, call: Call) -> None:
        """A trigger under its event, and a modifier under each value that it changes."""
        for index, key in enumerate(lasting_keys(self._facts.definitions[reference])):
            filed.setdefault(key, []).append(Call(call.run, (*call.arguments, index), call.firing))

    def _face(self, playable: PlayableCard, program: Program) -> Face:
        face = Face(playable.card, playable.id, playable.values, tuple(playable.effects))
        calls = [(_reference_to(effect), self._call(playable, effect)) for effect in face.effects]
        face.calls = tuple(call for reference, call in calls if self._acts(reference))
        face.keywords = tuple(
            call.firing for reference, call in calls if self._facts.is_only_read(reference)
        )
        for reference, call in calls:
            self._file(face.lasting, reference, call)
            if isinstance(ability := self._facts.definitions[reference], Activated):
                words = call.firing.text[:1].lower() + call.firing.text[1:].rstrip(".")
                face.abilities[words] = Ability(
                    call, self._source.compiled(test_reference(reference)), ability.is_once_a_turn
                )
        self._add_fields(face, playable)
        face.fresh = tuple((attribute, face.read[name]) for name, attribute in program.changed)
        self._add_worked_out_values(face, program)
        return face

    def _add_fields(self, face: Face, playable: PlayableCard) -> None:
        for name, kind in self._facts.fields.items():
            value = face.read[name] = self._fields.value(name, playable)
            if name == "effects" and not self._fields.has_effects_column:
                value = face.calls
            elif kind == EFFECTS:
                value = self._calls(playable, value)
            setattr(face, self._source.identifier(name), value)

    def _add_worked_out_values(self, face: Face, program: Program) -> None:
        """Definitions that never change, and the starts of its counters, on an empty table."""
        source = self._source
        table = Table(program, Deal(self._declaration.player_counts[0]), Random(0))
        piece = Piece(face, table.zones[0])
        for name, reference in self._facts.derived_fields.items():
            face.read[name] = source.compiled(reference)(table, table.active, piece)
            setattr(face, source.identifier(name), face.read[name])
        for start in self._facts.counters:
            if start.of == "card":
                value = source.compiled(start)(table, table.active, piece)
                face.fresh += ((source.identifier(start.name), value),)
                piece.refresh()


def _reference_to(effect: Effect) -> Reference:
    return Reference("effect", effect.kind)


def _nothing(*_: object) -> None:
    return None


def _any_of(tests: Sequence[Compiled]) -> Compiled | None:
    if len(tests) > 1:
        return lambda t, me: any(test(t, me) for test in tests)
    return next(iter(tests), None)
