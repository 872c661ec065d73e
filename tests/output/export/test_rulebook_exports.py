import io

import pikepdf
import pypdfium2
import pytest
from PIL import Image
from support import MM, make_game, run, write

import cardgen
from cardgen.output.export.job import all_targets

TAKERS = [name for name, target in all_targets().items() if target.takes_rules]
NO_BOOKLETS = ("mpc", "drivethru")


def game_with_rules(folder, paragraphs=1, size=None):
    top = "rules: rules.md" + (f"\nrulebook: {{size: {size}}}" if size else "")
    text = "Pass the lantern to your left, and then draw a card from the deck.\n\n" * paragraphs
    files = {"rules.md": f"# Rules\n\n{text}The end.\n"}
    return make_game(folder, top=top, files=files)


def exported(game, to, **options):
    options |= {"dpi": 20} if "dpi" in cardgen.api.targets()[to] else {}
    return cardgen.export(game, to, game.parent / "output", **options)


def rules_in(result):
    return [path for path in result.files if "rules" in path.name]


@pytest.mark.parametrize("to", [name for name in TAKERS if name not in NO_BOOKLETS])
def test_the_rules_come_by_name_and_with_the_whole_game_alone(tmp_path, to):
    game = game_with_rules(tmp_path)
    alone = exported(game, to, decks="rules")
    assert rules_in(alone)
    assert not any(word in path.name for path in alone.files for word in ("Fox", "main"))
    assert rules_in(exported(game, to))
    assert rules_in(exported(game, to, decks=["main", "rules"]))
    assert not rules_in(exported(game, to, decks="main"))
    assert not rules_in(exported(game, to, only="Fox"))


@pytest.mark.parametrize("to", [name for name in all_targets() if name not in TAKERS])
def test_a_target_that_cannot_take_rules_names_those_that_can(tmp_path, to):
    result = run("export", game_with_rules(tmp_path), "--to", to, "--deck", "rules", "-o", tmp_path)
    assert result.exit_code == 2
    assert "cannot take a rulebook" in result.stderr and "press" in result.stderr


def test_a_game_with_no_rules_says_how_to_add_them(tmp_path):
    with pytest.raises(cardgen.UsageError, match=r"no rulebook.*rules: rules\.md"):
        exported(make_game(tmp_path), "press", decks="rules")


@pytest.mark.parametrize("to", NO_BOOKLETS)
def test_a_shop_with_no_known_booklet_leaves_the_rules_out(tmp_path, to):
    game = game_with_rules(tmp_path)
    [warning] = [each for each in exported(game, to).findings if each.rule == "left-out"]
    assert warning.severity == "warning" and "no specification for a booklet" in warning.message
    with pytest.raises(cardgen.GameError, match="no specification for a booklet"):
        exported(game, to, decks="rules")


@pytest.mark.parametrize(
    ("size", "options", "trim"),
    [(None, {}, (215.9, 279.4)), (None, {"paper": "a4"}, (210, 297)), ("a5", {}, (148, 210))],
)
def test_a_press_gets_pages_with_bleed_round_their_trim(tmp_path, size, options, trim):
    [path] = exported(game_with_rules(tmp_path, size=size), "press", decks="rules", **options).files
    with pikepdf.open(path) as pdf:
        media, cut = ([float(n) / MM for n in pdf.pages[0][b]] for b in ("/MediaBox", "/TrimBox"))
    assert media == pytest.approx([0, 0, trim[0] + 6, trim[1] + 6], abs=0.01)
    assert cut == pytest.approx([3, 3, trim[0] + 3, trim[1] + 3], abs=0.01)
    assert "lantern" in pypdfium2.PdfDocument(path)[0].get_textpage().get_text_bounded()


@pytest.mark.parametrize(
    ("size", "booklet", "pixels"),
    [("3.5x5in", "medium", (1125, 1575)), ("a5", "large", (1575, 2475))],
)
def test_a_shop_gets_its_nearest_booklet_in_fours(tmp_path, size, booklet, pixels):
    files = exported(game_with_rules(tmp_path, size=size), "gamecrafter", decks="rules").files
    assert [path.name for path in files] == [f"rules-{booklet}-booklet-0{n}.png" for n in "1234"]
    pages = [Image.open(io.BytesIO(path.read_bytes())).convert("L") for path in files]
    assert {page.size for page in pages} == {pixels}
    assert [page.getextrema()[0] < 128 for page in (pages[0], pages[-1])] == [True, False]


def test_a_booklet_can_be_added_and_has_its_limits(tmp_path):
    game = game_with_rules(tmp_path, paragraphs=25)

    def with_booklet(limits):
        own = f"drivethru: {{booklets: {{3.5x5in: }}, page_multiple: 4, {limits}}}"
        services = write(tmp_path, {"own.yaml": own}) / "own.yaml"
        return exported(game, "drivethru", decks="rules", services=services)

    result = with_booklet("most_thin_pages: 1")
    with pikepdf.open(result.files[0]) as pdf:
        assert len(pdf.pages) % 4 == 0
        assert list(pdf.pages[0].TrimBox) == [9, 9, 261, 369]
    assert any("is thick" in finding.message for finding in result.findings)
    with pytest.raises(cardgen.GameError, match="DriveThruCards binds 2"):
        with_booklet("most_pages: 2")


def test_the_rules_take_the_ink(tmp_path):
    [path] = exported(game_with_rules(tmp_path), "png", decks="rules", ink="grey").files
    colours = Image.open(io.BytesIO(path.read_bytes())).convert("RGB").getcolors(10**6)
    assert all(max(colour) - min(colour) < 3 for _, colour in colours)
