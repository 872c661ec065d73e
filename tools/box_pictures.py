"""Redraw the manual's pictures of the rulebook and pieces. usage: python tools/box_pictures.py"""

import json
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

import cardgen

ROOT = Path(__file__).parent.parent
GAME = ROOT / "examples/fogbound"
# The deck that each picture shows, and its pixels to the point.
SHEETS = {
    "standees": ("boats", 1.2),
    "hex-tiles": ("fog", 1.0),
    "full-page": ("log", 0.4),
    "board": ("chart", 0.5),
}
AROUND = 14
GAP = 12


def in_a_row(pictures: list[Image.Image]) -> Image.Image:
    framed = [ImageOps.expand(each, 1, "silver") for each in pictures]
    width = sum(each.width + GAP for each in framed) - GAP
    row, left = Image.new("RGB", (width, max(each.height for each in framed)), "white"), 0
    for each in framed:
        row.paste(each, (left, 0))
        left += each.width + GAP
    return row


def sheets(
    deck: str, scale: float, sides: tuple[str, ...], copies: int | None = None
) -> list[Image.Image]:
    """Each page of the deck, cut down to its pieces."""
    with tempfile.TemporaryDirectory() as output:
        build = cardgen.build(GAME, output, paper="a4", decks=deck, copies=copies)
        pieces = [p for p in json.loads(build.manifest.read_text())["pieces"] if p["side"] in sides]
        pdf = pypdfium2.PdfDocument(build.pdfs[0].path.read_bytes())
    pictures = []
    for number in sorted({piece["page"] for piece in pieces}):
        page, own = pdf[number - 1], [piece for piece in pieces if piece["page"] == number]
        margins = (
            min(p["x"] for p in own),
            min(p["y"] for p in own),
            page.get_width() - max(p["x"] + p["width"] for p in own),
            page.get_height() - max(p["y"] + p["height"] for p in own),
        )
        crop = [max(margin - AROUND, 0) for margin in margins]
        pictures.append(page.render(scale=2 * scale, crop=crop).to_pil().reduce(2))
    return pictures


def rulebook() -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as output:
        pdf = cardgen.build(GAME, output, decks="rules").pdfs[-1].path.read_bytes()
    return [page.render(scale=1.4).to_pil().reduce(2) for page in pypdfium2.PdfDocument(pdf)]


if __name__ == "__main__":
    rows = {name: sheets(*shown, ("front",)) for name, shown in SHEETS.items()}
    rows["long-text"] = sheets("almanac", 1.3, ("front", "back"), copies=1)
    for name, pictures in (rows | {"rulebook": rulebook()}).items():
        in_a_row(pictures).save(ROOT / f"docs/pictures/{name}.png", optimize=True)
