"""The parts of the tree that stand by themselves, and the whole of a game's rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cardgen.base.findings import Span
from cardgen.play.language.tree.expressions import Variable
from cardgen.play.language.tree.nodes import Definition, Expr, Reference, TreeNode
from cardgen.play.language.tree.steps import ActionOffer, Declining, StepList


class NamedExpr(Definition):
    """An expression that is worked out for `me`, and perhaps about a card or a player."""

    value: Expr


class Function(Definition):
    """An expression that is worked out for `me`, who is also its `player`, from some values."""

    parameters: tuple[Variable, ...]
    value: Expr


class Phase(Definition):
    """Its `parameters` are the values that it is given, other than `this`."""

    parameters: tuple[Variable, ...]
    steps: StepList


class Proviso(TreeNode):
    """The condition of an effect or a trigger."""

    span: Span = field(compare=False)
    test: Expr


class RuleTrigger(Definition):
    """Steps that wait for an event, and belong to no card."""

    event: str
    proviso: Proviso | None
    steps: StepList


class CardEffect(Definition):
    """Something that a card can have. Each card gives its own values for the `parameters`."""

    parameters: tuple[Variable, ...]
    proviso: Proviso | None


class ActingEffect(CardEffect):
    """It happens once, when its card is resolved, unless it is like a keyword and is only read."""

    steps: StepList
    is_resolved: bool = True


class Asking(TreeNode):
    """If the test holds, the card's owner decides whether to use it."""

    test: Expr
    using: ActionOffer
    declining: Declining


class Trigger(CardEffect):
    """It works in these `zones`. Unless it `is_a_reaction`, it hears its card's events anywhere.

    One that `is_deaf_to_itself` is not set off by what it does.
    """

    event: str
    zones: frozenset[str]
    is_a_reaction: bool
    asking: Asking | None
    steps: StepList
    is_deaf_to_itself: bool = False


class Delayed(CardEffect):
    """A trigger that a `Linger` starts. If it `is_last`, it ends all that were started with it."""

    event: str
    is_last: bool
    steps: StepList


class Activated(CardEffect):
    """An ability that its card's owner may use while the proviso holds."""

    is_once_a_turn: bool
    steps: StepList


class Adjustment(TreeNode):
    """What a modifier adds to a value, or puts in its place. It may be only its own card's."""

    holder: str
    name: str
    is_its_own: bool
    is_added: bool
    value: Expr
    least: float | None = None


class Modifier(CardEffect):
    """It changes values whenever they are read."""

    adjustments: tuple[Adjustment, ...]


class Preference(Definition):
    """How much a strategy wants a move of the action with this number, if it does.

    The move's first choice must be the `card` of that name, if there is one.
    """

    action: int
    chosen: tuple[Variable, ...]
    card: str | None
    condition: Expr | None
    worth: Expr


@dataclass(frozen=True)
class RuleTree:
    """A game's rules. Only what can be reached from the `roots` is a part of them."""

    definitions: Mapping[Reference, Definition]
    roots: tuple[Reference, ...]
    # The effects that some card has.
    on_cards: tuple[Reference, ...]
    # By the start of each counter: whether it starts afresh with each "turn" or "round".
    resets: Mapping[Reference, str | None]
    # The starts of the counters that are left out of a game in which nothing can change them.
    optional: frozenset[Reference] = frozenset()
    # For each wish of each, a preference for every action that it may mean.
    strategies: Mapping[str, tuple[tuple[Preference, ...], ...]] = field(default_factory=dict)

    def roots_in(self, section: str) -> list[Reference]:
        return [root for root in self.roots if root.section == section]


# What the course of a game calls on. A game that has no way to blank a card leaves out `IS_BLANK`.
SETUP = Reference("phase", "(setup)")
ROUND = Reference("phase", "(round)")
TURN = Reference("phase", "(turn)")
IS_BLANK = Reference("blank")
# The events that every game announces.
EVENTS = ("round_starts", "turn_starts", "turn_ends", "round_ends", "game_ends")
# What a `Delayed` waits for if it is to happen when it runs out. No event can have this name.
EXPIRY = "(expiry)"
