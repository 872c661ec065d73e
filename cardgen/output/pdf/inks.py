"""What colours become on the page: RGB, grey, or CMYK through a profile."""

import io
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any

from cardgen.base.findings import UsageError
from cardgen.base.shipped_files import PRESS_PROFILE
from cardgen.graphics.paint import RICH_BLACK, Color, Gradient, Stop, luminance, mixed
from cardgen.graphics.perception import grey_at, lab

# How far apart a colour's channels may be, for it to print in black ink alone.
_GREY = 0.01
_NEARLY_GREY = 0.12
# However dark, text with more saturation than this has a colour. The usual ink has just under.
_FAINT_COLOR = 0.47
# A gradient goes through the profile at so many places between two stops.
_STEPS = 6
# Below this luminance, a grey is solid black.
_BLACK = 0.03
_GAMMA = 2.2


def _lightness(color: Color) -> float:
    return float(luminance(color) ** (1 / _GAMMA))


def _is_grey(color: Color, is_text: bool) -> bool:
    """Small text in four inks blurs when the plates are a hair out of register."""
    spread = max(color[:3]) - min(color[:3])
    is_nearly_grey = spread < _NEARLY_GREY and spread < _FAINT_COLOR * max(color[:3])
    return spread < _GREY or (is_text and is_nearly_grey)


class Inks:
    """RGB. `mode` is the Pillow mode that images must have, if they must have one."""

    mode: str | None = None
    space = "/DeviceRGB"
    # The operator that sets the fill. In capitals, it sets the stroke.
    operator = "rg"
    takes_cmyk = False

    def amounts(self, color: Color, is_text: bool = False) -> tuple[float, ...]:
        return color[:3]

    def converted(self, image: Any) -> Any:
        return image.convert(self.mode) if self.mode else image

    def stops_for(self, gradient: Gradient) -> Sequence[Stop]:
        return gradient.stops

    def overprints(self, color: Color) -> bool:
        """Whether, where it is see-through, it only adds to the inks below."""
        return False


class Grey(Inks):
    mode = "L"
    space = "/DeviceGray"
    operator = "g"

    def amounts(self, color: Color, is_text: bool = False) -> tuple[float, ...]:
        return grey_at(lab(color)[0])[:1]


class Cmyk(Inks):
    """`most_ink` is the greatest total of the four inks, in percent."""

    mode = "CMYK"
    space = "/DeviceCMYK"
    operator = "k"
    takes_cmyk = True

    def __init__(self, profile: bytes | None, most_ink: float) -> None:
        from PIL import ImageCms

        self.own_profile = profile
        self._amounts: dict[Color, tuple[float, ...]] = {}
        # A little under, so that no rounding on the way to the plates goes over.
        self._limit = int((most_ink - 2) * 2.55)
        data = PRESS_PROFILE.read_bytes() if profile is None else profile
        try:
            press = ImageCms.ImageCmsProfile(io.BytesIO(data))
            # Pillow would write the whole profile out anew for every colour that it converts.
            press.tobytes = lambda: data  # type: ignore[method-assign]
            intent, flags = (
                ImageCms.Intent.RELATIVE_COLORIMETRIC,
                ImageCms.Flags.BLACKPOINTCOMPENSATION,
            )
            self._transform = ImageCms.buildTransform(
                ImageCms.createProfile("sRGB"), press, "RGB", "CMYK", intent, flags=flags
            )
        except (OSError, ImageCms.PyCMSError):
            raise UsageError("that file is not a CMYK ICC profile") from None

    @cached_property
    def plates(self) -> tuple["Plates", "Plates"]:
        return Plates(self, is_black=False), Plates(self, is_black=True)

    def amounts(self, color: Color, is_text: bool = False) -> tuple[float, ...]:
        from PIL import Image

        if color.role != RICH_BLACK.role and _is_grey(color, is_text):
            return 0, 0, 0, 1 if luminance(color) < _BLACK else 1 - _lightness(color)
        if color not in self._amounts:
            red, green, blue = (round(channel * 255) for channel in color[:3])
            inks = self.converted(Image.new("RGB", (1, 1), (red, green, blue))).getpixel((0, 0))
            self._amounts[color] = tuple(ink / 255 for ink in inks)
        return self._amounts[color]

    def stops_for(self, gradient: Gradient) -> Sequence[Stop]:
        """Inks do not mix as light does. And a black among colours must be as deep as they are."""
        if all(_is_grey(stop.color, False) for stop in gradient.stops):
            return gradient.stops
        stops = [gradient.stops[0]]
        for first, last in pairwise(gradient.stops):
            for step in range(1, _STEPS + 1):
                offset = first.offset + (last.offset - first.offset) * step / _STEPS
                stops.append(Stop(offset, mixed(first.color, last.color, step / _STEPS)))
        return [Stop(offset, color._replace(role=RICH_BLACK.role)) for offset, color in stops]

    def converted(self, image: Any) -> Any:
        from PIL import Image, ImageMath

        inked = image if image.mode == "CMYK" else self._transform.apply(image.convert("RGB"))
        *colors, black = inked.split()

        def held(band: Any) -> Any:
            """Where the total is too high, cyan, magenta and yellow give way alike."""

            def scaled(v: dict[str, Any]) -> Any:
                total, allowed = v["max"](v["c"] + v["m"] + v["y"], 1), self._limit - v["k"]
                return v["convert"](v["band"] * v["min"](allowed, total) / total, "L")

            return ImageMath.lambda_eval(
                scaled, c=colors[0], m=colors[1], y=colors[2], k=black, band=band
            )

        return Image.merge("CMYK", [*map(held, colors), black])


class Plates(Inks):
    """A press's inks as a screen can draw them: cyan, magenta and yellow as RGB, or black as grey.

    What is blended on both and put together again is blended in CMYK, as a press would.
    """

    takes_cmyk = True

    def __init__(self, press: Cmyk, is_black: bool) -> None:
        self._press, self._chosen = press, slice(3, 4) if is_black else slice(3)
        self.mode = "L" if is_black else "RGB"
        if is_black:
            self.space, self.operator = Grey.space, Grey.operator

    def amounts(self, color: Color, is_text: bool = False) -> tuple[float, ...]:
        return tuple(1 - ink for ink in self._press.amounts(color, is_text)[self._chosen])

    def converted(self, image: Any) -> Any:
        from PIL import Image, ImageChops

        inks = self._press.converted(image).split()[self._chosen]
        return ImageChops.invert(Image.merge(str(self.mode), inks))

    def stops_for(self, gradient: Gradient) -> Sequence[Stop]:
        return self._press.stops_for(gradient)

    def overprints(self, color: Color) -> bool:
        """Or a black shadow would take ink from a dark ground, and come out lighter."""
        return luminance(color) < _BLACK and _is_grey(color, False)
