"""A card as a viewer draws it."""

import io
import shutil
import subprocess

import pypdfium2
from PIL import Image, ImageChops, ImageFilter, ImageStat
from support import MM, make_game, needs

import cardgen

# Pixels to the millimetre.
FINE = 8


class Shot:
    """The first page of a PDF that has no bleed. Places are in millimetres."""

    def __init__(self, path):
        self.path = path
        self.page = pypdfium2.PdfDocument(path.read_bytes())[0]
        # PDFium rounds a page up to whole pixels, and widens a rectangle to them.
        fine = self.page.render(scale=3 * FINE / MM * 0.9999).to_pil()
        self.image = fine.convert("RGB").reduce(3)
        self.text = " ".join(self.page.get_textpage().get_text_bounded().split())

    def at(self, x, y):
        return self.image.getpixel((x * FINE, y * FINE))

    def where(self, color, within=40):
        """Left, top, right and bottom of all that has this colour, or None."""
        off = ImageChops.difference(self.image, Image.new("RGB", self.image.size, color))
        red, green, blue = off.split()
        worst = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        box = worst.point(lambda level: 255 * (level <= within)).getbbox()
        return box and tuple(side / FINE for side in box)

    def bitmaps(self):
        """The width and height of each."""
        found = self.page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        boxes = (image.get_bounds() for image in found)
        return [((right - left) / MM, (top - bottom) / MM) for left, bottom, right, top in boxes]

    def by_ghostscript(self, device="png16m"):
        needs(shutil.which("gs"), "Ghostscript")
        width, height = self.image.size
        command = ["gs", "-q", f"-sDEVICE={device}", f"-r{FINE * 25.4}", f"-g{width}x{height}"]
        if device == "png16m":
            command += "-dTextAlphaBits=4", "-dGraphicsAlphaBits=4"
        drawn = self.path.with_suffix(".drawn")
        subprocess.run([*command, "-dLastPage=1", "-o", drawn, self.path], check=True)
        return Image.open(io.BytesIO(drawn.read_bytes()))


def shoot(game, **options):
    output = game.parent / "output"
    return Shot(cardgen.export(game, "press", output, bleed="0mm", **options).files[0])


def shot(folder, draw, cards="- name: Fox", top="", files=None, head="", **options):
    """A card of 60 by 40 mm, on which these elements are drawn."""
    front = f"{head}\ndraw: [{draw}]"
    return shoot(make_game(folder, cards, "size: 60x40mm", top, front, files=files), **options)


def png(image, kind="PNG", **options):
    image.save(saved := io.BytesIO(), kind, **options)
    return saved.getvalue()


def unlike(one, other):
    """The share of pixels that plainly differ, once their edges are softened."""
    soft = [each.convert("RGB").filter(ImageFilter.GaussianBlur(1.5)) for each in (one, other)]
    red, green, blue = ImageChops.difference(*soft).split()
    worst = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return ImageStat.Stat(worst.point(lambda level: level > 40)).mean[0]
