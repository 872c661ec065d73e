"""The names that a ruleset declares."""

import re
from collections.abc import Mapping

from cardgen.base.findings import Findings, Span
from cardgen.model.game import Game
from cardgen.model.vocabulary import EffectKind
from cardgen.play.language.building.names import BUILT_IN, HOLDERS, EffectField, GameNames
from cardgen.play.language.declaration import Declaration
from cardgen.play.language.reading.card_fields import CardFields
from cardgen.play.language.reading.filters import FILTERS
from cardgen.play.language.reading.steps import VERBS
from cardgen.source.nodes import Node

_RESERVED = ("me", "this", "it", "event", "score", "team", *BUILT_IN["game"], *BUILT_IN["player"])
_FUNCTION = re.compile(r"([^()]+)\(([^()]*)\)")


def defined_in(declaration: Declaration) -> dict[tuple[str, str], Node]:
    """By holder and name. A player's `score` and `team` are among them."""
    written = declaration.section("define").values
    found = {_holder_and_name(k): node for k, node in written.items() if not _FUNCTION.fullmatch(k)}
    for name in ("score", "team"):
        if node := declaration.tree.given(name):
            found["player", name] = node
    return found


def functions_in(declaration: Declaration) -> dict[tuple[str, str], tuple[tuple[str, ...], Node]]:
    """What is defined with brackets, by holder and name: the names in those, and its expression."""
    return {
        _holder_and_name(written[1]): (_parameters(written[2]), node)
        for key, node in declaration.section("define").values.items()
        if (written := _FUNCTION.fullmatch(key))
    }


def _parameters(listed: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in listed.split(","))


def _holder_and_name(key: str) -> tuple[str, str]:
    holder, _, name = key.rpartition(".")
    return holder or "game", name


def _check_function(written: re.Match[str], span: Span, findings: Findings) -> None:
    names = _parameters(written[2])
    if len(set(names)) < len(names) or not all(n.isidentifier() and n != "me" for n in names):
        message = f'"{written[0]}" needs different names in its brackets, other than "me"'
        findings.error("reserved-name", message, span, 'write it like "price(card, discount)"')
    elif _holder_and_name(written[1])[0] == "card":
        hint = f'write "{written[1].removeprefix("card.")}(card, …)"'
        findings.error("unknown-field", f'cannot define "{written[0]}"', span, hint)


def check_names(declaration: Declaration) -> None:
    findings = declaration.findings
    declared = (*declaration.zones.values(), *declaration.counters.values())
    places: list[tuple[str, str, Span]] = [(own.holder, own.name, own.span) for own in declared]
    for key, span in declaration.section("define").key_spans.items():
        if written := _FUNCTION.fullmatch(key):
            _check_function(written, span, findings)
        holder, _, name = (written[1] if written else key).rpartition(".")
        if holder not in ("", *HOLDERS):
            hint = f'write "{name}", "card.{name}" or "player.{name}"'
            findings.error("unknown-field", f'cannot define "{key}"', span, hint)
        places.append((holder, name, span))
    # A card's names always follow a dot, so they may be the same as others.
    of_cards: set[str] = set()
    of_others = {*_RESERVED, *declaration.section("parameters").values}
    for holder, name, span in places:
        taken = of_cards if holder == "card" else of_others
        if name in taken or not name.isidentifier():
            message = f'the name "{name}" is taken, or is more than letters, digits and "_"'
            findings.error("reserved-name", message, span, "choose another")
        taken.add(name)


def names_of(
    game: Game, declaration: Declaration, fields: CardFields, effects: Mapping[str, EffectKind]
) -> GameNames:
    zones, counters = declaration.zones.values(), declaration.counters.values()
    return GameNames(
        zones=dict.fromkeys((zone.holder, zone.name) for zone in zones),
        zones_in_play=frozenset(zone.name for zone in zones if zone.options["in_play"]),
        zones_by_field={z.name: z.options["for_each"] for z in zones if z.options["for_each"]},
        counters=dict.fromkeys((counter.holder, counter.name) for counter in counters),
        defined=defined_in(declaration).keys(),
        fields=fields.names,
        kind_of_field=fields.kind,
        parameters=game.parameters,
        terms=game.terms,
        phases=declaration.section("phases").values.keys(),
        effects={
            name: {key: EffectField(own.default, own.required) for key, own in kind.fields.items()}
            for name, kind in effects.items()
            if kind.is_an_action
        },
        dice={name: table.die for name, table in game.tables.items()},
        rows=fields.keywords.rows(),
        row_kind=fields.keywords.row_kind,
        functions={key: names for key, (names, _) in functions_in(declaration).items()},
        has_turns=declaration.tree.given("turn") is not None,
        has_teams=declaration.tree.given("team") is not None,
        spelling=fields.spelling,
        is_a_label=fields.is_a_label,
        filters=FILTERS.keys(),
        verbs=VERBS.keys(),
    )
