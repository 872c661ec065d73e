import pypdfium2
import pytest
from support import MM, make_game, run

import cardgen


def game_of(tmp_path, pages, top=""):
    rules = "\n\n[page break]\n\n".join(f"Leaf{number}." for number in range(1, pages + 1))
    return make_game(tmp_path, top=f"rules: rules.md\n{top}", files={"rules.md": rules})


def opened(game, name, **options):
    cardgen.build(game, game.parent / "output", booklet=True, **options)
    return pypdfium2.PdfDocument((game.parent / "output" / "game" / name).read_bytes())


def halves(side):
    (width, height), text = side.get_size(), side.get_textpage()
    found = (text.get_text_bounded(x, 0, x + width / 2, height) for x in (0, width / 2))
    return [next((word for word in own.split() if word.startswith("Leaf")), "") for own in found]


@pytest.mark.parametrize("pages", [1, 4, 6, 12])
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_folded_stack_reads_in_order(tmp_path, pages, paper):
    pdf = opened(game_of(tmp_path, pages), "game-rules-booklet.pdf", paper=paper)
    sides = [halves(side) for side in pdf]
    sheets = list(zip(sides[::2], sides[1::2], strict=True))
    # Going in, one reads each sheet's outer right and inner left. Coming out, the other two.
    going_in = [page for outer, inner in sheets for page in (outer[1], inner[0])]
    coming_out = [page for outer, inner in sheets[::-1] for page in (inner[1], outer[0])]
    assert going_in + coming_out == [f"Leaf{n + 1}." for n in range(pages)] + [""] * (-pages % 4)
    assert pdf[0].get_width() > pdf[0].get_height()


def test_a_rulebook_alone_has_its_own_size(tmp_path):
    pdf = opened(game_of(tmp_path, 2, "rulebook: {size: 120x120mm}"), "game-rules.pdf")
    assert pdf[0].get_size() == pytest.approx((120 * MM, 120 * MM), abs=0.1)


def test_a_game_with_no_rules_has_no_booklet(tmp_path):
    result = run("build", make_game(tmp_path), "--booklet", "-o", tmp_path / "output")
    assert result.exit_code == 2 and "has none" in result.stderr
