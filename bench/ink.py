"""The share of the usual ink that `--ink low` uses: the darkness of all the pages' pixels.

usage: python bench/ink.py [GAME]...
"""

import sys
import tempfile

import pypdfium2
from PIL import ImageStat

import cardgen


def darkness(game: str, ink: str) -> float:
    with tempfile.TemporaryDirectory() as output:
        pdf = cardgen.build(game, output, ink=ink).pdfs[0].path.read_bytes()
    pages = (page.render().to_pil().convert("RGB") for page in pypdfium2.PdfDocument(pdf))
    return sum(3 * 255 - sum(ImageStat.Stat(page).mean) for page in pages)


if __name__ == "__main__":
    for name in sys.argv[1:] or ["heart-patient", "critical-care"]:
        print(f"{name}: {darkness(name, 'low') / darkness(name, 'color'):.0%}")
