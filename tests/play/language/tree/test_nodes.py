import pytest

from cardgen.base.findings import Span
from cardgen.play.language.tree.definitions import Phase
from cardgen.play.language.tree.expressions import ME, Constant, Expect, Several, Variable
from cardgen.play.language.tree.kinds import NOTHING, NUMBER, PLAYER
from cardgen.play.language.tree.nodes import Reference, walk
from cardgen.play.language.tree.steps import DoPhase, EndOf, If

HERE = Span("rules.yaml", 1)
ONE = Constant(NUMBER, 1)


def test_places_and_the_names_of_variables_are_no_part_of_a_meaning():
    one = If(HERE, Variable(NUMBER, 4, "x"), (EndOf(HERE, "turn"),))
    other = If(Span("cards.csv", 7), Variable(NUMBER, 4, "y"), (EndOf(Span(""), "turn"),))
    assert (one, hash(one)) == (other, hash(other))
    assert one != If(HERE, Variable(NUMBER, 5, "x"), one.then)
    assert Expect(PLAYER, ME) != Several(PLAYER, ME)


def test_a_node_cannot_be_changed():
    with pytest.raises(AttributeError):
        ONE.value = 2


def test_a_walk_gives_children_first():
    then, otherwise = EndOf(HERE, "turn"), EndOf(HERE, "game")
    step = If(HERE, ONE, (then,), (otherwise,))
    assert list(walk([step])) == [ONE, then, otherwise, step]


def test_a_walk_goes_through_each_definition_once():
    again = Reference("phase", "again")
    step = DoPhase(HERE, (), ME, Constant(NOTHING, None), None, again)
    phase = Phase(HERE, (), (step, step))
    assert list(walk([step], {again: phase})).count(phase) == 1
    assert phase not in walk([step])
