import math
from itertools import pairwise

import pytest
from support import MM, make_game, printed

import cardgen
from cardgen.model.shapes import corners


def deck_of(folder, size, shape):
    return cardgen.load(make_game(folder, deck=f"size: {size}\nshape: {shape}")).decks["main"]


@pytest.mark.parametrize("shape", ["hexagon", "octagon"])
@pytest.mark.parametrize(("size", "across"), [("44mm", 44 * MM), ("1.5 in", 108)])
def test_one_length_gives_a_regular_polygon_so_far_across_its_flats(tmp_path, shape, size, across):
    deck = deck_of(tmp_path, size, shape)
    points, centre = corners(shape, deck.size), [side / 2 for side in deck.size]
    for one, other in pairwise([*points, points[0]]):
        middle = [(a + b) / 2 for a, b in zip(one, other, strict=True)]
        assert math.dist(middle, centre) == pytest.approx(across / 2)
        assert math.dist(one, other) == pytest.approx(math.dist(*points[:2]))


def test_two_lengths_are_filled_as_they_are(tmp_path):
    assert deck_of(tmp_path, "44x44mm", "hexagon").size == pytest.approx((44 * MM, 44 * MM))


def test_a_regular_hexagon_is_printed_at_its_size(tmp_path):
    [tile] = printed(make_game(tmp_path, deck="size: 44mm\nshape: hexagon")).pieces
    assert sorted([tile["width"] / MM, tile["height"] / MM]) == pytest.approx([44, 50.81], abs=0.01)
