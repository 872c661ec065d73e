import pytest
from support import front_of, make_game

from cardgen.base.units import MM
from cardgen.graphics.frame import Fill
from cardgen.graphics.visiting import walk


def boxes(tmp_path, draw):
    items = walk(front_of(make_game(tmp_path, front=f"draw: [{draw}]")))
    return [at.bounds(item.box) for item, at, _ in items if isinstance(item, Fill)]


@pytest.mark.parametrize("parent", ["box", "row", "column", "grid", "table"])
@pytest.mark.parametrize("kind", ["rect: red", "row: [A], fill: red", "rect: red, rotate: 180"])
def test_an_offset_moves_its_element_and_no_other(tmp_path, parent, kind):
    size = "width: 9mm, height: 10mm"
    draw = f"{{{parent}: [{{{kind}, {size}%s}}, {{rect: blue, {size}}}]}}"
    first, second = boxes(tmp_path / "a", draw % "")
    moved = first._replace(x=first.x + 2 * MM, y=first.y + first.height / 2)
    after = boxes(tmp_path / "b", draw % ", offset: 2mm 50%")
    assert after == [pytest.approx(moved, abs=0.01), second]
