"""A workbook's pictures as it shows them: cropped, mirrored and turned.

A picture's name says what is done to it, as in `xl/media/crop_50000_0_0_0+mirror+image1.png`.
Whatever reads it by that name gets only the part that shows.
"""

import io
import re
from typing import NamedTuple

from cardgen.source.bitmaps import opened, read_bitmap

# A crop is counted in these parts of a side, as Excel counts it.
WHOLE_SIDE = 100_000
_EDITED = re.compile(
    r"(?P<folder>.*/)(?:crop_(?P<crop>\d{1,6}(?:_\d{1,6}){3})\+)?(?P<oval>oval\+)?"
    r"(?P<mirror>mirror\+)?(?:turn_(?P<turn>\d{1,3})\+)?(?P<file>[^/]+)"
)
_JPEG_QUALITY = 95


class Picture(NamedTuple):
    """A part of the workbook, and what is done to it, in this order."""

    part: str
    # What is cut from the left, top, right and bottom.
    crop: tuple[int, ...] = ()
    is_oval: bool = False
    is_mirrored: bool = False
    # Degrees clockwise.
    turn: int = 0

    @property
    def name(self) -> str:
        folder, slash, file = self.part.rpartition("/")
        sides = (min(max(side, 0), WHOLE_SIDE) for side in self.crop)
        edits = {
            f"crop_{'_'.join(map(str, sides))}": any(side > 0 for side in self.crop),
            "oval": self.is_oval,
            "mirror": self.is_mirrored,
            f"turn_{self.turn}": self.turn,
        }
        return folder + slash + "+".join([*filter(edits.get, edits), file])

    @classmethod
    def named(cls, name: str) -> "Picture":
        found = _EDITED.fullmatch(name)
        if not found:
            return cls(name)
        crop = tuple(map(int, found["crop"].split("_"))) if found["crop"] else ()
        is_oval, is_mirrored = bool(found["oval"]), bool(found["mirror"])
        turn = int(found["turn"] or 0)
        return cls(found["folder"] + found["file"], crop, is_oval, is_mirrored, turn)

    def as_shown(self, data: bytes) -> bytes:
        """`data` is its part's. A JPEG stays one, unless it gains clear corners."""
        if self.name == self.part:
            return data
        from PIL import Image, ImageChops, ImageDraw, ImageOps

        image = opened(read_bitmap(data, self.part))
        image = image.crop(self._box(*image.size))
        if self.is_oval or self.turn % 90:
            image = image.convert("RGBA")
        if self.is_oval:
            mask = Image.new("RGBA", image.size)
            ImageDraw.Draw(mask).ellipse((0, 0, image.width - 1, image.height - 1), "white")
            # The colour goes too, or it would lie in the PDF under the clear corners.
            image = ImageChops.multiply(image, mask)
        if self.is_mirrored:
            image = ImageOps.mirror(image)
        image = image.rotate(-self.turn, Image.Resampling.BICUBIC, expand=True)
        # A photograph's own notes may hold a small copy of the whole.
        image.info.clear()
        is_jpeg = data.startswith(b"\xff\xd8") and image.mode != "RGBA"
        buffer = io.BytesIO()
        if is_jpeg:
            image.save(buffer, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
        else:
            image.save(buffer, "PNG", compress_level=1)
        return buffer.getvalue()

    def _box(self, width: int, height: int) -> tuple[int, int, int, int]:
        """The pixels that are kept, of which there is at least one."""
        cut = zip(self.crop or (0, 0, 0, 0), (width, height) * 2, strict=True)
        left, top, right, bottom = (round(side * size / WHOLE_SIDE) for side, size in cut)
        left, top = min(left, width - 1), min(top, height - 1)
        return left, top, max(width - right, left + 1), max(height - bottom, top + 1)
