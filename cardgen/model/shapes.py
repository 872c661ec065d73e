"""The shapes that pieces are cut to."""

from cardgen.model.sizes import Size

Point = tuple[float, float]

SHAPES = ("rectangle", "circle", "hexagon", "pointed-hexagon", "octagon")
HEXAGONS = ("hexagon", "pointed-hexagon")
NETS = ("box", "tray")


def corners(shape: str, size: Size) -> list[Point]:
    """A polygon that fills `size`, clockwise from the left end of its top side."""
    width, height = size
    if shape == "hexagon":
        x, y = width / 4, height / 2
        return [(x, 0), (width - x, 0), (width, y), (width - x, height), (x, height), (0, y)]
    if shape == "pointed-hexagon":
        x, y = width / 2, height / 4
        return [(0, y), (x, 0), (width, y), (width, height - y), (x, height), (0, height - y)]
    if shape == "octagon":
        cut = min(size) / (2 + 2**0.5)
        top = [(cut, 0.0), (width - cut, 0.0), (width, cut), (width, height - cut)]
        return top + [(width - x, height - y) for x, y in top]
    return [(0, 0), (width, 0), (width, height), (0, height)]
