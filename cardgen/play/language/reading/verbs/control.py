"""Conditions, loops, turns and endings."""

from cardgen.play.language.building import control
from cardgen.play.language.mistakes import at
from cardgen.play.language.reading.expressions import read_taking
from cardgen.play.language.reading.steps import WrittenStep, verb
from cardgen.play.language.tree.expressions import Settled
from cardgen.play.language.tree.kinds import NUMBER, PLAYER
from cardgen.play.language.tree.nodes import Expr, Step
from cardgen.play.language.tree.steps import EndOf, ForEach, If, InOrder, While

_DO = {"do!": "The steps."}
_FIRST = {"first": "The player who starts. By default `me`."}


@verb("if", {"then!": "Steps for when it holds.", "else": "Steps for when it does not hold."})
def if_then(step: WrittenStep) -> Step:
    """Does steps if a condition holds. Any other step may have an `if` of its own.

    - if: gold >= 5
      then: [{change: fame, by: 1}]
      else: [draw: 1]
    - {draw: 1, if: not hand}
    """
    test = step.value("if")
    if isinstance(test, Settled):
        return InOrder(step.span, step.steps("then" if test.value else "else"))
    return If(step.span, test, step.steps("then"), step.steps("else"))


@verb("for", _DO)
def for_each(step: WrittenStep) -> Step:
    """Does steps for each item of a list. The list is made first, so the steps cannot change it.

    - for: card in board if card.wounds >= card.health
      do: [{move: card, to: discard}]
    """
    taking, inner = read_taking(step["for"], step.scope)
    return ForEach(step.span, taking, step.steps("do", inner))


@verb("repeat", _DO | {"until": "A condition that stops it early."})
def repeat(step: WrittenStep) -> Step:
    """Does steps this many times.

    - {repeat: 3, do: [draw: 1], until: hand | count >= 5}
    """
    times = step.one("repeat", NUMBER)
    return control.repeat(step.scope, times, step.optional("until"), step.steps("do"))


@verb("while", _DO)
def while_it_holds(step: WrittenStep) -> Step:
    """Does steps again and again, for as long as a condition holds.

    - while: hand | count > 5
      do: [{move: hand | random, to: discard}]
    """
    return While(step.span, step.value("while"), step.steps("do"))


def _as_each(step: WrittenStep, players: Expr, key: str) -> Step:
    player, inner = control.another_player(step.scope)
    return control.as_each(step.scope, players, player, step.steps(key, inner))


@verb("as", _DO)
def as_another(step: WrittenStep) -> Step:
    """Does steps with another player as `me`, or with each of several in turn.

    - {as: rivals, do: [draw: 1]}
    """
    return _as_each(step, step.several("as", PLAYER), "do")


@verb("each_player", _FIRST)
def each_player(step: WrittenStep) -> Step:
    """Does these steps with each player in turn as `me`, clockwise.

    - each_player: [draw: 1]
      first: players | lowest(it.fame)
    """
    return _as_each(step, control.around(step.one("first", PLAYER, "me")), "each_player")


@verb("turns")
def turns(step: WrittenStep) -> Step:
    """A player takes a turn, or each of several does. It belongs in a `round`.

    round:
      - turns: players | sort(it.fame)
    """
    return control.take_turns(step.scope, step.several("turns", PLAYER))


@verb("turns_until", _FIRST)
def turns_until(step: WrittenStep) -> Step:
    """Players take turns until a condition holds. It is tried before each turn.

    round:
      - turns_until: players | all(it.turns >= round * 2)
        first: players | lowest(it.fame)
    """
    first = step.one("first", PLAYER, "me")
    return control.turns_until(step.scope, first, step.value("turns_until"))


@verb("secretly", {"among": "The players who are told. By default `me`."})
def secretly(step: WrittenStep) -> Step:
    """Does these steps so that the other players are told nothing of them, not even who decides.
    They still see what changes on the table.

    - secretly: [one_of: [build, work]]
      among: [me, me.left]
    """
    return control.secretly(step.scope, step.several("among", PLAYER, "me"), step.steps("secretly"))


@verb("stop")
def stop(step: WrittenStep) -> Step:
    """Skips the rest of the phase, effect, turn or round in which it is written.

    - {stop: true, if: gold == 0}
    """
    step.refuse_a_value("stop")
    return EndOf(step.span, "steps")


@verb("end_turn")
def end_turn(step: WrittenStep) -> Step:
    """Ends the turn at once.

    - {end_turn: true, if: not hand}
    """
    step.refuse_a_value("end_turn")
    return EndOf(step.span, "turn")


@verb("end_round")
def end_round(step: WrittenStep) -> Step:
    """Ends the round at once.

    - {end_round: true, if: not market}
    """
    step.refuse_a_value("end_round")
    return EndOf(step.span, "round")


@verb("end_game")
def end_game(step: WrittenStep) -> Step:
    """Ends the game at once, and the scores say who wins. After `end_game: unfinished`, nobody
    wins.

    - {end_game: unfinished, if: turns > 500}
    - end_game
    """
    if getattr(step["end_game"], "text", "") == "unfinished":
        return EndOf(step.span, "unfinished")
    step.refuse_a_value("end_game")
    return EndOf(step.span, "game")


@verb("win")
def win(step: WrittenStep) -> Step:
    """Ends the game, with this player, these players or this team as its winners. If that is
    nobody, the game goes on.

    - win: players | where(it.fame >= goal)
    """
    with at(step["win"].span):
        return control.win(step.scope, step.value("win", "me"))


@verb("lose")
def lose(step: WrittenStep) -> Step:
    """Puts a player out of the game, or several. The last player or team left wins. In a co-
    operative game, everyone loses.

    - lose: players | where(it.gold < 0)
    """
    return control.lose(step.scope, step.several("lose", PLAYER, "me"))


@verb("sit_out")
def sit_out(step: WrittenStep) -> Step:
    """Puts a player out until the round ends, or several. The game goes on.

    - {sit_out: me, if: not hand}
    """
    return control.sit_out(step.scope, step.several("sit_out", PLAYER, "me"))
