"""A page says which colours to blend in, if anything on it is see-through."""

import pikepdf
import pytest
from PIL import Image
from pixels import FINE, png, shot

VEIL = {"veil.png": png(Image.new("RGBA", (9, 9), (255, 0, 0, 128)))}
SEE_THROUGH = [
    "rect: red / 50%",
    "{rect: red, blend: multiply}",
    "image: veil.png",
    "{text: Hi, shadow: 1mm 1mm 1mm black}",
    "{icon: paw, color: red / 50%}",
    '{rect: "linear-gradient(red, red / 0%)"}',
]


def blending_space(card):
    with pikepdf.open(card.path) as pdf:
        return pdf.pages[0].get("/Group", {}).get("/CS")


@pytest.mark.parametrize("element", SEE_THROUGH)
def test_transparency_is_blended_in_rgb_but_never_in_pdf_x(tmp_path, element):
    assert blending_space(shot(tmp_path, element, files=VEIL)) == "/DeviceRGB"
    assert blending_space(shot(tmp_path, element, files=VEIL, color="cmyk")) is None


def test_an_opaque_page_has_no_group(tmp_path):
    assert blending_space(shot(tmp_path, "rect: red, Hello")) is None


def test_a_blend_has_its_colour_on_a_cmyk_printer(tmp_path):
    def inks(draw):
        return shot(tmp_path, draw).by_ghostscript("tiff32nc").getpixel((30 * FINE, 20 * FINE))

    blended = inks('rect: red, {rect: "#800080", blend: difference}')
    assert blended == pytest.approx(inks('rect: "#7f0080"'), abs=6)
