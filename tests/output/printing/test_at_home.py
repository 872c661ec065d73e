import json
import subprocess
import sys

import pypdfium2
import pytest
from PIL import ImageStat
from support import MM, ROOT, Printed, make_game, printed, run, write

import cardgen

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


@pytest.mark.parametrize("game", ["heart-patient", "critical-care"])
def test_low_ink_uses_under_a_third(bundled, tmp_path, game):
    def coverage(result):
        pages = (result.image(page + 1, 0.4) for page in range(len(result.pdf)))
        return sum(765 - sum(ImageStat.Stat(page).mean) for page in pages)

    low = Printed(cardgen.build(game, tmp_path, ink="low"))
    assert coverage(low) < coverage(bundled(game)) / 3
    assert low.text(3) == bundled(game).text(3)


def test_grey_has_no_colour(tmp_path):
    image = Printed(cardgen.build("heart-patient", tmp_path, ink="grey", only="Aspirin")).image(3)
    red, green, blue = (band.tobytes() for band in image.split())
    assert red == green == blue
    assert min(red) < 60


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


def changes(*arguments):
    listed = json.loads(run("errata", *arguments, "--format", "json").stdout)["changes"]
    return [(c["card"], c["kind"], c["field"], c["old"], c["new"]) for c in listed]


def test_errata_for_the_published_misprints(tmp_path):
    old = tmp_path / "old"
    subprocess.run([sys.executable, ROOT / "examples/misprints/put_back.py", old], check=True)
    result = cardgen.errata(old, "critical-care", tmp_path)
    assert [(change.card, change.field) for change in result.changes] == [
        ("IV Antibiotics", "text"),
        ("IV Electrolytes", "name"),
        ("Benzos", "type"),
        ("Charge Nurse", "name"),
    ]
    pdf = pypdfium2.PdfDocument(result.pdf.read_bytes())
    addendum, _, reprints = (
        " ".join(pdf[n].get_textpage().get_text_bounded().split()) for n in range(3)
    )
    assert "Its name should be “Charge Nurse”, not “Change Nurse”." in addendum
    assert "Benzos" in reprints and "Change Nurse" not in reprints


def test_a_rename_is_one_change_and_a_template_redraws(tmp_path):
    cards = "- {name: %s, text: Bite the nearest creature.}\n- {name: Owl, type: Bird}\n- name: Elk"
    front = "draw: [{text: '{{ card.name }}'}, {text: Flies, if: card.type, size: %spt}]"
    old = make_game(tmp_path / "old", cards % "Fox", front=front % 9)
    new = make_game(tmp_path / "new", cards % "Vixen", front=front % 10)
    assert changes(old, new, "-o", tmp_path) == [
        ("Vixen", "renamed", "name", "Fox", "Vixen"),
        ("Owl", "redrawn", None, None, None),
    ]
    assert [card.name for card in cardgen.errata(old, new, tmp_path).reprints] == ["Vixen", "Owl"]


def test_errata_against_a_git_revision(tmp_path, monkeypatch):
    game = make_game(tmp_path)
    monkeypatch.chdir(tmp_path)
    who = "-c", "user.name=A", "-c", "user.email=a@example.org"
    for command in ("init -q", "add .", "commit -qm First"):
        subprocess.run(["git", *who, *command.split()], check=True)
    (game / "cards.yaml").write_text("- {name: Fox, count: 3}")
    assert (
        changes("HEAD", "game")
        == changes("HEAD:game", "game")
        == [("Fox", "changed", "count", 1, 3)]
    )
    assert run("errata", "nowhere", "game").exit_code == 2


SAYS_ITS_INK = """
draw:
  - rect: navy
  - {text: "{{ name }} in {{ ink }}", color: white, x: 9mm, y: 9mm}
"""


@pytest.mark.parametrize("ink", ["color", "low", "grey"])
def test_a_template_can_tell_its_ink_in_builds_exports_and_errata(tmp_path, ink):
    old = make_game(tmp_path / "old", "- name: Owl", front=SAYS_ITS_INK)
    game = make_game(tmp_path, front=SAYS_ITS_INK)
    assert f"Fox in {ink}" in printed(game, ink=ink).text(2)
    for command in ("export", game, "--to", "press"), ("errata", old, game):
        output = tmp_path / command[0]
        assert run(*command, "--ink", ink, "-o", output).exit_code == 0
        [path] = (path for path in output.rglob("*.pdf") if "proof" not in path.name)
        *_, page = pypdfium2.PdfDocument(path.read_bytes())
        assert f"Fox in {ink}" in page.get_textpage().get_text_range()
        darkest = [
            color
            for count, color in page.render().to_pil().convert("RGB").getcolors(1 << 24)
            if count > 9000 and sum(color) < 400
        ]
        assert [red == blue for red, _, blue in darkest] == {
            "color": [False],
            "low": [],
            "grey": [True],
        }[ink]


def test_a_field_named_ink_is_still_the_cards_own(tmp_path):
    game = make_game(
        tmp_path, "- {name: Fox, ink: 3}", "fields: {ink: integer}", front=SAYS_ITS_INK
    )
    assert "Fox in 3" in printed(game, ink="low").text(2)
