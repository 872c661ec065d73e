"""Expressions, as Python. Whatever goes through a list pays for that first."""

from functools import singledispatch

from cardgen.play.language.pieces import Call
from cardgen.play.language.tree.definitions import Adjustment
from cardgen.play.language.tree.expressions import (
    BuiltIn,
    Called,
    Compare,
    Conditional,
    Constant,
    CounterOf,
    Defined,
    EffectList,
    EventValue,
    Expect,
    FieldOf,
    LetIn,
    Named,
    Operation,
    OverItems,
    Parameter,
    Several,
    TermMeaning,
    TermValue,
    Variable,
    ZoneOf,
)
from cardgen.play.language.tree.kinds import ANYTHING, ValueKind
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.operators import ItemOperator, Operator, Relation
from cardgen.play.language.tree.steps import Taking
from cardgen.play.language.writing.source import PythonSource

# In each, {0} is the first operand and {all} is all of them.
OPERATIONS = {
    Operator.ADD: "({0} + {1})",
    Operator.SUBTRACT: "({0} - {1})",
    Operator.MULTIPLY: "bounded({0} * {1})",
    Operator.DIVIDE: "({0} / {1})",
    Operator.FLOOR_DIVIDE: "({0} // {1})",
    Operator.REMAINDER: "({0} % {1})",
    Operator.POWER: "power({0}, {1})",
    Operator.NEGATIVE: "(-{0})",
    Operator.POSITIVE: "(+{0})",
    Operator.ABSOLUTE: "abs({0})",
    Operator.WHOLE: "int({0})",
    Operator.ROUND: "round({0})",
    Operator.LESSER: "min({all})",
    Operator.GREATER: "max({all})",
    Operator.RANGE: "list(t.pay(number_range({all})))",
    Operator.ROLL: "t.roll({all})",
    Operator.NOT: "(not {0})",
    Operator.AND: "({0} and {1})",
    Operator.OR: "({0} or {1})",
    Operator.DEFAULT: "first([x for x in [{0}] if x is not None] or [{1}])",
    Operator.IS_NONE: "({0} is None)",
    Operator.IS_CARD: "isinstance({0}, Piece)",
    Operator.IS_PLAYER: "isinstance({0}, Player)",
    Operator.IS_EVEN: "({0} % 2 == 0)",
    Operator.IS_ODD: "({0} % 2 == 1)",
    Operator.IS_SAME: "({0} == {1})",
    Operator.IS_AMONG: "({0} in t.pay({1}))",
    Operator.LIST: "[{all}]",
    Operator.CONCATENATE: "t.pay([*{0}, *{1}])",
    Operator.ITEM: "item_at({0}, {1})",
    Operator.SLICE: "t.pay({0}[{1}:{2}:{3}])",
    Operator.LENGTH: "len({0})",
    Operator.FIRST: "first({0})",
    Operator.FIRST_FEW: "t.pay({0}[:max({1}, 0)])",
    Operator.LAST: "last({0})",
    Operator.LAST_FEW: "t.pay({0}[::-1][:max({1}, 0)][::-1])",
    Operator.PICK: "t.pick(t.pay({0}))",
    Operator.PICK_FEW: "t.pick(t.pay({0}), {1})",
    Operator.REVERSE: "t.pay({0})[::-1]",
    Operator.UNIQUE: "list(dict.fromkeys(t.pay({0})))",
    Operator.COPY: "list(t.pay({0}))",
    Operator.STARTING_WITH: "starting_with(t.pay({0}), {1})",
    Operator.VALUE_NAMED: "{0}.fields[{1}]",
    Operator.NEW_TALLY: "Tally()",
    Operator.TALLY_AT: "{0}[{1}]",
    Operator.TALLY_WITH: "t.pay({0}).having({1}, bounded({2}))",
    Operator.TEXT: "joined([{all}])",
    Operator.JOIN: "joined(t.pay({0}), {1})",
    Operator.LOWER: "{0}.lower()",
    Operator.LETTERS: "list(t.pay({0}))",
    Operator.ORDER_KEY: "order_key({0})",
    Operator.LIKENESS_KEY: "likeness_key({0})",
    Operator.SHARED_FILTER: "shared_filter(t, {all})",
    Operator.AROUND: "t.around({0})",
    Operator.CARDS_IN_PARTS: "[x for z in t.pay({0}).values() for x in t.pay(z)]",
    Operator.PART: "part_for({0}, {1})",
    Operator.PARTS: "list(t.pay({0}).values())",
    Operator.TOPS: "[z[-1] for z in t.pay({0}).values() if z]",
    Operator.ON_TEAM: "[x for x in t.everyone if team_of(t, x) == {0}]",
    Operator.BOX: "t.box",
    Operator.COPY_OF: "t.box.copy_of({0})",
    Operator.NEW_CARD: "Piece(t.program.face_of[{0}.id], t.box)",
    Operator.HAPPENED: (
        "[x for x in t.pay(t.happened) if x.name == {0} and ({1} or x.turn == t.turns)]"
    ),
    # It is known before play.
    Operator.SOME_CARD_DOES: "False",
}
# Here {it} is the variable, {each} is what is worked out for it, and {values} lists all those.
OVER_ITEMS = {
    ItemOperator.WHERE: "[{it} for {it} in {items} if {each}]",
    ItemOperator.MAP: "[{each} for {it} in {items}]",
    ItemOperator.GATHER: "[x for {it} in {items} for x in t.pay({each})]",
    ItemOperator.COUNT: "len([{it} for {it} in {items} if {each}])",
    ItemOperator.ANY: "any({values})",
    ItemOperator.ALL: "all({values})",
    ItemOperator.SUM: "sum({values})",
    ItemOperator.MAX: "max({values}, default=0)",
    ItemOperator.MIN: "min({values}, default=0)",
    ItemOperator.LAST_WORD: "max({values}, key=order_key, default=0)",
    ItemOperator.FIRST_WORD: "min({values}, key=order_key, default=0)",
    ItemOperator.LONGEST_RUN: "longest_run({values})",
    ItemOperator.HIGHEST: "max({items}, key=lambda {it}: {each}, default=None)",
    ItemOperator.LOWEST: "min({items}, key=lambda {it}: {each}, default=None)",
    ItemOperator.SORT: "sorted({items}, key=lambda {it}: {each}, reverse=bool({is_reversed}))",
    ItemOperator.UNIQUE: "[x[0] for x in groups({items}, lambda {it}: {each})]",
    ItemOperator.GROUPS: "groups({items}, lambda {it}: {each})",
}
# Here {0} is the subject.
BUILT_INS = {
    ("game", "players"): "t.players",
    ("game", "everyone"): "t.everyone",
    ("game", "others"): "t.around({0}.left)[: len(t.players) - (not {0}.out)]",
    ("game", "rivals"): "rivals(t, {0})",
    ("game", "rival"): "(first(rivals(t, {0})) or {0})",
    ("game", "active"): "t.active",
    ("game", "next_player"): "t.next_player",
    ("game", "round"): "t.round",
    ("game", "turns"): "t.turns",
    ("player", "seat"): "{0}.seat",
    ("player", "left"): "{0}.left",
    ("player", "right"): "{0}.right",
    ("player", "out"): "{0}.out",
    ("player", "turns"): "{0}.turns",
    ("player", "cards"): "[x for z in {0}.zones for x in t.pay(z)]",
    ("card", "owner"): "{0}.owner",
    ("card", "zone"): "{0}.zone",
    ("card", "position"): "(t.pay({0}.zone).index({0}) + 1)",
    ("card", "neighbors"): "neighbors({0})",
    ("card", "left"): "beside({0}, -1)",
    ("card", "right"): "beside({0}, 1)",
    ("card", "copies_left"): "copies_left({0})",
    ("card", "usable_abilities"): "usable(t, {0})",
    ("card", "is_waiting"): "is_waiting(t, {0})",
    ("zone", "owner"): "{0}.owner",
    ("zone", "empty_piles"): "empty_piles({0})",
}
_TESTING = (ItemOperator.WHERE, ItemOperator.COUNT, ItemOperator.ANY, ItemOperator.ALL)
_LOGIC = (Operator.AND, Operator.OR, Operator.NOT)
_RELATIONS = {
    Relation.EQUAL: "==",
    Relation.UNEQUAL: "!=",
    Relation.LESS: "<",
    Relation.AT_MOST: "<=",
    Relation.MORE: ">",
    Relation.AT_LEAST: ">=",
    Relation.IN: "in",
    Relation.NOT_IN: "not in",
}


def code_of(expr: Expr, out: PythonSource) -> str:
    """It needs no brackets around it. Python itself drops what a constant test rules out."""
    known = out.facts.foresight.constant(expr)
    return out.constant(known.value) if known else _code.dispatch(type(expr))(expr, out)


def test_of(expr: Expr, out: PythonSource) -> str:
    """For a value of which it matters only whether it holds."""
    holds = out.facts.foresight.truth(expr)
    if holds is None and isinstance(expr, Operation) and expr.operator in _LOGIC:
        return OPERATIONS[expr.operator].format(*(test_of(own, out) for own in expr.operands))
    return code_of(expr, out) if holds is None else str(holds)


def held(expr: Expr, out: PythonSource) -> str:
    """It is worked out now, and what is given can be read any number of times."""
    code = code_of(expr, out)
    is_at_hand = isinstance(expr, Variable) or out.facts.foresight.constant(expr)
    return code if is_at_hand else out.kept(code)


def paid_for(items: str, each: int, out: PythonSource) -> str:
    """A variable that holds a list. It is paid for as by `Table.pay`, but without a call."""
    name = out.kept(items)
    out.add(f"t.fuel -= len({name}) * {each:d} + 1", f"if t.fuel < 0: t.run_dry(len({name}))")
    return name


def loop_of(taking: Taking, out: PythonSource, is_first: bool) -> str:
    """The clauses of a comprehension, which must come next. This binds the variable."""
    items, cost = code_of(taking.items, out), out.costs.of_value(taking.condition)
    items = paid_for(items, cost, out) if is_first else f"t.pay({items}, {cost})"
    loop = f"for {out.bind(taking.variable)} in {items}"
    return f"{loop} if {test_of(taking.condition, out)}" if taking.condition else loop


def expected(code: str, kind: ValueKind) -> str:
    return f"expect({code}, {kind.name!r})"


def modifier_key(adjustment: Adjustment) -> tuple[str, str, str]:
    """What a modifier is filed under on a card's face."""
    whose = "this" if adjustment.is_its_own else adjustment.holder
    return whose, adjustment.name, "by" if adjustment.is_added else "to"


def event_attribute(name: str, out: PythonSource) -> str:
    return name if name in ("card", "player") else out.identifier(name)


def holder_of(value: Named, subject: str) -> str:
    return "t" if value.holder == "game" else subject


def unmodified(value: Named, subject: str, out: PythonSource) -> str:
    holder = holder_of(value, subject)
    if isinstance(value, Parameter):
        return out.constant(value.value)
    if isinstance(value, BuiltIn):
        return BUILT_INS[value.holder, value.name].format(subject)
    if isinstance(value, Defined) and not _is_derived(value, out):
        me = code_of(value.me, out) if value.me else subject
        return f"{out.function(value.definition)}(t, {me}, {holder})"
    is_changed = isinstance(value, FieldOf) and value.name in out.facts.changed_fields
    if is_changed or isinstance(value, ZoneOf | CounterOf):
        return f"{holder}.{out.identifier(value.name)}"
    return f"{holder}.face.{out.identifier(value.name)}"


def _is_derived(value: Defined, out: PythonSource) -> bool:
    return value.holder == "card" and value.name in out.facts.derived_fields


@singledispatch
def _code(expr: Expr, out: PythonSource) -> str:
    raise NotImplementedError(type(expr).__name__)


@_code.register
def _variable(expr: Variable, out: PythonSource) -> str:
    return out.variable(expr)


@_code.register
def _named(expr: Named, out: PythonSource) -> str:
    subject = code_of(expr.subject, out)
    if isinstance(expr.subject, Variable | Constant) or not _reads_its_subject_twice(expr, out):
        return _modified(expr, subject, out)
    once = out.fresh()
    return f"(lambda {once}: {_modified(expr, once, out)})({subject})"


def _reads_its_subject_twice(value: Named, out: PythonSource) -> bool:
    if isinstance(value, BuiltIn) and (value.holder, value.name) == ("card", "position"):
        return True
    return out.facts.is_modified(value) or (isinstance(value, Defined) and not value.me)


def _modified(value: Named, subject: str, out: PythonSource) -> str:
    code = unmodified(value, subject, out)
    if not out.facts.is_modified(value):
        return code
    keys = {modifier_key(own) for own in out.facts.adjustments[value.holder, value.name]}
    # Those that add come first, and of each sort a card's own come last.
    in_order = out.constant(tuple(sorted(keys, key=lambda key: key[::-1])))
    return f"modified(t, {in_order}, {holder_of(value, subject)}, {code})"


@_code.register
def _called(expr: Called, out: PythonSource) -> str:
    values = ", ".join(code_of(each, out) for each in (expr.me, *expr.arguments))
    return f"{out.function(expr.definition)}(t, {values})"


@_code.register
def _event_value(expr: EventValue, out: PythonSource) -> str:
    return f"{code_of(expr.event, out)}.{event_attribute(expr.name, out)}"


@_code.register
def _effect_list(expr: EffectList, out: PythonSource) -> str:
    out.effect_lists.append((expr, calls := list[Call]()))
    return out.constant(calls)


@_code.register
def _term_value(expr: TermValue, out: PythonSource) -> str:
    return f"{out.constant(dict(expr.values))}[{code_of(expr.term, out)}]"


@_code.register
def _meaning(expr: TermMeaning, out: PythonSource) -> str:
    term, me, this = (code_of(part, out) for part in (expr.term, expr.me, expr.this))
    return f"{out.switch(expr.definitions)}[{term}](t, {me}, {this})"


@_code.register
def _operation(expr: Operation, out: PythonSource) -> str:
    operands = [code_of(operand, out) for operand in expr.operands]
    code = OPERATIONS[expr.operator].format(*operands, all=", ".join(operands))
    return code if expr.operator is Operator.COPY else _weighed(code, expr.kind)


@_code.register
def _over_items(expr: OverItems, out: PythonSource) -> str:
    items = f"t.pay({code_of(expr.items, out)}, {out.costs.of_value(expr.each)})"
    is_reversed = code_of(expr.is_reversed, out) if expr.is_reversed else None
    with out.scope():
        it = out.bind(expr.variable)
        each = (test_of if expr.operator in _TESTING else code_of)(expr.each, out)
    values = items if expr.each == expr.variable else f"[{each} for {it} in {items}]"
    code = OVER_ITEMS[expr.operator].format(
        items=items, it=it, each=each, values=values, is_reversed=is_reversed
    )
    return _weighed(code, expr.kind)


def _may_be_a_list(kind: ValueKind) -> bool:
    return kind == ANYTHING or kind.name == "list"


def _weighed(code: str, kind: ValueKind) -> str:
    """A list that may hold lists is weighed as it is made."""
    return f"t.weigh({code})" if kind.item and _may_be_a_list(kind.item) else code


@_code.register
def _compare(expr: Compare, out: PythonSource) -> str:
    first, *others = expr.operands
    code = code_of(first, out)
    if sum(_may_be_a_list(operand.kind) for operand in expr.operands) > 1:
        # Two lists are compared item by item.
        code = f"t.weigh({code})"
    for relation, operand in zip(expr.relations, others, strict=True):
        right = code_of(operand, out)
        is_searched = relation.is_membership and operand.kind.item
        code += f" {_RELATIONS[relation]} " + (f"t.pay({right})" if is_searched else right)
    return f"({code})"


@_code.register
def _conditional(expr: Conditional, out: PythonSource) -> str:
    then, otherwise = code_of(expr.then, out), code_of(expr.otherwise, out)
    return f"({then} if {test_of(expr.test, out)} else {otherwise})"


@_code.register
def _let_in(expr: LetIn, out: PythonSource) -> str:
    value = code_of(expr.value, out)
    with out.scope():
        return f"(lambda {out.bind(expr.variable)}: {code_of(expr.result, out)})({value})"


@_code.register
def _expect(expr: Expect, out: PythonSource) -> str:
    return expected(code_of(expr.value, out), expr.kind)


@_code.register
def _several(expr: Several, out: PythonSource) -> str:
    assert expr.kind.item
    return f"several({code_of(expr.value, out)}, {expr.kind.item.name!r})"
