"""What colours become on the page: RGB, grey, or CMYK through a profile."""

import io
from typing import Any

from cardgen.base.findings import UsageError
from cardgen.base.shipped_files import PRESS_PROFILE
from cardgen.graphics.paint import Color, luminance
from cardgen.graphics.paths import numbers


class Inks:
    """RGB. `mode` is the Pillow mode that images must have, if they must have one."""

    mode: str | None = None

    def operator(self, color: Color, is_text: bool) -> str:
        """The operator that sets the fill. In capitals, it sets the stroke."""
        return f"{numbers(*color[:3])} rg"

    def converted(self, image: Any) -> Any:
        return image.convert(self.mode) if self.mode else image


class Grey(Inks):
    mode = "L"

    def operator(self, color: Color, is_text: bool) -> str:
        return f"{numbers(luminance(color) ** (1 / 2.2))} g"


class Cmyk(Inks):
    """`most_ink` is the greatest total of the four inks, in percent."""

    mode = "CMYK"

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

    def operator(self, color: Color, is_text: bool) -> str:
        from PIL import Image

        channels = color[:3]
        spread = max(channels) - min(channels)
        # Small text in four inks blurs when the plates are a hair out of register.
        if spread < 0.01 or (is_text and spread < 0.12):
            is_black = luminance(color) < 0.03
            return f"0 0 0 {numbers(1 if is_black else 1 - luminance(color) ** (1 / 2.2))} k"
        red, green, blue = (round(channel * 255) for channel in channels)
        inks = self.converted(Image.new("RGB", (1, 1), (red, green, blue))).getpixel((0, 0))
        return f"{numbers(*(ink / 255 for ink in inks))} k"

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
