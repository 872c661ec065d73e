"""Taking a value as one of the kind that is needed. To do so twice changes nothing more."""

from typing import Any

from cardgen.base.findings import Problem, Span
from cardgen.model.vocabulary import Effects
from cardgen.play.language.tree.expressions import (
    Conditional,
    Constant,
    Expect,
    Operation,
    Several,
    StrangeWord,
)
from cardgen.play.language.tree.kinds import (
    ANYTHING,
    CARD,
    EFFECTS,
    NOTHING,
    NUMBER,
    TEXT,
    ValueKind,
    common,
    list_of,
)
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.operators import Operator
from cardgen.text.english import SHORTEST_LABEL


def kind_of(value: object) -> ValueKind:
    if isinstance(value, Effects):
        return EFFECTS
    if isinstance(value, tuple):
        return list_of(common(map(kind_of, value)))
    if value is None:
        return NOTHING
    return NUMBER if isinstance(value, int | float) else TEXT


def constant(value: Any) -> Constant:
    return Constant(kind_of(value), value)


def mismatch(found: ValueKind, wanted: str, otherwise: str | None = None) -> Problem:
    hint = found.note or otherwise
    if found.note and found.item and wanted == "a zone":
        hint = found.note
    elif found.item and wanted == "a number":
        hint = 'add "| count" for how many there are, or "| sum" for their total'
    elif found.item and "list" not in wanted:
        hint = 'take one of them with "| first" or "| top", or go through them with "for"'
    return Problem("wrong-type", f"expected {wanted}, found {found}", hint)


def as_kind(value: Expr, kind: ValueKind) -> Expr:
    """For a number, a card, a player or a zone."""
    if value.kind == ANYTHING:
        return Expect(kind, value)
    if value.kind.name != kind.name and (kind, value.kind) != (CARD, NOTHING):
        raise mismatch(value.kind, str(kind))
    return value


def as_number(value: Expr) -> Expr:
    return as_kind(value, NUMBER)


def as_whole(value: Expr) -> Expr:
    if isinstance(value, Operation) and value.operator is Operator.WHOLE:
        return value
    return Operation(NUMBER, Operator.WHOLE, (as_number(value),))


def as_list(value: Expr) -> Expr:
    if value.kind == ANYTHING:
        return Expect(list_of(ANYTHING), value)
    if not value.kind.item:
        raise mismatch(value.kind, "a list")
    return value


def item_kind(items: Expr) -> ValueKind:
    """A list that starts empty may come to hold anything."""
    item = as_list(items).kind.item
    return item if item and item != NOTHING else ANYTHING


def as_several(value: Expr, kind: ValueKind) -> Expr:
    """A list of cards or of players, from one or more."""
    if value.kind.item == kind:
        return value
    if (value.kind.item or value.kind) not in (kind, ANYTHING, NOTHING):
        raise mismatch(value.kind, f"{kind} or a list of them")
    return Several(list_of(kind), value)


def spelt_as(value: Expr, kind: ValueKind) -> Expr:
    """Its texts take the spelling that values of this kind have, where only capitals differ."""
    if not kind.ignores_capitals:
        return value
    if isinstance(value, Conditional):
        then, otherwise = spelt_as(value.then, kind), spelt_as(value.otherwise, kind)
        return Conditional(value.kind, value.test, then, otherwise)
    if isinstance(value, Operation) and value.operator is Operator.LIST:
        items = tuple(spelt_as(item, kind) for item in value.operands)
        return Operation(value.kind, Operator.LIST, items)
    word = _word_in(value)
    if len(word) < SHORTEST_LABEL or word in kind.words:
        return value
    alike = (own for own in kind.words if own.casefold() == word.casefold())
    return constant(next(alike, word))


def held_against(value: Expr, kind: ValueKind, span: Span) -> Expr:
    """It is `spelt_as` that kind. Only the whole tree can say if a strange word is wrong."""
    value = spelt_as(value, kind)
    word = _word_in(value)
    if word and kind.words and word not in kind.words:
        return StrangeWord(TEXT, word, kind, span)
    return value


def _word_in(value: Expr) -> str:
    return value.value if type(value) is Constant and isinstance(value.value, str) else ""
