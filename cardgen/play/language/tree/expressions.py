"""The parts of the tree that have a value."""

from dataclasses import field
from typing import Any

from cardgen.base.findings import Span
from cardgen.play.language.tree.kinds import CARD, NUMBER, PLAYER, ValueKind
from cardgen.play.language.tree.nodes import Expr, Reference
from cardgen.play.language.tree.operators import ItemOperator, Operator, Relation


class Constant(Expr):
    """A number, a text, none, or a tuple of such."""

    value: Any


class StrangeWord(Constant):
    """A text that is held against a value which, as far as its kind says, is never that."""

    against: ValueKind
    span: Span = field(compare=False)


class Settled(Constant):
    """A test that the kinds have settled. What it rules out need not be well typed."""


ALWAYS = Settled(NUMBER, True)
NEVER = Settled(NUMBER, False)


class Variable(Expr):
    """It is known by its `slot`, which counts the variables around it, so its name does not matter.

    One that holds a card's effects knows the `card` that they are on.
    """

    slot: int
    name: str = field(compare=False)
    card: Expr | None = field(default=None, compare=False)


# What a definition is called with has the first slots.
ME = Variable(PLAYER, 0, "me")
THIS = Variable(CARD, 1, "this")
SUBJECT_SLOT = 2
EVENT_SLOT = 3
FIRST_FREE_SLOT = 4


class Named(Expr):
    """A value of the game, a player, a card or a zone, which `holder` tells apart.

    `subject` is the one that has it. For a value of the game, it is the player who asks.
    """

    holder: str
    name: str
    subject: Expr


class ZoneOf(Named):
    """A zone of the game or of a player."""


class CounterOf(Named):
    """A counter, which has the kind of its `start`."""

    start: Reference


class FieldOf(Named):
    """What is printed on a card, or one of its keywords."""


class BuiltIn(Named):
    """One that all games have, such as `rivals`."""


class Defined(Named):
    """One that the rules `define`. A card's is worked out for `me`, and others for the subject."""

    me: Expr | None
    definition: Reference


class Called(Expr):
    """What the rules `define` with brackets, worked out for `me` with these values."""

    me: Expr
    arguments: tuple[Expr, ...]
    definition: Reference


class Parameter(Named):
    """One of the game's parameters."""

    value: Any


class EventValue(Expr):
    """One of those that an event was announced with."""

    event: Expr
    name: str


class EffectList(Expr):
    """Effects that were read from a card's text, as the value of another effect's field."""

    references: tuple[Reference, ...]
    card: Any = field(compare=False)
    effects: Any = field(compare=False)


class TermValue(Expr):
    """A field of a term. `values` has it for each term of the set."""

    term: Expr
    values: tuple[tuple[str, Any], ...]


class TermMeaning(Expr):
    """What a term `means`. There is a definition for each term of the set, under its name."""

    term: Expr
    me: Expr
    this: Expr
    definitions: tuple[Reference, ...]


class Operation(Expr):
    """A value that is worked out from others."""

    operator: Operator
    operands: tuple[Expr, ...]


class OverItems(Expr):
    """A value that is worked out from `each`, with the `variable` as every item in turn."""

    operator: ItemOperator
    items: Expr
    variable: Variable
    each: Expr
    is_reversed: Expr | None = None


class Compare(Expr):
    """A chain such as `1 < roll(6) < 4`, in which each operand is worked out once."""

    operands: tuple[Expr, ...]
    relations: tuple[Relation, ...]


class Conditional(Expr):
    """One value or another."""

    test: Expr
    then: Expr
    otherwise: Expr


class LetIn(Expr):
    """The `result`, with a variable that holds a value."""

    variable: Variable
    value: Expr
    result: Expr


class Expect(Expr):
    """A value whose kind is checked in play."""

    value: Expr


class Several(Expr):
    """A list, from one value, from none, or from a list whose items are checked in play."""

    value: Expr
