"""Conditions, loops, turns and endings."""

from cardgen.base.findings import Problem
from cardgen.play.language.compiling.code import Mistake
from cardgen.play.language.compiling.kinds import ALWAYS, NEVER, PLAYER, Value
from cardgen.play.language.compiling.step import Step, taking, verb

_DO = {"do!": "Steps"}
_FIRST = {"first": "The player who starts, who is otherwise `me`"}


@verb("if", {"then!": "Steps", "else": "Steps for when it does not hold"})
def if_then(step: Step) -> None:
    """Does steps if a condition holds. Any other step may have an `if` of its own."""
    if (test := step.value("if")) in (ALWAYS, NEVER):
        step.steps("then" if test == ALWAYS else "else")
        return
    with step.function.block(f"if {test.code}:"):
        step.steps("then")
    if step.has("else"):
        with step.function.block("else:"):
            step.steps("else")


@verb("for", _DO)
def for_each(step: Step) -> None:
    """Does steps for each item, as in `card in hand if card.cost > 2`. The list is made first."""
    each = taking(step["for"], step.scope)
    with step.function.block(f"for {each.variable} in t.pay([{each.variable} {each.loop}], COST):"):
        step.steps("do", each.scope)


@verb("repeat", _DO | {"until": "A condition that stops it early"})
def repeat(step: Step) -> None:
    """Does steps so many times."""
    with step.open_ended(f"for _ in range({step.whole('repeat')}):"):
        step.add("t.tick(COST)")
        if step.has("until"):
            step.add(f"if {step.value('until').code}: break")
        step.steps("do")


@verb("while", _DO)
def while_it_holds(step: Step) -> None:
    """Does steps for as long as a condition holds."""
    with step.open_ended(f"while t.tick(COST) or {step.value('while').code}:"):
        step.steps("do")


def _as_each(step: Step, players: str, key: str) -> None:
    player = step.scope.names.source.fresh()
    with step.function.block(f"for {player} in list(t.pay({players}, COST)):"):
        step.add(f"if {player}.out: continue")
        step.steps(key, step.scope.having({"me": Value(player, PLAYER)}))


@verb("as", _DO)
def as_another(step: Step) -> None:
    """Does steps with another player as `me`, or with each of several."""
    _as_each(step, step.several("as", PLAYER), "do")


@verb("each_player", _FIRST)
def each_player(step: Step) -> None:
    """Does these steps as each player, clockwise."""
    _as_each(step, f"t.around({step.code('first', PLAYER, 'me')})", "each_player")


def _needs_a_turn(step: Step) -> None:
    if not step.compiler.declaration.tree.given("turn"):
        problem = Problem("missing-field", "the rules have no turn", 'add "turn:", with its steps')
        raise Mistake(problem, step.node.span)


@verb("turns")
def turns(step: Step) -> None:
    """A player takes a turn, or each of several does."""
    _needs_a_turn(step)
    with step.function.block(f"for x in list(t.pay({step.several('turns', PLAYER)})):"):
        step.add("if not x.out: yield from turn(t, x)")


@verb("turns_until", _FIRST)
def turns_until(step: Step) -> None:
    """Players take turns until a condition holds. It is tried before each."""
    _needs_a_turn(step)
    first, is_done = step.code("first", PLAYER, "me"), step.value("turns_until").code
    step.add(f"yield from turns_until(t, {first}, lambda: {is_done})")


@verb("secretly", {"among": "Those who know, who are otherwise `me`"})
def secretly(step: Step) -> None:
    """Does these steps so that the others are told nothing of them, not even who decides."""
    before = step.kept("t.audience")
    step.add(f"t.audience = {step.several('among', PLAYER, 'me')}")
    with step.function.block("try:"):
        step.steps("secretly")
    step.add(f"finally: t.audience = {before}")


@verb("stop")
def stop(step: Step) -> None:
    """Skips the rest of the phase, effect, turn or round in which it is written."""
    step.refuse_a_value("stop")
    step.add("return None")


@verb("end_turn")
def end_turn(step: Step) -> None:
    """Ends the turn at once."""
    step.refuse_a_value("end_turn")
    step.add("raise TurnOver('there is no turn to end here')")


@verb("end_round")
def end_round(step: Step) -> None:
    """Ends the round at once."""
    step.refuse_a_value("end_round")
    step.add("raise RoundOver('there is no round to end here')")


@verb("end_game")
def end_game(step: Step) -> None:
    """Ends the game at once. The scores say who wins."""
    step.refuse_a_value("end_game")
    step.add("raise GameOver")


@verb("win")
def win(step: Step) -> None:
    """Ends the game, with this player, these or this team as its winners. With none, it goes on."""
    step.compiler.can_be_won = True
    team = step.value("win", "me")
    if team.kind.name in ("text", "number") and step.compiler.declaration.tree.given("team"):
        winners = step.kept(f"[x for x in t.everyone if team_of(t, x) == {team.code}]")
    else:
        winners = step.kept(step.several("win", PLAYER, "me"))
    step.add(f"if {winners}: raise GameOver(list({winners}))")


@verb("lose")
def lose(step: Step) -> None:
    """A player is out, or several are. The last player or team left wins. A co-operative game
    is lost."""
    step.add(f"eliminate(t, list({step.several('lose', PLAYER, 'me')}))")
