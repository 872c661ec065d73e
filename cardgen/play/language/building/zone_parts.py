"""A zone that has a part for each value of a field, as `discards` may for each suit.

Alone, its name gives all of its cards. The parts are reached through that expression.
"""

from cardgen.base.findings import Problem
from cardgen.play.language.building.conversions import mismatch
from cardgen.play.language.building.names import CARDS
from cardgen.play.language.tree.expressions import Operation, ZoneOf
from cardgen.play.language.tree.kinds import ZONE, ValueKind, list_of
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.operators import Operator

_VIEWS = {"tops": (CARDS, Operator.TOPS), "zones": (list_of(ZONE), Operator.PARTS)}


def all_cards(holder: str, name: str, subject: Expr, field: str) -> Expr:
    parts = ZoneOf(ValueKind("zone for each value", column=field), holder, name, subject)
    note = f'it has a zone for each {field}: name one, as in "{name}[card.{field}]"'
    return Operation(ValueKind("list", CARDS.item, note=note), Operator.CARDS_IN_PARTS, (parts,))


def parts_of(value: Expr) -> Expr | None:
    is_parted = isinstance(value, Operation) and value.operator is Operator.CARDS_IN_PARTS
    return value.operands[0] if is_parted and isinstance(value, Operation) else None


def part(parts: Expr, value: Expr) -> Expr:
    if value.kind.name not in ("text", "number", "value"):
        raise mismatch(value.kind, f"a {parts.kind.column}")
    return Operation(ZONE, Operator.PART, (parts, value))


def view(parts: Expr, name: str) -> Expr | None:
    """What follows a dot, if it is about the parts and not about each card."""
    if name in ("top", "bottom", "first", "last"):
        hint = f'write ".tops", or name one zone, as in "[card.{parts.kind.column}].{name}"'
        raise Problem("wrong-type", f"there is a zone for each {parts.kind.column}", hint)
    return Operation(*_VIEWS[name], (parts,)) if name in _VIEWS else None
