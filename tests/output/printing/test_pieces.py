import itertools
import math

import pytest
from support import MM, make_game, printed

NAME = "draw: [{text: '{{ name }}', align: center, valign: middle}]"


def centre(piece):
    return piece["x"] + piece["width"] / 2, piece["y"] + piece["height"] / 2


@pytest.mark.parametrize("shape", ["hexagon", "pointed-hexagon"])
def test_hexagons_share_their_cuts(tmp_path, shape):
    game = make_game(tmp_path, "- {name: Wood, count: 12}", f"size: 40mm\nshape: {shape}", "", NAME)
    pieces = printed(game).sides()
    across = min(pieces[0]["width"], pieces[0]["height"])
    apart = [math.dist(centre(a), centre(b)) for a, b in itertools.combinations(pieces, 2)]
    assert min(apart) == pytest.approx(across, abs=0.01)
    assert sum(each < across + 0.01 for each in apart) >= 18


def test_a_standee_has_its_sides_head_to_head_over_a_fold(tmp_path):
    front = "draw: [{rect: '#f00'}, {rect: '#00f', y: 0, height: 10mm}]"
    result = printed(make_game(tmp_path, deck="size: 20x30mm\nkind: standee", front=front))
    [piece] = result.pieces
    long = max(piece["width"], piece["height"])
    along = [long / 2 + at * MM for at in (-35, -20, -5, 5, 20, 35)]
    spots = [(at, 10 * MM) if piece["rotation"] else (10 * MM, at) for at in along]
    grey, red, blue = (224, 224, 224), (255, 0, 0), (0, 0, 255)
    assert [result.color(piece, *spot) for spot in spots] == [grey, red, blue, blue, red, grey]


@pytest.mark.parametrize(
    ("size", "paper"), [("letter", "letter"), ("11x8.5in", "letter"), ("a4", "letter")]
)
def test_a_sheet_that_fills_a_page_takes_one(tmp_path, size, paper):
    result = printed(make_game(tmp_path, deck=f"size: {size}", front=NAME), paper=paper)
    [piece] = result.pieces
    assert piece["height"] == pytest.approx(792) and result.text_in(piece).startswith("Fox")
    assert [finding.rule for finding in result.build.findings] == ["scaled"] * (size == "a4")


def test_a_boards_seams_avoid_its_words_and_leave_no_mark_on_it(tmp_path):
    front = "draw: [{rect: '#fd8'}, {text: Harbour, size: 30pt, x: center, y: 5mm}]"
    result = printed(make_game(tmp_path, deck="size: 320x230mm", front=front))
    assert len(result.pieces) == 2
    assert sorted(map(result.text_in, result.pieces)) == ["", "Harbour"]
    blank = next(piece for piece in result.pieces if not result.text_in(piece))
    top = 792 - blank["y"] - blank["height"]
    edges = blank["x"] + 1, top + 1, blank["x"] + blank["width"] - 1, top + blank["height"] - 1
    face = result.image(blank["page"], 2).crop([round(2 * edge) for edge in edges])
    assert [color for _, color in face.getcolors()] == [(255, 221, 136)]
