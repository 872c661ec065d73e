"""What a game declares: terms, effects, dice tables and icons."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from cardgen.base.findings import Span
from cardgen.expressions import Expression
from cardgen.source import nodes
from cardgen.source.nodes import Node, locate
from cardgen.source.records import Field


class Shared:
    """Never changed once made, so a copy of a game in progress may share it."""

    __slots__ = ()

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Term(str, Shared):
    """One of a declared set of values. It equals its id, and carries a label and other fields."""

    exposed: Mapping[str, Any]
    span: Span

    @property
    def label(self) -> str:
        return str(self.exposed["label"])


@dataclass(frozen=True, slots=True)
class EffectKind:
    name: str
    fields: Mapping[str, Field]
    phrase: Expression
    icons: Expression | None
    # Whether more of it is better, worse or neither for whoever plays it: 1, -1 or 0.
    worth: int
    source: nodes.Mapping = field(repr=False)

    @property
    def is_a_keyword(self) -> bool:
        return "keyword" in self.source.values

    @property
    def is_an_action(self) -> bool:
        """Whether it happens once, when it is resolved. The others last, or wait for an event."""
        return self.source.values.keys().isdisjoint(("when", "modifies", "keyword"))


@dataclass(frozen=True, slots=True, eq=False)
class Effect(Shared):
    """One thing that a card does, with the card text and icons written from it."""

    kind: str
    fields: Mapping[str, Any]
    text: str
    icons: tuple[str, ...]
    source: Node = field(repr=False)

    @property
    def span(self) -> Span:
        return self.source.span

    @property
    def nested(self) -> list["Effect"]:
        lists = (value for value in self.fields.values() if isinstance(value, Effects))
        return [effect for effects in lists for effect in effects.walk()]

    def span_of(self, name: str) -> Span:
        return locate(self.source, self.kind, name)

    @property
    def exposed(self) -> Mapping[str, Any]:
        return {**self.fields, "kind": self.kind, "text": self.text, "icons": self.icons}

    def __str__(self) -> str:
        return self.text


class Effects(tuple[Effect, ...]):
    """A list of effects, which prints as their card text."""

    __slots__ = ()

    def walk(self) -> Iterator[Effect]:
        """These effects and all that are nested in them."""
        for effect in self:
            yield effect
            yield from effect.nested

    @property
    def exposed(self) -> Mapping[str, Any]:
        return {"text": str(self), "icons": tuple(i for effect in self for i in effect.icons)}

    def __str__(self) -> str:
        return " ".join(effect.text for effect in self if effect.text)


@dataclass(frozen=True, slots=True, eq=False)
class Row(Shared):
    """The result of rolling from `low` to `high` on a dice table."""

    low: int
    high: int
    result: str
    effects: Effects
    source: Node = field(repr=False)

    @property
    def exposed(self) -> Mapping[str, Any]:
        roll = str(self.low) if self.low == self.high else f"{self.low}–{self.high}"
        values = {name: getattr(self, name) for name in ("low", "high", "result", "effects")}
        return {"roll": roll, **values}


@dataclass(frozen=True, slots=True, eq=False)
class Table(Shared):
    id: str
    title: str
    die: int
    about: str | None
    rows: tuple[Row, ...]
    source: Node = field(repr=False)

    @property
    def exposed(self) -> Mapping[str, Any]:
        return {name: getattr(self, name) for name in ("id", "title", "die", "about", "rows")}


@dataclass(frozen=True, slots=True)
class IconAlias:
    """A game's own name for a picture, perhaps in a colour and on a disc.

    With no picture it shows its `label`, or else its name.
    """

    picture: str | None
    label: str | None
    color: str | None
    disc: str | None
    span: Span
