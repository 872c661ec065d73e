"""The bundled games' cards, laid out once for all the tests that only read them."""

from functools import cache

from support import faces_of

shared_faces = cache(faces_of)


@cache
def face_of(game, card, side="front"):
    return shared_faces(game).face(card, side)
