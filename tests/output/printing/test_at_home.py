import pypdfium2
import pytest
from support import MM, make_game, printed, run, write

CARDS = "\n".join(f"- name: Card{n}" for n in range(11))
NAMED_BACK = "draw: [{text: 'Back of {{ card.name }}', x: 10mm, y: 10mm}]"


def box(piece):
    return [piece[key] for key in ("x", "y", "width", "height")]


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("layout", ["fold", "fold-across"])
def test_fronts_meet_their_backs_when_folded(tmp_path, layout, paper):
    result = printed(make_game(tmp_path, CARDS, back=NAMED_BACK), layout=layout, paper=paper)
    width, height = result.pdf[0].get_size()
    assert len(result.sides()) == 11
    for front, back in zip(result.sides(), result.sides("back"), strict=True):
        x, y, w, h = box(front)
        folded = (width - x - w, y) if layout == "fold" else (x, height - y - h)
        assert (back["page"], *box(back)) == pytest.approx((front["page"], *folded, w, h), abs=0.01)
        assert back["rotation"] == (180 * (layout != "fold") - front["rotation"]) % 360
        assert result.text_in(back) == f"Back of {front['name']}"


def test_fronts_and_backs_can_be_printed_apart(tmp_path):
    result = printed(make_game(tmp_path, CARDS, back=NAMED_BACK), split=True)
    fronts, backs = (pypdfium2.PdfDocument(p.path.read_bytes()) for p in result.build.pdfs[1:])
    assert len(fronts) == len(backs) == 3
    assert "Back of Card10" in backs[2].get_textpage().get_text_bounded()
    assert "Back" not in fronts[2].get_textpage().get_text_bounded()


@pytest.mark.parametrize(
    ("layout", "size", "first", "step", "each"),
    [
        ("avery-5371", "3.5x2in", [54, 612], 252, 10),
        ("gaps", "poker", [18, 405], 198, 6),
        ("own.yaml", "poker", [72, 504], 189, 4),
    ],
)
def test_layouts_place_their_cells(tmp_path, monkeypatch, layout, size, first, step, each):
    monkeypatch.chdir(write(tmp_path, {"own.yaml": "{left: 1in, top: 0.5in, gap: 9pt, rows: 2}"}))
    fronts = printed(make_game(tmp_path, CARDS, f"size: {size}"), layout=layout).sides()
    assert box(fronts[0])[:2] == first
    assert fronts[1]["x"] - fronts[0]["x"] == step
    assert sum(piece["page"] == 2 for piece in fronts) == each


def test_one_card_to_a_page(tmp_path):
    fronts = printed(make_game(tmp_path, CARDS), layout="single").sides()
    assert [piece["page"] for piece in fronts] == list(range(2, 13))


def test_each_kind_of_mark_is_drawn_where_it_belongs(tmp_path):
    game = make_game(tmp_path, "- {name: Fox, count: 9}", front="draw: []")

    def inked(**options):
        image = printed(game, **options).image(2, 4).convert("L")
        # Above a cut, at an inner corner, halfway along a cut, and on a rounded corner.
        spots = (216, 12), (217, 270), (216, 140), (216 + 4.15, 270 + 4.15)
        near = (image.crop((x * 4 - 2, y * 4 - 2, x * 4 + 2, y * 4 + 2)) for x, y in spots)
        return "".join("x" if spot.getextrema()[0] < 230 else "." for spot in near)

    assert inked(marks="none") == "...."
    assert inked(marks="ticks") == "x..."
    assert inked(marks="crosses") == ".x.."
    assert inked(marks="lines") == "xxx."
    assert inked(marks="none", corners="5mm")[3] == "x"


@pytest.mark.parametrize(("flip", "right", "up"), [("long-edge", 2, 1), ("short-edge", -2, -1)])
def test_a_saved_drift_moves_the_backs_against_it(tmp_path, monkeypatch, flip, right, up):
    monkeypatch.setenv("CARDGEN_CONFIG", str(tmp_path / "settings"))
    assert run("calibrate", "-o", tmp_path, "--backs", flip).exit_code == 0
    assert len(pypdfium2.PdfDocument((tmp_path / "calibration.pdf").read_bytes())) == 2
    assert run("calibrate", "--printer", "Hall", "--x", 2, "--y", 1, "--backs", flip).exit_code == 0
    game = make_game(tmp_path, back=NAMED_BACK)
    plain, moved = printed(game, backs=flip), printed(game, backs=flip, printer="Hall")
    assert moved.sides() == plain.sides()
    shift = [moved.sides("back")[0][key] - plain.sides("back")[0][key] for key in "xy"]
    assert shift == pytest.approx([right * MM, up * MM], abs=0.01)
    assert 'did you mean "Hall"' in run("build", game, "--printer", "Hal").stderr
