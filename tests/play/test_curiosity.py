from types import SimpleNamespace

import pytest

from cardgen.play.bots.curiosity import Curiosity
from cardgen.play.language.pieces import Piece


def move(action, face, owner):
    piece = Piece.__new__(Piece)
    piece.face, piece.zone = face, SimpleNamespace(owner=owner)
    return SimpleNamespace(name=action, index=0), piece


@pytest.mark.parametrize(
    ("action", "owner", "last"),
    [("play", "me", [0.9, 0.1]), ("choose", "me", [1, 0]), ("buy", None, [1, 0])],
)
def test_only_a_held_card_that_is_always_passed_over_gets_a_chance(action, owner, last):
    curiosity, moves, seen = Curiosity(), [move(action, face, owner) for face in "ab"], []
    for _ in range(40):
        seen.append(curiosity.widened(moves, [1, 0]))
        curiosity.note(moves[0])
    assert (seen[0], seen[-1]) == ([1, 0], last)
