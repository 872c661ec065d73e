"""Conditions, loops, turns and endings."""

from cardgen.play.language.building import control
from cardgen.play.language.mistakes import at
from cardgen.play.language.reading.expressions import read_taking
from cardgen.play.language.reading.steps import WrittenStep, verb
from cardgen.play.language.tree.expressions import Settled
from cardgen.play.language.tree.kinds import NUMBER, PLAYER
from cardgen.play.language.tree.nodes import Expr, Step
from cardgen.play.language.tree.steps import EndOf, ForEach, If, InOrder, While

_DO = {"do!": "Steps"}
_FIRST = {"first": "The player who starts, who is otherwise `me`"}


@verb("if", {"then!": "Steps", "else": "Steps for when it does not hold"})
def if_then(step: WrittenStep) -> Step:
    """Does steps if a condition holds. Any other step may have an `if` of its own."""
    test = step.value("if")
    if isinstance(test, Settled):
        return InOrder(step.span, step.steps("then" if test.value else "else"))
    return If(step.span, test, step.steps("then"), step.steps("else"))


@verb("for", _DO)
def for_each(step: WrittenStep) -> Step:
    """Does steps for each item, as in `card in hand if card.cost > 2`. The list is made first."""
    taking, inner = read_taking(step["for"], step.scope)
    return ForEach(step.span, taking, step.steps("do", inner))


@verb("repeat", _DO | {"until": "A condition that stops it early"})
def repeat(step: WrittenStep) -> Step:
    """Does steps so many times."""
    times = step.one("repeat", NUMBER)
    return control.repeat(step.scope, times, step.optional("until"), step.steps("do"))


@verb("while", _DO)
def while_it_holds(step: WrittenStep) -> Step:
    """Does steps for as long as a condition holds."""
    return While(step.span, step.value("while"), step.steps("do"))


def _as_each(step: WrittenStep, players: Expr, key: str) -> Step:
    player, inner = control.another_player(step.scope)
    return control.as_each(step.scope, players, player, step.steps(key, inner))


@verb("as", _DO)
def as_another(step: WrittenStep) -> Step:
    """Does steps with another player as `me`, or with each of several."""
    return _as_each(step, step.several("as", PLAYER), "do")


@verb("each_player", _FIRST)
def each_player(step: WrittenStep) -> Step:
    """Does these steps as each player, clockwise."""
    return _as_each(step, control.around(step.one("first", PLAYER, "me")), "each_player")


@verb("turns")
def turns(step: WrittenStep) -> Step:
    """A player takes a turn, or each of several does."""
    return control.take_turns(step.scope, step.several("turns", PLAYER))


@verb("turns_until", _FIRST)
def turns_until(step: WrittenStep) -> Step:
    """Players take turns until a condition holds. It is tried before each."""
    first = step.one("first", PLAYER, "me")
    return control.turns_until(step.scope, first, step.value("turns_until"))


@verb("secretly", {"among": "Those who know, who are otherwise `me`"})
def secretly(step: WrittenStep) -> Step:
    """Does these steps so that the others are told nothing of them, not even who decides."""
    return control.secretly(step.scope, step.several("among", PLAYER, "me"), step.steps("secretly"))


@verb("stop")
def stop(step: WrittenStep) -> Step:
    """Skips the rest of the phase, effect, turn or round in which it is written."""
    step.refuse_a_value("stop")
    return EndOf(step.span, "steps")


@verb("end_turn")
def end_turn(step: WrittenStep) -> Step:
    """Ends the turn at once."""
    step.refuse_a_value("end_turn")
    return EndOf(step.span, "turn")


@verb("end_round")
def end_round(step: WrittenStep) -> Step:
    """Ends the round at once."""
    step.refuse_a_value("end_round")
    return EndOf(step.span, "round")


@verb("end_game")
def end_game(step: WrittenStep) -> Step:
    """Ends the game at once. The scores say who wins. After `end_game: unfinished`, nobody does."""
    if getattr(step["end_game"], "text", "") == "unfinished":
        return EndOf(step.span, "unfinished")
    step.refuse_a_value("end_game")
    return EndOf(step.span, "game")


@verb("win")
def win(step: WrittenStep) -> Step:
    """Ends the game, with this player, these or this team as its winners. With none, it goes on."""
    with at(step["win"].span):
        return control.win(step.scope, step.value("win", "me"))


@verb("lose")
def lose(step: WrittenStep) -> Step:
    """A player is out, or several are. The last player or team left wins. A co-operative game
    is lost."""
    return control.lose(step.scope, step.several("lose", PLAYER, "me"))


@verb("sit_out")
def sit_out(step: WrittenStep) -> Step:
    """A player is out until the round ends, or several are. The game goes on."""
    return control.sit_out(step.scope, step.several("sit_out", PLAYER, "me"))
