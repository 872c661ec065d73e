"""In low ink and in grey, what differs in colour still differs, and marks keep their contrast."""

import random
from functools import cache

import pytest
from appearance import Inks, confused, faded, things_in, things_on
from PIL import Image, ImageDraw, ImageStat
from pixels import FINE, png, shoot, shot
from support import ROOT, make_game, write

import cardgen
from cardgen import api
from cardgen.base.findings import Span
from cardgen.base.shipped_files import ASSETS, KITS
from cardgen.graphics.paint import Color, contrast
from cardgen.graphics.perception import difference
from cardgen.layout.rulebook.pages import rulebook_pages
from cardgen.model.roles import DESIGNS
from cardgen.model.sizes import PAPER_SIZES, Size
from cardgen.output.printing.guide import guide_page

SPARING = ("low", "grey")
# All of one lightness.
SUITS = {"R": "#d62828", "G": "#008100", "U": "#0066e8", "P": "#b300b3"}


def assert_all_is_kept(things, least=5):
    assert any(thing.ground for thing in things)
    for ink in SPARING:
        assert (ink, faded(things, ink), confused(things, ink, least)) == (ink, [], [])


@cache
def bundled_in_inks(name):
    return Inks(cardgen.load(name))


def things_of(game, most=4, **reading):
    return things_in(Inks(cardgen.load(game, reading=cardgen.Reading(**reading))), most)


@pytest.mark.parametrize("starter", api.starter_names())
def test_a_starter(starter):
    assert_all_is_kept(things_of(ASSETS / "starters" / starter, most=2))


@pytest.mark.parametrize("kit", api.kit_names())
def test_a_kits_starter(kit):
    assert_all_is_kept(things_of(KITS / kit / "starter", most=2))


# Critical Care has more dark colours than there are dark greys that are easily told apart.
@pytest.mark.parametrize(("name", "least"), [("heart-patient", 5), ("critical-care", 3)])
def test_a_bundled_game(name, least):
    assert_all_is_kept(things_in(bundled_in_inks(name), most=2), least)


SHEET = "name,type,cost,attack,art,text\n" + "".join(
    f"Fox {n},{kind},{n},2,paw,Bite.\n" for n, kind in enumerate(["Fire", "Water", "Leaf", "Air"])
)


@pytest.mark.parametrize("design", DESIGNS)
def test_a_design_for_a_sheet(tmp_path, design):
    game = write(tmp_path, {"beasts.csv": SHEET}) / "beasts.csv"
    assert_all_is_kept(things_of(game, design=design))


@pytest.mark.parametrize("name", ["plain", "clinic"])
def test_a_bundled_template(tmp_path, name):
    deck = f"front: {name}\nback: {name}-back\nfields: {{art: icon}}"
    game = make_game(tmp_path, "- {name: Fox, art: paw, text: Bite.}", deck)
    assert_all_is_kept(things_of(game))


def box_part(name):
    def draw(faces):
        deck, size = faces.game.decks["main"], Size(190, 260)
        panel = {"name": "front", **size._asdict()}
        variables = {"deck": deck, "card": deck.cards[0], "total": 9, "panel": panel}
        return faces.templates.get(name, Span("")).draw(size, variables)

    return draw


PAGES = {
    "rulebook": lambda faces: rulebook_pages(faces, PAPER_SIZES["a5"])[0][0],
    "guide": lambda faces: guide_page(faces, PAPER_SIZES["letter"], [], "long-edge"),
    "tuckbox": box_part("tuckbox"),
    "divider": box_part("divider"),
}


@pytest.mark.parametrize("name", PAGES)
def test_a_page_or_a_box(name):
    inks = bundled_in_inks("heart-patient")
    assert_all_is_kept(list(things_on(inks.of(PAGES[name](inks.faces)), name, "")))


def test_every_template_that_ships_is_tried():
    tried = {*PAGES, *DESIGNS, "plain", "plain-back", "clinic", "clinic-back", "picture"}
    # These draw nothing but what one of those does, or take no --ink.
    others = {"base", "clinic-parts", "design-parts", "errata", "picture-back", "calibration"}
    others |= {"icon-sheet"}
    assert {path.stem for path in (ROOT / "templates").glob("*.yaml")} <= tried | others


def row_of(element, colors, size=10, more=""):
    each = f"{element}, width: {size}mm, height: {size}mm"
    return f'{{row: [{{for: "c in {colors}", {each}}}], gap: 1mm, x: 1mm, y: 9mm{more}}}'


def color_of(pixel):
    return Color(*(level / 255 for level in pixel[:3]))


def assert_apart(colors, least):
    for index, one in enumerate(colors):
        for other in colors[:index]:
            assert difference(color_of(one), color_of(other)) >= least, colors


@pytest.mark.parametrize("ink", SPARING)
@pytest.mark.parametrize("size", [3, 7, 13])
@pytest.mark.parametrize("ground", ["white", "navy"])
@pytest.mark.parametrize("colors", [["white", "gold", "lightgreen"], list(SUITS.values())])
def test_spaces_and_pips_keep_their_colours_apart(tmp_path, ink, size, ground, colors):
    row = row_of('rect: "{{ c }}", stroke: black', colors, size)
    card = shot(tmp_path, f"rect: {ground}, {row}", ink=ink)
    places = [(1 + n * (size + 1) + size // 2, 9 + size // 2) for n in range(len(colors))]
    assert_apart([card.at(*place) for place in places], 9)


@pytest.mark.parametrize("ink", SPARING)
def test_full_and_empty_pips_on_a_dark_ground_differ(tmp_path, ink):
    row = row_of('circle: "{{ c }}", stroke: white', ["white", "#101828"], 4)
    card = shot(tmp_path, f'rect: "#101828", {row}', ink=ink)
    assert contrast(color_of(card.at(3, 11)), color_of(card.at(8, 11))) > 7


def suit_game(folder, element, colors=SUITS, files=None):
    cards = "".join(f'- {{name: {name}, c: "{color}"}}\n' for name, color in colors.items())
    deck = "size: 60x40mm\nfields: {c: text}"
    return make_game(folder, cards, deck, front=f"draw: [{element}]", files=files)


def badge(color):
    image = Image.new("RGBA", (200, 200))
    ImageDraw.Draw(image).ellipse((0, 0, 199, 199), color)
    return png(image)


DISC = '<svg viewBox="0 0 9 9"><circle cx="4.5" cy="4.5" r="4" fill="%s" stroke="black"/></svg>'
MIDDLE = "x: 26mm, y: 16mm, width: 8mm, height: 8mm"


@pytest.mark.parametrize("ink", SPARING)
@pytest.mark.parametrize(
    "element",
    [
        'rect: "{{ c }}"',
        'rect: "{{ c }} 35%"',
        '{rect: "{{ c }}", x: 0, right: 0, y: 14mm, height: 12mm}',
        '{text: I, bold: true, size: 90pt, color: "{{ c }}", align: center, valign: middle}',
        f'rect: black, {{icon: general/circle, color: "{{{{ c }}}} 60%", {MIDDLE}}}',
        f'{{image: "{{{{ name }}}}.png", {MIDDLE}}}',
        f'{{image: "{{{{ name }}}}.svg", {MIDDLE}}}',
        '{image: white.png, tint: "{{ c }}"}',
    ],
)
def test_cards_that_differ_only_in_colour_differ_though_printed_apart(tmp_path, ink, element):
    files = {f"{name}.png": badge(color) for name, color in SUITS.items()}
    files |= {f"{name}.svg": DISC % color for name, color in SUITS.items()}
    game = suit_game(tmp_path, element, files=files | {"white.png": badge("white")})
    assert_apart([shoot(game, ink=ink, only=name).at(30, 20) for name in SUITS], 7)


def test_areas_are_hatched_when_the_greys_run_out(tmp_path):
    colors = [f"hsl({hue} 80% 30%)" for hue in range(0, 360, 30)]
    space = 'box: [{text: I, color: white, size: 20pt, align: center}], fill: "{{ c }}"'
    front = f'draw: [{{grid: [{{for: "c in {colors}", {space}}}], columns: 4}}]'
    things = things_of(make_game(tmp_path, front=front))
    assert_all_is_kept(things, 8)
    assert any(thing.grain["grey"].max() > 5 > thing.grain["color"].max() for thing in things)


def dusk():
    levels = random.Random(3).choices(range(30, 120), k=72)
    return png(Image.frombytes("RGB", (6, 4), bytes(levels)).resize((720, 480)), "JPEG")


@pytest.mark.parametrize("picture", ["dusk.jpg", "meadow.png", "night.svg"])
@pytest.mark.parametrize("veil", ["none", "white / 15%", "black / 60%"])
def test_words_and_icons_on_a_picture_keep_their_contrast(tmp_path, picture, veil):
    night = '<rect width="6" height="4" fill="#124"/><circle r="1" fill="gold"/>'
    files = {"dusk.jpg": dusk(), "meadow.png": png(Image.new("RGB", (720, 480), "#9bc27a"))}
    files["night.svg"] = f'<svg viewBox="0 0 6 4">{night}</svg>'
    marks = '{icon: paw, size: "{{ 17 if loop.first else 6 }}mm"}, {text: Fox, bold: true}'
    colors = ["#12485c", "white", "gold", "crimson", "black"]
    row = f'{{row: [{{for: "c in {colors}", column: [{marks}], color: "{{{{ c }}}}"}}], y: 9mm}}'
    front = f"draw: [image: {picture}, {{rect: {veil}, y: 5mm, height: 30mm}}, {row}]"
    game = make_game(tmp_path, deck="size: 60x40mm", front=front, files=files)
    assert_all_is_kept(things_of(game))


@pytest.mark.parametrize("size", [6, 25])
def test_a_white_bitmap_does_not_vanish_with_its_dark_ground(tmp_path, size):
    draw = f"rect: navy, {{image: a.png, x: center, y: center, width: {size}mm, height: {size}mm}}"
    card = shot(tmp_path, draw, files={"a.png": badge("white")}, ink="low")
    assert contrast(color_of(card.at(30, 20)), color_of(card.at(2, 2))) > 4.5


def darkness(image):
    return 255 - ImageStat.Stat(image.convert("L")).mean[0]


def test_a_finished_picture_of_a_card_keeps_its_lines(tmp_path):
    image = Image.new("RGB", (720, 480), "#b09060")
    ImageDraw.Draw(image).line((100, 240, 620, 240), "black", 5)
    deck = "size: 60x40mm\nfront: picture\nfields: {art: image}"
    game = make_game(tmp_path, "- {name: A, art: a.png}", deck, files={"a.png": png(image)})
    full, low = (shoot(game, ink=ink) for ink in ("color", "low"))
    assert contrast(color_of(low.at(30, 20)), color_of(low.at(30, 10))) > 7
    assert darkness(low.image) < 0.35 * darkness(full.image)


@pytest.mark.parametrize("columns", [3, 12])
def test_a_board_of_many_spaces_still_saves_most_of_its_ink(tmp_path, columns):
    spaces = (
        f"""{{for: "n in range({columns**2})", rect: "{{{{ ['navy', 'firebrick'][n % 2] }}}}"}}"""
    )
    draw = f"{{grid: [{spaces}], columns: {columns}}}"
    full, low = (shot(tmp_path, draw, ink=ink).image for ink in ("color", "low"))
    assert darkness(low) < 0.5 * darkness(full)


def test_a_qr_code_stays_solid(tmp_path):
    draw = "{qr: Hello, x: 5mm, y: 5mm, width: 30mm, height: 30mm}"
    box = [side * FINE for side in (9, 9, 31, 31)]
    full, low = (shot(tmp_path, draw, ink=ink).image.crop(box) for ink in ("color", "low"))
    assert darkness(low) == pytest.approx(darkness(full), abs=2)


@pytest.mark.parametrize("to", ["png", "html", "tts", "hand", "mpc"])
def test_an_export_in_grey_has_no_colour(tmp_path, to):
    front = 'draw: [image: a.png, {text: "🔴 {paw}", color: red, x: 9mm, y: 9mm}]'
    game = make_game(
        tmp_path, front=front, back="draw: [rect: navy]", files={"a.png": badge("teal")}
    )
    files = cardgen.export(game, to, tmp_path, ink="grey").files
    pictures = [
        Image.open(path).convert("RGB") for path in files if path.suffix in (".png", ".webp")
    ]
    assert pictures
    assert all(ImageStat.Stat(each.convert("HSV")).mean[1] < 4 for each in pictures)
