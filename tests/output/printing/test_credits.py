"""The makers of the icons that are shown, and the licence's address, go wherever the icons do."""

import io

import pikepdf
import pytest
from support import MM, Printed, letters, make_game, printed, run, write

import cardgen
from cardgen import api
from cardgen.graphics.credits import credit_for
from cardgen.layout.art.icon_sets import _makers, bundled_icon, names_in

ADDRESS = "https://creativecommons.org/licenses/by/3.0/"
FRONT = 'draw: [rect: wheat, {icon: "{{ sign }}", size: 9mm}]'
CARDS = "- {name: A, sign: game/anchor, count: 9}\n- {name: B, sign: game/ship-wreck}"


def game_of(folder, cards=CARDS, deck="", top="", front=FRONT, **more):
    return make_game(folder, cards, f"fields: {{sign: text}}\n{deck}", top, front, **more)


def subject(path):
    with pikepdf.open(io.BytesIO(path.read_bytes())) as pdf:
        return str(pdf.docinfo.get("/Subject", ""))


def test_every_icon_of_the_set_has_a_maker():
    assert _makers().keys() == set(names_in("game"))


@pytest.mark.parametrize(
    ("icon", "maker"),
    [
        ("anchor", "Lorc"),
        ("ship-wreck", "Delapouite"),
        ("nun-face", "Cathelineau"),
        ("tarot-13-death", "Caro Asercion"),
        # Two makers have an icon of this name.
        ("key", "Sbed"),
    ],
)
def test_an_icon_knows_its_maker(icon, maker):
    assert bundled_icon("game", icon).maker == maker


def test_a_sheet_credits_its_own_icons_and_the_first_page_all(tmp_path):
    result = printed(game_of(tmp_path))
    makers = ["Delapouite and Lorc"], ["Lorc"], ["Delapouite"]
    for page, own in enumerate(makers, 1):
        assert credit_for(own) in result.text(page)
    assert subject(result.path) == credit_for(["Lorc", "Delapouite"])
    assert ADDRESS in subject(result.path)


def test_an_icon_that_is_named_but_not_shown_is_not_credited(tmp_path):
    game = game_of(tmp_path, top="icons: {nun: {picture: game/nun-face}}")
    export = cardgen.export(game, "press", tmp_path, only="B")
    assert subject(export.files[0]) == credit_for(["Delapouite"])
    assert (export.folder / "CREDITS.txt").read_text() == credit_for(["Delapouite"]) + ".\n"


@pytest.mark.parametrize("ink", ["color", "low", "grey"])
@pytest.mark.parametrize(
    "element",
    [
        '"{game/nun-face}"',
        "{image: nun face, placeholder: true, tint: red}",
        "{image: a.svg, mask: game/nun-face}",
    ],
)
def test_an_icon_is_credited_however_it_is_drawn(tmp_path, element, ink):
    files = {"a.svg": '<svg viewBox="0 0 9 9"><rect width="9" height="9" fill="red"/></svg>'}
    game = make_game(tmp_path, front="draw: [Fox]", back=f"draw: [{element}]", files=files)
    assert "Icons by Cathelineau," in printed(game, ink=ink).text(3)


def test_the_rulebook_the_gallery_and_reports_carry_the_credit(tmp_path):
    game = game_of(tmp_path, top="rules: rules.md", files={"rules.md": "# Go\n\n{game/nun-face}"})
    rules = cardgen.build(game, tmp_path / "rules", decks="rules")
    assert credit_for(["Cathelineau"]) in Printed(rules).text(2)
    both = credit_for(["Lorc", "Delapouite"])
    assert both in (cardgen.export(game, "html", tmp_path).folder / "index.html").read_text()
    loaded = cardgen.load(game)
    assert api.thumbnails(loaded, loaded.cards)[1] == both


def test_errata_credit_the_old_icon_and_the_new(tmp_path):
    old = game_of(tmp_path / "old", "- {name: A, sign: game/anchor}")
    new = game_of(tmp_path / "new", "- {name: A, sign: game/ship-wreck}")
    errata = cardgen.errata(old, new, tmp_path, pictures=True)
    both = credit_for(["Lorc", "Delapouite"])
    assert subject(errata.pdf) == both
    for picture in errata.pictures.values():
        assert both in (picture.parent / "CREDITS.txt").read_text()
    assert both in run("errata", old, new, "-o", tmp_path, "--format", "markdown").stdout


def one_icon_of_each_maker():
    return {maker: f"game/{name}" for name, maker in _makers().items()}


@pytest.mark.parametrize("paper", ["letter", "a4", "a5", "100x145mm"])
@pytest.mark.parametrize(
    ("layout", "size"),
    [
        *((layout, "poker") for layout in ("grid", "gaps", "single", "fold", "fold-across")),
        *(("grid", size) for size in ("12mm", "197x266mm", "135x197mm", "394x300mm")),
        ("avery-5371", "3.5x2in"),
        ("avery-95328", "poker"),
    ],
)
def test_a_long_margin_keeps_the_credit_off_the_pieces(tmp_path, paper, layout, size):
    signs = "['game/anchor', 'game/ship-wreck', 'game/nun-face', 'game/tarot-13-death']"
    front = 'draw: [row: [{for: "s in SIGNS", icon: "{{ s }}", size: 2mm}]]'
    front = front.replace("SIGNS", signs)
    deck = f"size: {size}\ntitle: {'Crew of the long night ' * 12}"
    result = printed(
        game_of(
            tmp_path, "- {name: A, sign: x, count: 9}", deck, front=front, back="draw: [rect: red]"
        ),
        paper=paper,
        layout=layout,
    )
    credit = credit_for(["Lorc", "Delapouite", "Cathelineau", "Caro Asercion"])
    page = result.sides()[0]["page"]
    words = result.pdf[page - 1].get_textpage()
    assert letters(credit) in letters(words.get_text_range())
    assert ADDRESS in result.text(page)
    assert "sheet 1 of" in result.text(page)
    assert all("by" not in result.text_in(piece) for piece in result.sides())
    width, height = result.pdf[page - 1].get_size()
    edge = 2.9 * MM
    assert result.text(page, (edge, edge, width - edge, height - edge)) == result.text(page)


def test_the_credit_for_every_maker_fits(tmp_path):
    icons = one_icon_of_each_maker()
    cards = "".join(f"- {{name: {maker}, sign: {icon}}}\n" for maker, icon in icons.items())
    result = printed(game_of(tmp_path, cards, "size: 20mm"), paper="a5")
    for page in (1, 2):
        assert letters(credit_for(icons)) in letters(
            result.pdf[page - 1].get_textpage().get_text_range()
        )


def test_a_title_that_no_font_can_set_does_not_take_the_credit_with_it(tmp_path):
    game = write(game_of(tmp_path, deck='title: "\\ue123"'), {"templates/guide.yaml": "draw: []"})
    assert "Icons by Lorc," in printed(game).text(2)
