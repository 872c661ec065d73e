"""What colours become on the page: RGB, grey, or CMYK through a profile."""

import io
from typing import Any

from cardgen.base.findings import UsageError
from cardgen.base.shipped_files import PRESS_PROFILE
from cardgen.graphics.paint import Color, luminance

# How far apart a colour's channels may be, for it to print in black ink alone.
_GREY, _NEARLY_GREY = 0.01, 0.12
# Below this luminance, a grey is solid black.
_BLACK = 0.03
_GAMMA = 2.2


def _lightness(color: Color) -> float:
    return float(luminance(color) ** (1 / _GAMMA))


class Inks:
    """RGB. `mode` is the Pillow mode that images must have, if they must have one."""

    mode: str | None = None
    space = "/DeviceRGB"
    # The operator that sets the fill. In capitals, it sets the stroke.
    operator = "rg"

    def amounts(self, color: Color, is_text: bool = False) -> tuple[float, ...]:
        return color[:3]

    def converted(self, image: Any) -> Any:
        return image.convert(self.mode) if self.mode else image


class Grey(Inks):
    mode, space, operator = "L", "/DeviceGray", "g"

    def amounts(self, color: Color, is_text: bool = False) -> tuple[float, ...]:
        return (_lightness(color),)


class Cmyk(Inks):
    """`most_ink` is the greatest total of the four inks, in percent."""

    mode, space, operator = "CMYK", "/DeviceCMYK", "k"

    def __init__(self, profile: bytes | None, most_ink: float) -> None:
        from PIL import ImageCms

        self.own_profile = profile
        # A little under, so that no rounding on the way to the plates goes over.
        self._limit = int((most_ink - 2) * 2.55)
        data = profile or PRESS_PROFILE.read_bytes()
        try:
            press = ImageCms.ImageCmsProfile(io.BytesIO(data))
            intent, flags = (
                ImageCms.Intent.RELATIVE_COLORIMETRIC,
                ImageCms.Flags.BLACKPOINTCOMPENSATION,
            )
            self._transform = ImageCms.buildTransform(
                ImageCms.createProfile("sRGB"), press, "RGB", "CMYK", intent, flags=flags
            )
        except (OSError, ImageCms.PyCMSError):
            raise UsageError("that file is not a CMYK ICC profile") from None

    def amounts(self, color: Color, is_text: bool = False) -> tuple[float, ...]:
        from PIL import Image

        channels = color[:3]
        spread = max(channels) - min(channels)
        # Small text in four inks blurs when the plates are a hair out of register.
        if spread < (_NEARLY_GREY if is_text else _GREY):
            return 0, 0, 0, 1 if luminance(color) < _BLACK else 1 - _lightness(color)
        red, green, blue = (round(channel * 255) for channel in channels)
        inks = self.converted(Image.new("RGB", (1, 1), (red, green, blue))).getpixel((0, 0))
        return tuple(ink / 255 for ink in inks)

    def converted(self, image: Any) -> Any:
        from PIL import Image, ImageMath

        *colors, black = self._transform.apply(image.convert("RGB")).split()

        def held(band: Any) -> Any:
            """Where the total is too high, cyan, magenta and yellow give way alike."""

            def scaled(v: dict[str, Any]) -> Any:
                total, allowed = v["max"](v["c"] + v["m"] + v["y"], 1), self._limit - v["k"]
                return v["convert"](v["band"] * v["min"](allowed, total) / total, "L")

            return ImageMath.lambda_eval(
                scaled, c=colors[0], m=colors[1], y=colors[2], k=black, band=band
            )

        return Image.merge("CMYK", [*map(held, colors), black])
