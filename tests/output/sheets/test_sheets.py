import pikepdf
import pytest
from support import MM, make_game, printed

from cardgen.model.sizes import CARD_SIZES

NAMED = "draw: [rect: red, {text: '%s {{ name }}', align: center, valign: middle}]"


def deck_of(tmp_path, count, deck="", back=None):
    cards = "".join(f"- name: C{n}\n" for n in range(count))
    return make_game(tmp_path, cards, deck, front=NAMED % "front", back=back)


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(("count", "sheets"), [(9, 1), (10, 2), (18, 2)])
def test_nine_poker_cards_to_a_page(tmp_path, paper, count, sheets):
    result = printed(deck_of(tmp_path, count), paper=paper)
    assert len(result.pdf) == 1 + sheets


@pytest.mark.parametrize(
    ("paper", "width", "height"),
    [
        ("letter", 612, 792),
        ("A4", 595.276, 841.89),
        ("legal", 612, 1008),
        ("a3", 841.89, 1190.551),
        ("tabloid", 792, 1224),
        ("6x4in", 288, 432),
        ("148x210mm", 419.528, 595.276),
    ],
)
def test_the_grid_changes_and_the_card_never_does(tmp_path, paper, width, height):
    result = printed(deck_of(tmp_path, 4, "size: 63x88mm"), paper=paper)
    assert all(page.get_size() == pytest.approx((width, height), abs=0.01) for page in result.pdf)
    for piece in result.pieces:
        assert sorted([piece["width"], piece["height"]]) == pytest.approx(
            [63 * MM, 88 * MM], abs=0.001
        )
        assert result.text_in(piece) == f"front {piece['name']}"


@pytest.mark.parametrize("size", CARD_SIZES)
def test_every_named_size_takes_the_plain_design(tmp_path, size):
    result = printed(make_game(tmp_path, deck=f"size: {size}\nback: plain-back"))
    assert [result.text_in(piece) for piece in result.pieces] == ["Fox", "Game"]


@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
def test_each_back_lies_behind_its_own_front(tmp_path, flip):
    back = "draw: {text: 'back {{ name }}', align: center, valign: middle, if: name != 'C4'}"
    result = printed(deck_of(tmp_path, 10, back=back), backs=flip)
    for front in result.sides("front"):
        assert front["page"] % 2 == 1
        behind = front | {"page": front["page"] + 1}
        if flip == "long-edge":
            behind["x"] = 612 - front["x"] - front["width"]
        else:
            behind["y"] = 792 - front["y"] - front["height"]
        assert result.text_in(behind) == ("" if front["name"] == "C4" else f"back {front['name']}")
    assert len(result.sides("back")) == 9
    assert f"flip on the {flip.replace('-', ' ')}" in result.text(1)


def test_backs_can_be_left_out(tmp_path):
    result = printed(deck_of(tmp_path, 10, "back: plain-back"), backs="none")
    assert (len(result.pdf), result.sides("back")) == (3, [])


def test_bleed_runs_past_the_outer_edge_only(tmp_path):
    result = printed(deck_of(tmp_path, 1))
    seen = [result.color(result.pieces[0], x, 100) for x in (-12, -8, 188, 192)]
    assert seen == [(255, 255, 255), (255, 0, 0), (255, 0, 0), (255, 255, 255)]


def test_cut_marks_survive_a_printer_that_loses_5_mm(tmp_path):
    page = printed(deck_of(tmp_path, 9)).image(2, 8)

    def is_dark(x, y):
        return max(page.getpixel((x * 8, y * 8))) < 120

    for x in (36, 216, 396, 576):
        assert is_dark(x, 5.3 * MM)
        assert is_dark(x, 792 - 5.3 * MM)
        assert is_dark(x, 270 + 2)


def test_the_ruler_is_true(tmp_path):
    page = printed(deck_of(tmp_path, 1)).pdf[0].get_textpage()
    start = page.get_text_range().index("0 1 2 3")
    assert page.get_charbox(start + 16)[0] - page.get_charbox(start)[0] == pytest.approx(
        80 * MM, abs=0.3
    )


def test_title_bookmarks_and_print_settings(tmp_path):
    top = "title: Foxes (& Ωwls\nrules: rules.md"
    game = make_game(
        tmp_path, deck="back: plain-back", top=top, files={"rules.md": "## Setup\n\nGo."}
    )
    with pikepdf.open(printed(game).path) as pdf, pdf.open_outline() as outline:
        assert pdf.check_pdf_syntax() == []
        assert str(pdf.docinfo.Title) == "Foxes (& Ωwls"
        marks = [
            (item.title, pdf.pages.index(pikepdf.Page(item.destination[0])))
            for item in outline.root
        ]
        assert marks == [("How to print", 0), ("Main", 2), ("Rules", 4)]
        assert [item.title for item in outline.root[2].children] == ["Setup"]
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"


@pytest.mark.parametrize("shape", ["circle", "hexagon"])
def test_shaped_pieces_stand_apart_with_a_cut_line(tmp_path, shape):
    result = printed(deck_of(tmp_path, 2, f"size: 60x60pt\nshape: {shape}\nlayout: gaps"))
    first, second = result.pieces
    assert second["x"] - first["x"] == pytest.approx(78)
    top_edge = [result.color(first, 30, y / 2) for y in (-1, 0, 1)]
    assert any(color != (255, 0, 0) for color in top_edge)
    # Ink goes a bleed past the cut, and does not fill the corners.
    assert [result.color(first, *at) for at in ((30, -3), (-5, -5))] == [(255, 0, 0), (255,) * 3]


def test_a_large_board_is_tiled_only_where_the_paper_is_too_small(tmp_path):
    game = deck_of(tmp_path, 1, "size: 380x270mm")
    assert len(printed(game, paper="a3").pieces) == 1
    result = printed(game, paper="letter")
    assert [piece["page"] for piece in result.pieces] == [2, 3, 4, 5]
    assert "glue tile 2 here" in result.text(2)
    assert "glue tile 3 here" in result.text(2)
