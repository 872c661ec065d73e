import re
from xml.etree import ElementTree

import pytest
from PIL import Image
from support import MM, make_game, printed, run

CARDS = "- {name: Fox, count: 9}"
FRONT = "draw: [{rect: '#fd8'}]"
# Pixels to the millimetre.
FINE = 20


def cut(tmp_path, deck="size: 63x88mm", cutter="silhouette", **options):
    game = make_game(tmp_path, CARDS, deck, front=FRONT, back=FRONT)
    return printed(game, cutter=cutter, **options)


def places(result):
    """Left, top, right and bottom of each piece on the first sheet, in millimetres."""
    page = result.sides()[0]["page"]
    height = result.pdf[page - 1].get_height()
    own = [p for p in result.sides() if p["page"] == page]
    boxes = [
        (p["x"], height - p["y"] - p["height"], p["x"] + p["width"], height - p["y"]) for p in own
    ]
    return [[side / MM for side in box] for box in boxes]


def marks(result, side="front", reach=16):
    """How far the black in each corner starts and ends, from that corner's edges."""
    page = result.pdf[result.sides(side)[0]["page"] - 1]
    across, down = (length - reach * MM for length in page.get_size())
    # What to crop from the left, bottom, right and top, and how to turn that corner.
    corners = [
        ((0, down, across, 0), None),
        ((across, down, 0, 0), Image.Transpose.FLIP_LEFT_RIGHT),
        ((0, 0, across, down), Image.Transpose.FLIP_TOP_BOTTOM),
        ((across, 0, 0, down), Image.Transpose.ROTATE_180),
    ]
    found = []
    for crop, turn in corners:
        image = page.render(FINE / MM, crop=crop).to_pil().convert("L")
        black = image.point(lambda level: 255 * (level < 60))
        box = (black if turn is None else black.transpose(turn)).getbbox()
        found.append(box and pytest.approx([edge / FINE for edge in box], abs=0.1))
    return found


# Columns, rows and an L's length are those of Silhouette Card Maker's published layouts.
@pytest.mark.parametrize(
    ("size", "columns", "rows", "arm"),
    [("63x88mm", 4, 2, 8.04), ("poker", 4, 2, 7.2), ("bridge", 4, 2, 12.28)],
)
def test_pieces_lie_as_the_specification_has_them(tmp_path, size, columns, rows, arm):
    result = cut(tmp_path, f"size: {size}")
    boxes = places(result)
    assert len(boxes) == columns * rows and {p["rotation"] for p in result.sides()} == {0}
    assert boxes[1][0] - boxes[0][2] == pytest.approx(1.25, abs=0.01)
    assert boxes[columns][1] - boxes[0][3] == pytest.approx(1.25, abs=0.01)
    assert boxes[0][0] + boxes[-1][2] == pytest.approx(279.4, abs=0.01)
    assert boxes[0][1] + boxes[-1][3] == pytest.approx(215.9, abs=0.01)
    assert marks(result, reach=30)[1] == [9.5, 9.5, 10 + arm, 10 + arm]


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_each_machine_gets_its_marks_on_the_front_alone(tmp_path, paper):
    an_l, dot = [9.5, 9.5, 16, 16], [7, 7, 9, 9]
    usual = cut(tmp_path, paper=paper)
    assert marks(usual) == [[9.5, 9.5, 15.5, 15.5], an_l, an_l, None]
    assert marks(usual, "back") == [None] * 4
    assert marks(cut(tmp_path, paper=paper, cutter="silhouette-alpha")) == [an_l] * 4
    assert marks(cut(tmp_path, paper=paper, cutter="squares"), reach=12) == [dot] * 4


def bounds(numbers):
    across, down = numbers[::2], numbers[1::2]
    return [min(across), min(down), max(across), max(down)]


@pytest.mark.parametrize(
    "deck", ["size: poker", "size: 70mm\nshape: circle", "size: 70mm\nshape: hexagon"]
)
def test_the_cut_files_follow_the_printed_pieces(tmp_path, deck):
    result = cut(tmp_path, deck, paper="a4")
    svg, dxf = (path.read_text() for path in result.build.cut_files)
    drawing = ElementTree.fromstring(svg)
    height = float(drawing.get("height").removesuffix("mm"))
    assert height == pytest.approx(
        result.pdf[result.sides()[0]["page"] - 1].get_height() / MM, abs=0.01
    )
    paths = [list(map(float, re.findall(r"[\d.]+", path.get("d")))) for path in drawing]
    points = [re.findall(r"\n10\n(.+)\n20\n(.+)", ring) for ring in dxf.split("POLYLINE")[1:]]
    rings = [[at for x, y in ring for at in (float(x), height - float(y))] for ring in points]
    for printed_at, path, ring in zip(places(result), paths, rings, strict=True):
        assert bounds(path) == pytest.approx(printed_at, abs=0.1)
        assert bounds(ring) == pytest.approx(printed_at, abs=0.1)


@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
def test_backs_on_a_sheet_that_lies_on_its_side_are_in_register(tmp_path, flip):
    result = cut(tmp_path, backs=flip)
    front, back = result.sides()[-1], result.sides("back")[-1]
    x, y = 792 - front["x"] - front["width"], 612 - front["y"] - front["height"]
    behind = (front["x"], y, 180) if flip == "long-edge" else (x, front["y"], 0)
    assert (back["x"], back["y"], back["rotation"]) == pytest.approx(behind, abs=0.01)


def test_a_cutter_with_a_layout_is_refused(tmp_path):
    result = run("build", make_game(tmp_path), "--cutter", "silhouette", "--layout", "gaps")
    assert result.exit_code == 2 and "its own layout" in result.stderr
