import pytest

from cardgen.play.bots.curiosity import Curiosity, card_used_by
from cardgen.play.plain.moves import Action, Move
from cardgen.play.plain.observations import Zone
from cardgen.play.plain.values import CardRef


@pytest.mark.parametrize(
    ("action", "owner", "used"), [("play", 0, 7), ("choose", 0, None), ("buy", None, None)]
)
def test_only_a_held_card_is_used(action, owner, used):
    assert card_used_by(Move(Action(action), (CardRef(7, 0),)), [Zone("there", owner)]) == used


def test_a_card_that_is_always_passed_over_gets_a_chance():
    curiosity, uses, seen = Curiosity(), [(0, 1), (0, 2), None], []
    for _ in range(40):
        seen.append(curiosity.widened(uses, [1, 0, 0]))
        curiosity.note(uses[0])
    assert (seen[0], seen[-1]) == ([1, 0, 0], [0.9, 0.1, 0])
