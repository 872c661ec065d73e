"""The parts of the tree that are done. A step that runs effects says who is `me` and `this`."""

from dataclasses import field
from typing import Any, Literal

from cardgen.play.language.tree.expressions import Variable
from cardgen.play.language.tree.nodes import Expr, Reference, Step, TreeNode

StepList = tuple[Step, ...]


class Binding(TreeNode):
    """A value for a variable."""

    variable: Variable
    value: Expr


class Argument(TreeNode):
    """A value that is passed by name."""

    name: str
    value: Expr


class Taking(TreeNode):
    """As in `card in hand if card.cost < 3`."""

    variable: Variable
    items: Expr
    condition: Expr | None


class MoveCards(Step):
    """They go beneath if `is_under` holds, or else just `after` that card if it lies there."""

    to: Expr
    cards: Expr
    is_under: Expr | None
    after: Expr | None = None


class Uncover(Step):
    """Refills a zone from below, if it has fewer cards than the `count`."""

    zone: Expr
    count: Expr


class BlankCards(Step):
    """They lose their keywords, their effects, and all changes to their fields."""

    cards: Expr


class DrawCards(Step):
    """The steps after it know the list of them as `drawn`."""

    source: Expr
    to: Expr
    count: Expr
    drawn: Variable | None


class DealCards(Step):
    """The zones are those of each `player`. With no `count`, all the cards are shared out."""

    count: Expr | None
    player: Variable
    source: Expr
    to: Expr


class ShuffleZone(Step):
    """Shuffles a zone."""

    zone: Expr


class ShowCards(Step):
    """Lets players see cards."""

    cards: Expr
    to: Expr


class Say(Step):
    """Tells players something."""

    text: Expr
    to: Expr


class Let(Step):
    """Its variables are known to the steps after it in the same list."""

    bindings: tuple[Binding, ...]


class Assign(Step):
    """The `target` is a variable, an event's value, or a `Named` whose subject is a variable."""

    value: Expr
    target: Expr
    is_added: bool
    least: Expr | None = None
    most: Expr | None = None


class InOrder(Step):
    """Several steps as one."""

    steps: StepList


class If(Step):
    """Some steps or others."""

    test: Expr
    then: StepList
    otherwise: StepList = ()


class ForEach(Step):
    """The list is made first."""

    taking: Taking
    steps: StepList


class Repeat(Step):
    """`until` is tried before each time."""

    times: Expr
    until: Expr | None
    steps: StepList


class While(Step):
    """Steps for as long as a test holds."""

    test: Expr
    steps: StepList


class AsEach(Step):
    """Steps for each of the players who is still in when their time comes."""

    players: Expr
    player: Variable
    steps: StepList


class TakeTurns(Step):
    """A turn for each of these players."""

    players: Expr


class TurnsUntil(Step):
    """Turns round the table, until a test holds."""

    first: Expr
    test: Expr


class Secretly(Step):
    """Steps of which only some players are told."""

    among: Expr
    steps: StepList


class EndOf(Step):
    """The `steps` are those of the definition in which it stands."""

    what: Literal["steps", "turn", "round", "game", "unfinished"]


class Win(Step):
    """With no players, the game goes on."""

    players: Expr


class Lose(Step):
    """These players are out."""

    players: Expr


class SitOut(Step):
    """These players are out until the round ends."""

    players: Expr


class DoPhase(Step):
    """The phase is given the `event` at hand, unless an argument has that name."""

    arguments: tuple[Argument, ...]
    me: Expr
    this: Expr
    event: Expr | None
    phase: Reference


class DoEffect(Step):
    """`defaults` has the name of each of the effect's fields, in their order, with a value."""

    arguments: tuple[Argument, ...]
    defaults: tuple[tuple[str, Expr], ...]
    me: Expr
    this: Expr
    effect: Reference


class ResolveCards(Step):
    """Plays each `card`: all of its acting effects, or else only these `effects`."""

    cards: Expr
    card: Variable
    effects: Expr | None
    me: Expr


class ResolveEffects(Step):
    """Does effects that are part of another."""

    effects: Expr
    me: Expr
    this: Expr


class UseAbility(Step):
    """Does one of a card's `usable_abilities`."""

    ability: Expr
    card: Expr
    me: Expr


Expiry = Literal["turn", "next_turn", "my_next_start", "my_next_end", "never"]


class Linger(Step):
    """Starts `effects` that go on by themselves. The `arguments` are for their parameters.

    They end with the `expiry`, or when their `host` leaves play. With no `me`, they work for
    whoever has the host. `undoes` names the field or the verb whose change they take back. They
    end when such a field is set.
    """

    effects: tuple[Reference, ...]
    arguments: tuple[Expr, ...]
    me: Expr | None
    this: Expr
    host: Expr | None
    expiry: Expiry
    card: Any = field(compare=False)
    text: str = ""
    undoes: str = ""


class RollOn(Step):
    """Does the steps that come `before`, and then the effects of a `row` of a dice table."""

    table: Expr
    plus: Expr
    row: Variable
    before: StepList
    me: Expr
    this: Expr


class Announce(Step):
    """The `event`'s kind has its name. Its player is `me`, unless a value has that name.

    If the steps that come `first` take its card out of play, triggers still see that as it was.
    """

    values: tuple[Argument, ...]
    me: Expr
    event: Variable
    steps: StepList
    first: StepList = ()


class Cancel(Step):
    """Stops an event."""

    event: Expr


class ActionOffer(TreeNode):
    """An action as one step offers it. Each gets a number, in the order in which they are walked.

    `says` is as in an `Action`. It `is_declared` under "actions", or else it is written in place.
    """

    name: str
    takings: tuple[Taking, ...] = ()
    condition: Expr | None = None
    says: tuple[str | int, ...] = ()
    is_blind: bool = False
    is_declared: bool = False


class Declining(ActionOffer):
    """The pass of a player who need not choose."""


class ChooseOne(Step):
    """The `chooser` makes one move, and the steps of its offer in `outcomes` are done.

    If `takes_each` holds, nobody is asked and all are made. With `must_move`, no move is an error.
    """

    offers: tuple[ActionOffer, ...]
    declining: Declining
    may_pass: Expr
    chooser: Expr
    takes_each: Expr | None
    must_move: bool
    outcomes: tuple[StepList, ...]
    otherwise: StepList


class ChooseSeveral(Step):
    """Up to `most` are chosen one by one, and the steps know the list of them as `chosen`.

    Without `otherwise`, the steps are done even for an empty list.
    """

    offer: ActionOffer
    declining: Declining
    chooser: Expr
    most: Expr
    may_stop: bool
    chosen: Variable
    steps: StepList
    otherwise: StepList | None


class ChooseAgain(Step):
    """The same choice, until nothing is chosen or `me` is out."""

    at_most: Expr | None
    until: Expr | None
    me: Expr
    choice: ChooseOne


class ChooseAtOnce(Step):
    """Each `player` who meets the condition chooses in secret. Then the steps of each are done."""

    players: Expr
    player: Variable
    condition: Expr | None
    choice: ChooseOne | ChooseSeveral


def variables_given(step: Step) -> list[Variable]:
    """Those that the steps after it know."""
    if isinstance(step, Let):
        return [binding.variable for binding in step.bindings]
    return [step.drawn] if isinstance(step, DrawCards) and step.drawn else []
