"""The kinds of value, which let most mistakes be found before play."""

from collections.abc import Iterable
from typing import NamedTuple

from cardgen.base.findings import Problem
from cardgen.model.vocabulary import Effects
from cardgen.source.records import Field


class Kind(NamedTuple):
    """A text may be known to be one of some `values`, or to be in a set of terms that is `named`.

    An event is `named` too.
    """

    name: str
    item: "Kind | None" = None
    values: tuple[str, ...] = ()
    named: str = ""

    def __str__(self) -> str:
        if self.name == "list" and self.item:
            return f"a list of {'values' if self.item == ANYTHING else self.item.name + 's'}"
        return {"nothing": "none", "effects": "effects"}.get(self.name, f"a {self.name}")


NUMBER, TEXT, CARD, PLAYER = Kind("number"), Kind("text"), Kind("card"), Kind("player")
EFFECTS, NOTHING, ANYTHING = Kind("effects"), Kind("nothing"), Kind("value")
ZONE = Kind("zone", CARD)


def list_of(item: Kind) -> Kind:
    return Kind("list", item)


class Value(NamedTuple):
    """Python that gives it. Effects know the `card` that they are on. `note` explains its kind."""

    code: str
    kind: Kind
    card: str = ""
    note: str = ""


# What is known before play. The branch that it rules out is not compiled.
ALWAYS, NEVER = Value("True", NUMBER), Value("False", NUMBER)


def common(kinds: Iterable[Kind]) -> Kind:
    different = list(dict.fromkeys(kind for kind in kinds if kind != NOTHING))
    if len(different) < 2:
        return different[0] if different else NOTHING
    if all(kind.item for kind in different):
        return list_of(common(kind.item for kind in different if kind.item))
    names = {kind.name for kind in different}
    return TEXT if names == {"text"} else ANYTHING


def kind_of(value: object) -> Kind:
    if isinstance(value, Effects):
        return EFFECTS
    if isinstance(value, tuple):
        return list_of(common(map(kind_of, value)))
    return NOTHING if value is None else NUMBER if isinstance(value, int | float) else TEXT


def kind_of_field(field: Field, is_a_term: bool) -> Kind:
    if field.type == "effect":
        return EFFECTS
    kind = Kind("text", None, tuple(map(str, field.choices)), field.type if is_a_term else "")
    kind = NUMBER if field.type in ("integer", "number", "boolean") else kind
    return list_of(kind) if field.many else kind


def mismatch(value: Value, wanted: str) -> Problem:
    hint = value.note or None
    if value.kind.item and wanted == "a number":
        hint = 'add "| count" for how many there are, or "| sum" for their total'
    elif value.kind.item and "list" not in wanted:
        hint = 'take one of them with "| first" or "| top", or go through them with "for"'
    return Problem("wrong-type", f"expected {wanted}, found {value.kind}", hint)


def code_of(value: Value, kind: Kind) -> str:
    """For a number, a card, a player or a zone."""
    if value.kind == ANYTHING:
        return f"expect({value.code}, {kind.name!r})"
    if value.kind.name != kind.name and (kind, value.kind) != (CARD, NOTHING):
        raise mismatch(value, str(kind))
    return value.code


def listed(value: Value) -> tuple[str, Kind]:
    """The code of a list, and the kind of its items."""
    if value.kind == ANYTHING:
        return f"expect({value.code}, 'list')", ANYTHING
    if not value.kind.item:
        raise mismatch(value, "a list")
    return value.code, ANYTHING if value.kind.item == NOTHING else value.kind.item


def one_or_more(value: Value, kind: Kind) -> str:
    """The code of a list."""
    if value.kind.item == kind:
        return value.code
    if (value.kind.item or value.kind) not in (kind, ANYTHING, NOTHING):
        raise mismatch(value, f"{kind} or a list of them")
    return f"several({value.code}, {kind.name!r})"
