"""What each name means, alone or after a dot."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from cardgen.base.findings import Problem, unknown
from cardgen.play.language.building import zone_parts
from cardgen.play.language.building.conversions import (
    as_kind,
    constant,
    held_against,
    kind_of,
    mismatch,
)
from cardgen.play.language.building.names import BUILT_IN, HOLDERS
from cardgen.play.language.building.scope import Scope
from cardgen.play.language.tree.expressions import (
    BuiltIn,
    Called,
    Conditional,
    Constant,
    CounterOf,
    Defined,
    EventValue,
    Expect,
    FieldOf,
    LetIn,
    Operation,
    OverItems,
    Parameter,
    TermMeaning,
    TermValue,
    ZoneOf,
)
from cardgen.play.language.tree.kinds import (
    ANYTHING,
    CARD,
    NOTHING,
    NUMBER,
    PLAYER,
    ZONE,
    ValueKind,
    common,
    list_of,
)
from cardgen.play.language.tree.nodes import Expr, Reference
from cardgen.play.language.tree.operators import ItemOperator, Operator

_ENDS = {
    "top": Operator.LAST,
    "last": Operator.LAST,
    "bottom": Operator.FIRST,
    "first": Operator.FIRST,
}
_ONLY_KNOWN = {
    "this": "it is the card that an effect is on, and there is none here",
    "it": 'it is each item, in the brackets of a filter such as "where"',
    "event": 'it is known only in a trigger, or in the "do" of an "announce"',
}


def named(scope: Scope, name: str) -> Expr:
    """A name alone: a variable, a value of the game or of `me`, a parameter or a set of terms."""
    names = scope.names
    if name in scope.own:
        return scope.own[name]
    for holder in ("game", "player"):
        is_hidden = name in names.parameters and name in BUILT_IN[holder]
        if name in names.of_a(holder) and not is_hidden:
            return held(scope, holder, scope.me, name)
    if name in names.parameters:
        value = names.parameters[name]
        return Parameter(kind_of(value), "game", name, Constant(NOTHING, None), value)
    if name in names.terms:
        terms = tuple(names.terms[name].values())
        return Constant(list_of(ValueKind("text", words=terms, named=name)), terms)
    raise _unknown_name(scope, name)


def _unknown_name(scope: Scope, name: str) -> Problem:
    hint = _ONLY_KNOWN.get(name)
    if name in scope.names.of_a("card"):
        cards = [key for key, value in scope.own.items() if value.kind == CARD] or ["card"]
        hint = f'it belongs to a card: write "{cards[-1]}.{name}"'
    elif any(name == own for _, own in scope.names.functions):
        hint = f'it is defined with brackets: write "{name}(…)"'
    elif scope.names.is_a_label(name):
        hint = f"if the text is meant, put it in quotes: '{name}'"
    if hint:
        return Problem("undefined-name", f'unknown name "{name}"', hint)
    otherwise = f"declare it as a zone, a counter or a parameter; or for a text, write '{name}'"
    return unknown("name", name, scope.known(), "undefined-name", otherwise)


def held(scope: Scope, holder: str, subject: Expr, name: str) -> Expr:
    """For a name that the holder is known to have."""
    names, key = scope.names, (holder, name)
    if key in names.defined:
        definition = Reference("define", name, holder)
        me = scope.me if holder == "card" else None
        kind = scope.source.require(definition)
        return Defined(kind, holder, name, subject, me, definition)
    if key in names.zones and name in names.zones_by_field:
        return zone_parts.all_cards(holder, name, subject, names.zones_by_field[name])
    if key in names.zones:
        return ZoneOf(ZONE, holder, name, subject)
    if key in names.counters:
        start = Reference("start", name, holder)
        return CounterOf(_kind_of_counter(scope.source.require(start)), *key, subject, start)
    if holder == "card" and name in names.fields:
        return FieldOf(names.kind_of_field(name), holder, name, subject)
    return BuiltIn(BUILT_IN[holder][name].kind, holder, name, subject)


def _kind_of_counter(start: ValueKind) -> ValueKind:
    """One that starts empty holds anything."""
    if start.item:
        return list_of(ANYTHING if start.item == NOTHING else start.item)
    if start.name == "text":
        return ValueKind("text", named=start.named)
    return ANYTHING if start == NOTHING else start


def attribute(scope: Scope, subject: Expr, name: str) -> Expr:
    """A name after a dot."""
    kind = subject.kind
    if _has(scope, kind, name):
        return held(scope, kind.name, subject, name)
    if (parts := zone_parts.parts_of(subject)) and (view := zone_parts.view(parts, name)):
        return view
    if kind.item:
        return _of_each(scope, subject, kind.item, name)
    if name in kind.holds and kind.name == "event":
        return EventValue(kind.holds[name], subject, name)
    if name in kind.holds:
        return Operation(kind.holds[name], Operator.VALUE_NAMED, (subject, constant(name)))
    if kind.name == "text" and kind.named:
        return _of_a_term(scope, subject, name)
    if kind in (ANYTHING, NOTHING):
        return _of_either(scope, subject, name)
    known: Collection[str] = scope.names.of_a(kind.name) if kind.name in HOLDERS else kind.holds
    message = f'{kind} has no "{name}"'
    if name in scope.names.filters:
        raise Problem("undefined-name", message, f'write "| {name}"')
    if not known:
        raise Problem("undefined-name", message)
    problem = unknown("name", name, known, "undefined-name")
    raise Problem(problem.rule, message, problem.hint, problem.suggestion)


def _has(scope: Scope, kind: ValueKind, name: str) -> bool:
    return kind.name in HOLDERS and name in scope.names.of_a(kind.name)


def _of_each(scope: Scope, items: Expr, item: ValueKind, name: str) -> Expr:
    """`rivals.hand` is all of their cards, and `hand.rank` each card's rank."""
    if items.kind == ZONE and name in BUILT_IN["zone"]:
        return BuiltIn(BUILT_IN["zone"][name][0], "zone", name, items)
    if name in _ENDS and not _has(scope, item, name):
        return Operation(item, _ENDS[name], (items,))
    if name == "count":
        raise Problem("undefined-name", f'{items.kind} has no "count"', 'write "| count"')
    if name == "tops" and items.kind == ZONE and not _has(scope, item, name):
        raise Problem("undefined-name", "this zone has one top card", 'write ".top"')
    if zone_parts.parts_of(items) and not _has(scope, item, name) and scope.names.is_a_label(name):
        raise Problem(
            "undefined-name", f'a card has no "{name}"', f"for that zone, write ['{name}']"
        )
    variable, inner = scope.bind("", item)
    each = attribute(inner, variable, name)
    operator = ItemOperator.GATHER if each.kind.item else ItemOperator.MAP
    return OverItems(list_of(each.kind.item or each.kind), operator, items, variable, each)


def holders_of(scope: Scope, name: str) -> list[str]:
    return [holder for holder in HOLDERS if name in scope.names.of_a(holder)]


def _of_either(scope: Scope, subject: Expr, name: str) -> Expr:
    """It is not known until play whether this is a card or a player."""
    holders = holders_of(scope, name)
    if not holders:
        known = [*scope.names.of_a("card"), *scope.names.of_a("player")]
        raise unknown("name", name, known, "undefined-name")
    if len(holders) == 1:
        return held(scope, holders[0], Expect(HOLDERS[holders[0]], subject), name)
    either, inner = scope.bind("", ANYTHING)
    of_a_card, of_a_player = (held(inner, holder, either, name) for holder in holders)
    kind = common((of_a_card.kind, of_a_player.kind))
    is_a_card = Operation(NUMBER, Operator.IS_CARD, (either,))
    return LetIn(kind, either, subject, Conditional(kind, is_a_card, of_a_card, of_a_player))


def _of_a_term(scope: Scope, term: Expr, name: str) -> Expr:
    terms = scope.names.terms[term.kind.named]
    known = [field for own in terms.values() for field in own.exposed]
    built_in = _of_every_term(scope, term.kind.named)
    if name in built_in and name not in known:
        kind, each = built_in[name]
        return TermValue(kind, term, tuple(each.items()))
    if name not in known:
        raise unknown("field", name, [*known, *built_in], "undefined-name")
    if name == "means":
        meanings = tuple(Reference("means", key, term.kind.named) for key in terms)
        kind = common([scope.source.require(meaning) for meaning in meanings])
        return TermMeaning(kind, term, scope.me, scope.this, meanings)
    values = {key: own.exposed.get(name) for key, own in terms.items()}
    return TermValue(common(map(kind_of, values.values())), term, tuple(values.items()))


def _of_every_term(scope: Scope, terms: str) -> dict[str, tuple[ValueKind, Mapping[str, Any]]]:
    """What terms have without declaring it: its kind, and its value for each of them."""
    names = scope.names
    places = {term: place for place, term in enumerate(names.terms[terms], 1)}
    of_tables = {"die": (NUMBER, names.dice), "rows": (list_of(names.row_kind), names.rows)}
    return {"position": (NUMBER, places), **(of_tables if terms == "table" else {})}


def called(scope: Scope, subject: Expr | None, name: str, arguments: Sequence[Expr]) -> Expr:
    """For a name that is defined with brackets. With a subject, it is a player's."""
    functions = scope.names.functions
    holder = "player" if subject or ("player", name) in functions else "game"
    if (holder, name) not in functions:
        raise Problem("undefined-name", f'a player has no "{name}"', f'write "{name}(…)" alone')
    parameters = functions[holder, name]
    if len(arguments) != len(parameters):
        hint = f'it is defined as "{name}({", ".join(parameters)})"'
        raise Problem("wrong-type", f'"{name}" has the wrong number of values', hint)
    given = tuple(zip(parameters, (each.kind for each in arguments), strict=True))
    definition = Reference("function", name, holder, given)
    me = as_kind(subject, PLAYER) if subject else scope.me
    return Called(scope.source.require(definition), me, tuple(arguments), definition)


def number_for(scope: Scope, tally: Expr, term: Expr) -> Expr:
    """As in `points[suit]`."""
    if term.kind.name not in ("text", "value"):
        raise mismatch(term.kind, "a term")
    term = held_against(term, ValueKind("text", words=tally.kind.words), scope.span)
    return Operation(NUMBER, Operator.TALLY_AT, (tally, term))
