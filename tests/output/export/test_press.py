import io
import shutil
import subprocess

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageMath
from support import MM, make_game, needs

import cardgen
from cardgen.base.shipped_files import ASSETS
from cardgen.layout.tuck_box import tuck_box
from cardgen.model.sizes import Size

DARK = """
draw:
  - {rect: "#100018", x: 0, y: 0, width: 100%, height: 30%}
  - {image: dark.png, x: 0, y: 30%, width: 100%, height: 30%, fit: cover}
  - {rect: "#00200080", x: 20%, y: 20%, width: 50%, height: 30%}
  - {text: "{{ card.name }}", x: 10mm, y: 70mm, size: 20pt, color: black}
"""


@pytest.fixture(scope="module")
def dark_game(tmp_path_factory):
    Image.new("RGBA", (900, 600), (5, 0, 20, 250)).save(art := io.BytesIO(), "PNG")
    return make_game(
        tmp_path_factory.mktemp("dark"),
        "- {name: Fox, count: 2}\n- name: Owl",
        front=DARK,
        back="draw: [{text: Back, x: 10mm, y: 10mm}]",
        files={"dark.png": art.getvalue()},
    )


def pdf_of(game, to, **options):
    return cardgen.export(game, to, game.parent / "output", **options).files[0]


def page_texts(path):
    pdf = pypdfium2.PdfDocument(path.read_bytes())
    return [page.get_textpage().get_text_bounded().strip() for page in pdf]


def separations(path, page):
    needs(shutil.which("gs"), "Ghostscript")
    out = path.with_suffix(".tif")
    pages = f"-dFirstPage={page}", f"-dLastPage={page}"
    subprocess.run(["gs", "-q", "-sDEVICE=tiff32nc", "-r72", *pages, "-o", out, path], check=True)
    return Image.open(io.BytesIO(out.read_bytes()))


def most_ink(image):
    inks = dict(zip("cmyk", image.split(), strict=True))
    total = ImageMath.lambda_eval(lambda v: v["c"] + v["m"] + v["y"] + v["k"], **inks)
    return total.getextrema()[1] / 2.55


def test_drivethru_is_pdfx_with_backs_first(dark_game):
    path = pdf_of(dark_game, "drivethru")
    assert page_texts(path) == ["Back", "Fox", "Back", "Fox", "Back", "Owl"]
    with pikepdf.open(path) as pdf:
        assert pdf.pdf_version == "1.4"
        assert pdf.docinfo.GTS_PDFXVersion == "PDF/X-1a:2003"
        assert pdf.docinfo.Trapped == "/False"
        assert {"/Title", "/CreationDate", "/ModDate"} <= set(pdf.docinfo.keys())
        assert "/ID" in pdf.trailer and "/ViewerPreferences" not in pdf.Root
        assert pdf.Root.OutputIntents[0].S == "/GTS_PDFX"
        for page in pdf.pages:
            assert list(page.MediaBox) == [0, 0, 198, 270]
            assert list(page.TrimBox) == [9, 9, 189, 261]
            operators = {str(each.operator) for each in pikepdf.parse_content_stream(page)}
            assert operators.isdisjoint({"rg", "RG", "gs"})
        written = b"".join(each.unparse(True) for each in pdf.objects if hasattr(each, "keys"))
        for forbidden in (b"/SMask", b"/DeviceRGB", b"/ICCBased", b"/ca ", b"/Transparency"):
            assert forbidden not in written


def test_ink_stays_within_the_limit_and_black_text_is_black_alone(dark_game):
    plates = separations(pdf_of(dark_game, "drivethru"), 2)
    assert 225 < most_ink(plates) <= 240
    *colours, black = plates.crop((0, 200, 198, 270)).getextrema()
    assert (colours, black) == ([(0, 0)] * 3, (0, 255))
    assert 240 < most_ink(separations(pdf_of(dark_game, "press", color="cmyk"), 1)) <= 300


def test_a_bundled_deck_stays_within_the_ink_limit(tmp_path):
    [path] = cardgen.export("critical-care", "drivethru", tmp_path, decks="diagnosis").files
    assert all(100 < most_ink(separations(path, page)) <= 240 for page in (1, 2))


def test_press_pages_have_the_chosen_bleed_and_marks(dark_game):
    path = pdf_of(dark_game, "press", bleed="5mm", marks="ticks")
    assert page_texts(path)[:2] == ["Fox", "Back"]
    with pikepdf.open(path) as pdf:
        lefts = [float(pdf.pages[0][box][0]) for box in ("/MediaBox", "/BleedBox", "/TrimBox")]
    assert lefts == pytest.approx([0, 5 * MM, 10 * MM], abs=0.01)
    image = pypdfium2.PdfDocument(path.read_bytes())[0].render(scale=8).to_pil().convert("RGB")
    assert image.getpixel((5.2 * MM * 8, 5.2 * MM * 8)) == (16, 0, 24)
    assert image.getpixel((10 * MM * 8, 2 * MM * 8)) == (0, 0, 0)


def test_a_supplied_profile_is_embedded_and_a_wrong_one_refused(dark_game):
    [profile] = (ASSETS / "profiles").glob("*.icc")
    with pikepdf.open(pdf_of(dark_game, "press", profile=profile)) as pdf:
        assert pdf.Root.OutputIntents[0].DestOutputProfile.read_bytes() == profile.read_bytes()
    with pytest.raises(cardgen.UsageError, match="not a CMYK ICC profile"):
        pdf_of(dark_game, "press", profile=dark_game / "dark.png")


@pytest.mark.parametrize("parts", [1, 2])
def test_a_tuck_box_has_walls_that_hold_the_deck(parts):
    nets = tuck_box(Size(180, 252), 50, parts)
    sizes = sorted((panel.name, *panel.size) for net in nets for panel in net.panels)
    assert len(nets) == parts
    assert sizes == [
        ("back", 180, 252),
        ("bottom", 180, 50),
        ("front", 180, 252),
        ("lid", 180, 50),
        *[("side", 50, 252)] * 2,
    ]


@pytest.mark.parametrize(("stock", "pages"), [("0.3mm", 1), ("1mm", 2)])
def test_a_box_that_outgrows_the_paper_comes_in_parts(tmp_path, stock, pages):
    texts = page_texts(
        pdf_of(make_game(tmp_path, "- {name: Fox, count: 50}"), "tuckbox", stock=stock)
    )
    assert len(texts) == pages
    assert "50 CARDS" in texts[0]


def test_text_that_goes_on_to_a_back_reaches_the_press_and_the_sheets(tmp_path):
    cards = f"- {{name: Fox, text: {'Run far and hide well. ' * 60}Finis}}\n- name: Owl"
    game = make_game(tmp_path, cards, "long_text: back")
    texts = page_texts(pdf_of(game, "press"))
    assert (len(texts), "Finis" in texts[1], texts[3]) == (4, True, "")
    sheets = cardgen.export(game, "sheets", tmp_path, dpi=20)
    assert "main-1-back.png" in [path.name for path in sheets.files]
