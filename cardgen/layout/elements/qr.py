from functools import lru_cache
from itertools import groupby

from cardgen.base.budget import spend
from cardgen.base.findings import Problem
from cardgen.base.units import MM
from cardgen.graphics.frame import Fault, Frame, Group, Shape
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paths import Path, rectangle
from cardgen.layout import property_types as types
from cardgen.layout.box import Box, Room, Settings, resolve
from cardgen.layout.faults import Excused
from cardgen.layout.properties import Properties, Property

_USUAL_SIZE = 15 * MM
# In squares: the clear border that the standard asks for.
_QUIET_ZONE = 4
# A phone cannot be trusted to read smaller squares off paper.
_SMALLEST_SQUARE = 0.25 * MM
_STEPS_A_CHARACTER = 200


class QrCode(Box):
    """A QR code in the text's colour, with its clear border."""

    kind = "qr"
    properties = Properties(
        qr=Property(types.TEXT, "The address or text that it holds.", "https://example.org/rules"),
        size=Property(
            types.EXTENT,
            "The length of its side. By default it fits its box, or is 15 mm.",
            "20mm",
            is_basic=True,
        ),
        fill=Property(types.COLOR, "The colour behind it.", "none", "white"),
    )

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.is_empty = not self.values.get("qr")

    def lay_out(self, room: Room) -> Frame:
        text = self.values["qr"]
        exact = [side for side, is_exact in zip(room[:2], room[2:4], strict=True) if is_exact]
        side = min(exact, default=_USUAL_SIZE)
        if "size" in self.values:
            side = resolve(self.values["size"], min(room.width, room.height))
        width, height = room.size(side, side)
        try:
            spend(_STEPS_A_CHARACTER * min(len(text), 1000))
            squares, dark = _code(text)
        except Problem as problem:
            return self.failed(problem, (width, height), text)
        whole = Rect(0, 0, squares, squares)
        shapes = Shape(rectangle(whole), self.values["fill"]), Shape(dark, self.style.color)
        scale = side / squares
        code = Group(
            Frame(squares, squares, shapes),
            (width - side) / 2,
            (height - side) / 2,
            0,
            (scale, scale),
        )
        faults: tuple[Fault, ...] = ()
        if scale < _SMALLEST_SQUARE:
            message = f"the QR code's squares are {scale / MM:.2f} mm, too small to scan"
            hint = f"shorten what it says, or make it {squares * _SMALLEST_SQUARE / MM:.0f} mm wide"
            faults = (Fault(Excused("small-type", message, hint), self.span, text),)
        return Frame(width, height, [code], self.span, faults)


@lru_cache(maxsize=64)
def _code(text: str) -> tuple[int, Path]:
    """The squares along its side, and the dark ones as one path, so that no seams show."""
    import segno

    try:
        rows = list(
            segno.make_qr(text, encoding=None if text.isascii() else "utf-8").matrix_iter(
                border=_QUIET_ZONE
            )
        )
    except ValueError:
        raise Problem("out-of-range", "this is too long for a QR code", "shorten it") from None
    bars = []
    for y, row in enumerate(rows):
        x = 0
        for is_dark, run in groupby(row):
            length = len(list(run))
            if is_dark:
                bars.append(rectangle(Rect(x, y, length, 1)))
            x += length
    return len(rows), Path.joined(bars)
