"""Steps in which a player decides."""

from collections.abc import Sequence

from cardgen.base.findings import Problem
from cardgen.play.language.building.conversions import as_kind, as_several, as_whole, constant
from cardgen.play.language.building.scope import Scope
from cardgen.play.language.tree.expressions import Variable
from cardgen.play.language.tree.kinds import PLAYER, list_of
from cardgen.play.language.tree.nodes import Expr, Step
from cardgen.play.language.tree.steps import (
    ActionOffer,
    ChooseAgain,
    ChooseAtOnce,
    ChooseOne,
    ChooseSeveral,
    Declining,
    StepList,
)


def after_choosing(scope: Scope, offer: ActionOffer) -> Scope:
    """That of the offer's steps."""
    return scope.having({taking.variable.name: taking.variable for taking in offer.takings})


def choose_one(
    scope: Scope,
    offers: Sequence[tuple[ActionOffer, StepList]],
    *,
    chooser: Expr | None = None,
    may_pass: Expr | None = None,
    takes_each: Expr | None = None,
    must_move: bool = False,
    otherwise: StepList = (),
) -> ChooseOne:
    return ChooseOne(
        span=scope.span,
        offers=tuple(offer for offer, _ in offers),
        declining=Declining("pass"),
        may_pass=may_pass or constant(False),
        chooser=as_kind(chooser or scope.me, PLAYER),
        takes_each=takes_each,
        must_move=must_move,
        outcomes=tuple(steps for _, steps in offers),
        otherwise=otherwise,
    )


def several_of(scope: Scope, offer: ActionOffer) -> tuple[Variable, Scope]:
    """The list of what is chosen, with the scope that knows it."""
    if len(offer.takings) != 1:
        raise Problem("wrong-type", "several can be chosen from only one list")
    one = offer.takings[0].variable
    return scope.bind(one.name, list_of(one.kind))


def choose_several(
    scope: Scope,
    offer: ActionOffer,
    most: Expr,
    steps: StepList,
    *,
    chooser: Expr | None = None,
    may_stop: bool = False,
    otherwise: StepList | None = None,
) -> ChooseSeveral:
    """The steps are built in the scope of `several_of`."""
    return ChooseSeveral(
        span=scope.span,
        offer=offer,
        declining=Declining("pass"),
        chooser=as_kind(chooser or scope.me, PLAYER),
        most=as_whole(most),
        may_stop=may_stop,
        chosen=several_of(scope, offer)[0],
        steps=steps,
        otherwise=otherwise,
    )


def any_number_of(
    scope: Scope,
    offers: Sequence[tuple[ActionOffer, StepList]],
    *,
    chooser: Expr | None = None,
    at_most: Expr | None = None,
    until: Expr | None = None,
) -> Step:
    choice = choose_one(scope, offers, chooser=chooser, may_pass=constant(True))
    return ChooseAgain(scope.span, as_whole(at_most) if at_most else None, until, scope.me, choice)


def at_once(
    scope: Scope,
    players: Expr,
    player: Variable,
    condition: Expr | None,
    choice: ChooseOne | ChooseSeveral,
) -> Step:
    """The condition and the choice are built in the scope of `another_player`."""
    return ChooseAtOnce(scope.span, as_several(players, PLAYER), player, condition, choice)
