from types import SimpleNamespace

import pytest

from cardgen.play.bots.curiosity import Curiosity
from cardgen.play.language.pieces import Piece


def move(action, face):
    piece = Piece.__new__(Piece)
    piece.face = face
    return SimpleNamespace(name=action, index=0), piece


@pytest.mark.parametrize(("action", "last"), [("play", [0.9, 0.1]), ("choose", [1, 0])])
def test_a_card_that_is_always_passed_over_gets_a_chance_but_a_target_does_not(action, last):
    curiosity, moves, seen = Curiosity(), [move(action, "beast"), move(action, "bolt")], []
    for _ in range(40):
        seen.append(curiosity.widened(moves, [1, 0]))
        curiosity.note(moves[0])
    assert (seen[0], seen[-1]) == ([1, 0], last)
