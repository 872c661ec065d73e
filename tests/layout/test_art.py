import io
import random

import pikepdf
import pytest
from PIL import Image, ImageCms
from support import make_game, only_error, place, printed

from cardgen.base.shipped_files import PRESS_PROFILE

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
DECK = "size: 100x100pt\nfields: {art: image}"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">%s</svg>'


def halves(kind="PNG", **options):
    """Twice as wide as high: red on the left, blue on the right."""
    image = Image.new("RGB", (200, 100), RED)
    image.paste(BLUE, (100, 0, 200, 100))
    image.save(buffer := io.BytesIO(), kind, **options)
    return buffer.getvalue()


def art_game(tmp_path, data, name="a.png", options="", cards=None):
    front = f"draw: {{image: '{{{{ art }}}}', {options}}}"
    cards = cards or f"- {{name: Fox, art: {name}}}"
    return make_game(tmp_path, cards, DECK, front=front, files={name: data})


def colors(result, *points):
    return [pytest.approx(result.color(result.pieces[0], *point), abs=12) for point in points]


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_cover_fills_the_box_and_the_bleed(tmp_path, kind):
    result = printed(art_game(tmp_path, halves(kind), f"a.{kind.lower()}"))
    assert colors(result, (20, 50), (80, 50), (20, -6), (-6, 50)) == [RED, BLUE, RED, RED]


def test_contain_shows_all_of_it(tmp_path):
    result = printed(art_game(tmp_path, halves(), options="fit: contain"))
    assert colors(result, (5, 50), (95, 50), (20, 10)) == [RED, BLUE, WHITE]


def test_focus_chooses_the_crop(tmp_path):
    assert colors(printed(art_game(tmp_path, halves(), options="focus: 90% 50%")), (10, 50)) == [
        BLUE
    ]


def test_exif_rotation(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    result = printed(art_game(tmp_path, halves("JPEG", exif=exif), "a.jpg"))
    assert colors(result, (50, 10), (50, 90)) == [RED, BLUE]


def test_transparency(tmp_path):
    Image.new("RGBA", (8, 8), (255, 0, 0, 128)).save(buffer := io.BytesIO(), "PNG")
    assert colors(printed(art_game(tmp_path, buffer.getvalue())), (50, 50)) == [(255, 127, 127)]


def test_one_image_on_many_cards_is_embedded_once(tmp_path):
    cards = "".join(f"- {{name: C{i}, art: a.png}}\n" for i in range(200))
    with pikepdf.open(printed(art_game(tmp_path, halves(), cards=cards)).path) as pdf:
        streams = [item for item in pdf.objects if isinstance(item, pikepdf.Stream)]
        assert [stream.get("/Subtype") for stream in streams].count("/Image") == 1


@pytest.mark.parametrize(
    ("inside", "expected"),
    [
        ('<rect width="10" height="10"/>', BLUE),
        ('<rect width="10" height="10" fill="red"/>', RED),
        (
            '<linearGradient id="g"><stop stop-color="red"/></linearGradient>'
            '<rect width="10" height="10" fill="url(#g)"/>',
            RED,
        ),
    ],
)
def test_a_games_svg_icon_takes_the_tint_unless_it_has_colours(tmp_path, inside, expected):
    files = {"icons/own.svg": SVG % inside}
    game = make_game(
        tmp_path, deck="size: 100x100pt", front="draw: {icon: own, color: blue}", files=files
    )
    assert colors(printed(game), (50, 50)) == [expected]


@pytest.mark.parametrize(
    ("art", "data", "rule", "suggestion"),
    [
        ("b.png", halves(), "missing-art", "a.png"),
        ("a.png", halves()[:90], "unreadable-art", None),
        ("../a.png", halves(), "outside-folder", None),
    ],
)
def test_bad_art_is_an_error_at_the_card(tmp_path, art, data, rule, suggestion):
    finding = only_error(art_game(tmp_path, data, cards=f"- name: Fox\n  art: {art}"))
    assert (finding.rule, finding.suggestion, finding.field) == (rule, suggestion, "art")
    assert place(finding) == ("cards.yaml", 2)


@pytest.mark.parametrize("mask", ["circle", "mask.svg", "mask.png"])
def test_masks(tmp_path, mask):
    game = art_game(tmp_path, halves(), options=f"mask: {mask}")
    stencil = Image.new("L", (10, 10))
    stencil.paste(255, (2, 2, 8, 8))
    stencil.save(game / "mask.png")
    (game / "mask.svg").write_text(SVG % '<circle cx="5" cy="5" r="4"/>')
    assert colors(printed(game), (35, 50), (65, 50), (6, 6)) == [RED, BLUE, WHITE]


def test_a_mask_keeps_its_holes(tmp_path):
    game = art_game(tmp_path, halves(), options="mask: ring.svg")
    ring = '<path fill-rule="evenodd" d="M0 0H10V10H0zM3 3H7V7H3z"/><rect width="2" height="9"/>'
    (game / "ring.svg").write_text(SVG % ring)
    assert colors(printed(game), (10, 50), (45, 50), (90, 50)) == [RED, WHITE, BLUE]


@pytest.mark.parametrize("has_profile", [True, False])
def test_a_cmyk_photograph_keeps_its_colours(tmp_path, has_profile):
    navy, profile = (40, 70, 140), PRESS_PROFILE.read_bytes()
    inked = ImageCms.profileToProfile(
        Image.new("RGB", (9, 9), navy),
        ImageCms.createProfile("sRGB"),
        io.BytesIO(profile),
        0,
        "CMYK",
    )
    inked.save(buffer := io.BytesIO(), "JPEG", icc_profile=profile if has_profile else None)
    assert colors(printed(art_game(tmp_path, buffer.getvalue(), "a.jpg")), (50, 50)) == [navy]


SQUARE = '<rect class="a" width="10" height="10" %s/>'


@pytest.mark.parametrize(
    "inside",
    [
        SQUARE % 'fill="red"' + SQUARE % 'opacity="0"',
        SQUARE % "" + "<style>.a {fill: red}</style>",
        "<style>g .a {fill: red}</style><g>" + SQUARE % "" + "</g>",
        "<style>.a {fill: red !important}</style>" + SQUARE % "",
        '<g fill="red">' + SQUARE % 'fill="inherit"' + "</g>",
        SQUARE % 'fill="red"' + "<mask>" + SQUARE % "" + "</mask>",
        SQUARE % 'fill="red"' + '<svg width="1" height="1">' + SQUARE % "" + "</svg>",
        '<text y="14" font-size="20" font-family="Absent" fill="red" stroke="red" '
        'stroke-width="20">H</text>',
    ],
)
def test_svg_is_drawn_as_a_browser_would(tmp_path, inside):
    assert colors(printed(art_game(tmp_path, SVG % inside, "a.svg")), (50, 50)) == [RED]


@pytest.mark.parametrize(("detail", "width"), [(1000, 833), (2, 3000)])
def test_oversized_art_is_scaled_down_if_that_saves_much(tmp_path, detail, width):
    noise = Image.frombytes("L", (detail, detail), random.Random(1).randbytes(detail**2))
    noise.resize((3000, 3000)).convert("RGB").save(buffer := io.BytesIO(), "JPEG")
    with pikepdf.open(printed(art_game(tmp_path, buffer.getvalue(), "a.jpg")).path) as pdf:
        assert [
            int(image.Width)
            for image in pdf.pages[1].Resources.XObject.values()
            if "/Width" in image
        ] == [width]


def test_a_folder_of_finished_images(tmp_path):
    folder = tmp_path / "faces"
    folder.mkdir()
    for name, color in (("10", RED), ("2 x2", BLUE), ("back", RED)):
        Image.new("RGB", (825, 1125), color).save(folder / f"{name}.png")
    result = printed(folder)
    assert [(p["name"], p["width"]) for p in result.sides()] == [
        ("2", 180),
        ("2", 180),
        ("10", 180),
    ]
    assert (colors(result, (-5, 50)), len(result.sides("back"))) == ([BLUE], 3)


def test_art_in_another_folder_is_named_in_the_hint(tmp_path):
    cards, files = "- {name: Fox, art: a.png}", {"pics/a.png": halves()}
    game = make_game(tmp_path, cards, DECK, front="draw: {image: '{{ art }}'}", files=files)
    assert '"pics/a.png"' in only_error(game).hint
