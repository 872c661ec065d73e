"""Steps for conditions, loops, turns and endings. Those not here need no check."""

from cardgen.base.findings import Problem
from cardgen.play.language.building.conversions import as_kind, as_several, as_whole
from cardgen.play.language.building.names import PLAYERS
from cardgen.play.language.building.scope import Scope
from cardgen.play.language.tree.expressions import Operation, Variable
from cardgen.play.language.tree.kinds import PLAYER
from cardgen.play.language.tree.nodes import Expr, Step
from cardgen.play.language.tree.operators import Operator
from cardgen.play.language.tree.steps import (
    AsEach,
    Lose,
    Repeat,
    Secretly,
    SitOut,
    StepList,
    TakeTurns,
    TurnsUntil,
    Win,
)


def repeat(scope: Scope, times: Expr, until: Expr | None, steps: StepList) -> Step:
    return Repeat(scope.span, as_whole(times), until, steps)


def another_player(scope: Scope) -> tuple[Variable, Scope]:
    """With the scope in which that player is `me`."""
    return scope.bind("me", PLAYER)


def as_each(scope: Scope, players: Expr, player: Variable, steps: StepList) -> Step:
    """The steps are built in the scope of `another_player`."""
    return AsEach(scope.span, as_several(players, PLAYER), player, steps)


def around(first: Expr) -> Expr:
    return Operation(PLAYERS, Operator.AROUND, (as_kind(first, PLAYER),))


def take_turns(scope: Scope, players: Expr) -> Step:
    _require_a_turn(scope)
    return TakeTurns(scope.span, as_several(players, PLAYER))


def turns_until(scope: Scope, first: Expr, test: Expr) -> Step:
    _require_a_turn(scope)
    return TurnsUntil(scope.span, as_kind(first, PLAYER), test)


def _require_a_turn(scope: Scope) -> None:
    if not scope.names.has_turns:
        raise Problem("missing-field", "the ruleset has no turn", 'add "turn:", with its steps')


def secretly(scope: Scope, among: Expr, steps: StepList) -> Step:
    return Secretly(scope.span, as_several(among, PLAYER), steps)


def win(scope: Scope, winners: Expr) -> Step:
    """They are one player, several, or the name of a team."""
    if winners.kind.name in ("text", "number") and scope.names.has_teams:
        return Win(scope.span, Operation(PLAYERS, Operator.ON_TEAM, (winners,)))
    return Win(scope.span, as_several(winners, PLAYER))


def lose(scope: Scope, losers: Expr) -> Step:
    return Lose(scope.span, as_several(losers, PLAYER))


def sit_out(scope: Scope, players: Expr) -> Step:
    return SitOut(scope.span, as_several(players, PLAYER))
