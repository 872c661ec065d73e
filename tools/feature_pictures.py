"""Redraw the picture of each feature in the manual. usage: python tools/feature_pictures.py

A property is shown with its own example. A page's picture is of the YAML that stands above it.
"""

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pypdfium2
import yaml
from PIL import Image

import cardgen
from cardgen.layout.elements import element_kinds

DOCS = Path(__file__).parent.parent / "docs"
PAGES = "graphics.md", "writing-card-text.md", "pieces.md"
SHOWN = re.compile(r"```yaml\n([^`]*)```\n\n!\[[^\]]*\]\(pictures/features/([\w-]+)\.png\)")
GAME_KEYS = re.compile(r"```yaml\n# game\.yaml\n([^`]*)```")
PIXELS_A_POINT = 2

WORDS = (
    "When this arrives, every opponent immediately discards another enchantment or loses 2 life."
)
TITLE = {"text": "Ember Fox", "size": "18pt", "bold": True, "align": "center", "valign": "middle"}
BODY = {"text": WORDS, "size": "8pt", "x": "2mm", "right": "2mm", "y": "2mm", "bottom": "2mm"}
TILE = {"rect": "accent", "x": "center", "y": "center", "width": "24mm", "height": "11mm"}
SEAL = {"x": "center", "y": "center", "size": "15mm"}
STRIPE = {"rect": "gold", "y": "40%", "height": "20%"}
PHOTO = {"image": "frame.svg", "x": "2mm", "right": "2mm", "y": "2mm", "bottom": "2mm"}
# What each property is shown on. The last element is given it.
STAGES: dict[str, list[dict[str, Any]]] = {
    "rotate": [TITLE | {"size": "9pt"}],
    "shadow": [TILE],
    "opacity": [STRIPE, TILE],
    "blend": [STRIPE, TILE | {"rect": "skyblue"}],
    "keep_clear": [
        BODY | {"size": "7pt"},
        {"circle": "accent", "size": "10mm", "right": 0, "y": 0},
    ],
    "color": [TITLE],
    "italic": [TITLE],
    "align": [BODY],
    "line_height": [BODY],
    "tracking": [TITLE],
    "case": [TITLE],
    "outline": [TITLE | {"color": "gold"}],
    "underline": [TITLE],
    "features": [TITLE | {"text": "1,350 fires"}],
    "hyphenate": [BODY | {"align": "justify"}],
    "quotes": [TITLE | {"text": '"It\'s hot"'}],
    "balance": [BODY | {"text": "Draw a card, then discard a card.", "align": "center"}],
    "icon_scale": [TITLE | {"text": "Gain {heart}"}],
    "radius": [TILE],
    "stroke": [TILE | {"rect": "none", "stroke_width": "1mm"}],
    "dash": [TILE | {"rect": "none", "stroke": "accent"}],
    "shape": [
        {"circle": "accent 15%", "size": "20mm"},
        BODY
        | {
            "text": "Once a turn, roll the die again.",
            "align": "center",
            "x": "10mm",
            "right": "10mm",
            "y": 0,
            "bottom": 0,
        },
    ],
    "curve": [TITLE | {"size": "14pt"}],
    "along": [TITLE | {"size": "14pt"}],
    "sides": [SEAL | {"polygon": "accent"}],
    "points": [SEAL | {"star": "accent"}],
    "inner": [SEAL | {"star": "accent", "points": 12}],
    "qr": [SEAL | {"size": "19mm"}],
    "fit": [PHOTO],
    "mask": [PHOTO | {"x": "12mm", "right": "12mm"}],
    "tint": [PHOTO | {"fit": "contain"}],
    "slice": [PHOTO | {"slice_width": "4mm"}],
}
FRAME = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 120">
<rect x="9" y="9" width="102" height="102" fill="#f4f4f4" stroke="#777" stroke-width="6"/>
<path d="M15 0l15 15-15 15L0 15zM105 0l15 15-15 15-15-15zM15 90l15 15-15 15-15-15zM105 90l15 15
-15 15-15-15z" fill="#333"/></svg>"""


def features() -> Iterator[tuple[str, str, str]]:
    """Each picture's name, game.yaml and template."""
    game = "format: 1\ndecks: {{main: {{size: {}, cards: [name: Ember Fox], front: shown}}}}\n"
    for name, (*behind, last) in STAGES.items():
        [kind] = (kind for key, kind in element_kinds().items() if key in (*last, name))
        shown = last | {name: kind.all_properties()[name].example}
        template = yaml.safe_dump({"draw": [*behind, shown]})
        yield name, game.format("40x20mm"), template
    for page in ((DOCS / name).read_text("utf-8") for name in PAGES):
        for template, name in SHOWN.findall(page):
            yield name, game.format("80x30mm") + "".join(GAME_KEYS.findall(page)), template


def write_game(folder: Path, game: str, template: str) -> Path:
    (folder / "templates").mkdir(parents=True)
    files = {"game.yaml": game, "templates/shown.yaml": template, "frame.svg": FRAME}
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    return folder


def picture(game: str, template: str) -> Image.Image:
    with tempfile.TemporaryDirectory() as scratch:
        folder = write_game(Path(scratch) / "game", game, template)
        [pdf] = cardgen.export(folder, "press", scratch, bleed="0mm").files
        page = pypdfium2.PdfDocument(pdf.read_bytes())[0]
    fine: Image.Image = page.render(scale=PIXELS_A_POINT * 2).to_pil()
    return fine.reduce(2)


if __name__ == "__main__":
    (DOCS / "pictures/features").mkdir(exist_ok=True)
    for name, *files in features():
        picture(*files).save(DOCS / f"pictures/features/{name}.png", optimize=True)
