"""Colours as CSS writes them, in gradients and in SVG."""

from functools import lru_cache

from cardgen.graphics.paint import Color

# From linear Display P3, which Figma exports, to linear sRGB.
_FROM_P3 = ((1.22494, -0.22494, 0.0), (-0.04206, 1.04206, 0.0), (-0.01964, -0.07864, 1.09827))


@lru_cache(maxsize=1024)
def css_color(text: str) -> Color | None:
    """None for what is no colour, or is in a space that is not read, such as oklch."""
    from tinycss2.color4 import parse_color

    color = parse_color(text)
    if color is None or isinstance(color, str):
        return None
    if color.space in ("srgb", "hsl", "hwb"):
        channels = [float(value or 0) for value in color.to("srgb").coordinates]
    elif color.space == "display-p3":
        light = [_linear(float(value or 0)) for value in color.coordinates]
        channels = [
            _encoded(sum(a * b for a, b in zip(row, light, strict=True))) for row in _FROM_P3
        ]
    else:
        return None
    red, green, blue, alpha = (min(max(value, 0.0), 1.0) for value in (*channels, color.alpha))
    return Color(red, green, blue, alpha)


def _linear(value: float) -> float:
    value = min(max(value, 0.0), 1.0)
    return value / 12.92 if value <= 0.04045 else float(((value + 0.055) / 1.055) ** 2.4)


def _encoded(light: float) -> float:
    return light * 12.92 if light <= 0.0031308 else float(1.055 * light ** (1 / 2.4) - 0.055)
