"""The bundled games, built or laid out once for all the tests that only read them."""

from functools import cache

import pytest
from support import faces_of

# For the fixture `bundled`, which shares a build among the tests that ask for it in one way.
each_print = pytest.mark.parametrize("options", [(), ("a4", "short-edge")], ids=["letter", "a4"])
shared_faces = cache(faces_of)


@cache
def face_of(game, card, side="front"):
    return shared_faces(game).face(card, side)
