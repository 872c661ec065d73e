"""The names that a rules file declares."""

from collections.abc import Mapping

from cardgen.base.findings import Span
from cardgen.model.game import Game
from cardgen.model.vocabulary import EffectKind
from cardgen.play.language.building.names import BUILT_IN, HOLDERS, EffectField, GameNames
from cardgen.play.language.declaration import Declaration
from cardgen.play.language.reading.card_fields import CardFields
from cardgen.play.language.reading.filters import FILTERS
from cardgen.play.language.reading.steps import VERBS
from cardgen.play.phrases.grammar import is_an_action
from cardgen.source.nodes import Node

_RESERVED = ("me", "this", "it", "event", "score", "team", *BUILT_IN["game"], *BUILT_IN["player"])


def defined_in(declaration: Declaration) -> dict[tuple[str, str], Node]:
    """By holder and name. A player's `score` and `team` are among them."""
    found = {_holder_and_name(k): node for k, node in declaration.section("define").values.items()}
    for name in ("score", "team"):
        if node := declaration.tree.given(name):
            found["player", name] = node
    return found


def _holder_and_name(key: str) -> tuple[str, str]:
    holder, _, name = key.rpartition(".")
    return holder or "game", name


def check_names(declaration: Declaration) -> None:
    findings = declaration.findings
    declared = (*declaration.zones.values(), *declaration.counters.values())
    places: list[tuple[str, str, Span]] = [(own.holder, own.name, own.span) for own in declared]
    for key, span in declaration.section("define").key_spans.items():
        holder, _, name = key.rpartition(".")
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
            if is_an_action(kind)
        },
        dice={name: table.die for name, table in game.tables.items()},
        has_turns=declaration.tree.given("turn") is not None,
        has_teams=declaration.tree.given("team") is not None,
        is_a_label=fields.is_a_label,
        filters=FILTERS.keys(),
        verbs=VERBS.keys(),
    )
