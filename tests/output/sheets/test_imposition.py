from itertools import combinations

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from cardgen.graphics.frame import Fill, Frame
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paint import BLACK
from cardgen.graphics.visiting import walk
from cardgen.model.game import Card
from cardgen.model.sizes import PAPER_SIZES, Size
from cardgen.output.sheets.grid import Grid
from cardgen.output.sheets.page import MARGIN, Piece
from cardgen.output.sheets.tiles import Tiling

PAPERS = st.sampled_from(list(PAPER_SIZES.values()))
FLIPS = st.sampled_from(["long-edge", "short-edge"])


def sizes(low, high):
    return st.builds(Size, st.floats(low, high), st.floats(low, high))


def pieces(size, backs):
    """Each front has a dot near its top left corner, and each back one near its top right."""

    def dotted(x):
        return Frame(*size, [Fill(Rect(x, 5, 0, 0), BLACK)])

    return [
        Piece(Card("d", str(n), 1, {}, None), dotted(3), dotted(size.width - 3) if back else None)
        for n, back in enumerate(backs)
    ]


def dots(page):
    found = ((item, matrix) for item, matrix, _ in walk(page.frame) if isinstance(item, Fill))
    return [matrix.point(*item.box[:2]) for item, matrix in found if item.paint == BLACK]


def through_the_paper(point, paper, flip):
    x, y = point
    return (paper.width - x, y) if flip == "long-edge" else (x, paper.height - y)


@given(PAPERS, sizes(40, 750), st.lists(st.booleans(), min_size=1, max_size=30), FLIPS)
def test_grids(paper, size, backs, flip):
    grid = Grid.best(paper, size)
    assume(len(grid))
    sheets = list(grid.sheets(pieces(size, backs), flip))
    assert len(sheets) == grid.sheet_count(len(backs))
    names = [placed.card.name for sheet in sheets for placed in sheet.front.placed]
    assert names == [str(n) for n in range(len(backs))]
    printable = Rect(0, 0, *paper).grown(*[-MARGIN] * 4)
    for front, back in sheets:
        boxes = [placed.box for placed in front.placed]
        assert all(printable.holds(box) and sorted(box[2:]) == sorted(size) for box in boxes)
        for a, b in combinations(boxes, 2):
            across, down = (
                min(a.right, b.right) - max(a.x, b.x),
                min(a.bottom, b.bottom) - max(a.y, b.y),
            )
            assert min(across, down) < 1e-6
        backed = [
            d for d, p in zip(dots(front), front.placed, strict=True) if backs[int(p.card.name)]
        ]
        expected = [pytest.approx(through_the_paper(dot, paper, flip)) for dot in backed]
        assert (dots(back) if back else []) == expected


@given(PAPERS, sizes(300, 2000), FLIPS)
def test_tiles_cover_the_piece_and_their_backs_lie_behind_them(paper, size, flip):
    tiling = Tiling(paper, size, lambda *_: Frame(0, 0))
    sheets = list(tiling.sheets(pieces(size, [True]), flip))
    boxes = [sheet.front.placed[0].box for sheet in sheets]
    assert sum(box.width * box.height for box in boxes) == pytest.approx(size.width * size.height)
    assert all(Rect(0, 0, *paper).grown(*[-MARGIN] * 4).holds(box) for box in boxes)
    for front, back in sheets:
        assert dots(back) == [pytest.approx(through_the_paper(dots(front)[0], paper, flip))]
