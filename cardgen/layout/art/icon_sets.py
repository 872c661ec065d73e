"""The bundled icons and emoji. A set is opened only when a name is looked for in it."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from cardgen.base.shipped_files import ASSETS
from cardgen.graphics.frame import Drawing, Shape
from cardgen.graphics.paths import Path
from cardgen.source.bitmaps import Bitmap

if TYPE_CHECKING:
    from zipfile import ZipFile

# In the order in which a name is looked up.
ICON_SETS = ("health", "general", "game")

_ZIPPED = ("game", "emoji")
_PRESENTATION_MARKS = "\ufe0e\ufe0f"


@cache
def _outlines(icon_set: str) -> dict[str, str]:
    """A line holds a name, a size and outlines; an outline that ends in * is filled even-odd."""
    lines = (ASSETS / "icons" / f"{icon_set}.tsv").read_text("utf-8").splitlines()
    return dict(line.split("\t", 1) for line in lines)


@cache
def _archive(icon_set: str) -> "ZipFile":
    import io
    import zipfile

    # In memory, since forked workers would share an open file's position.
    return zipfile.ZipFile(io.BytesIO((ASSETS / "icons" / f"{icon_set}.zip").read_bytes()))


@cache
def _makers() -> dict[str, str]:
    """Of the set whose licence asks for them. A line holds a maker, and the names of the icons."""
    lines = (ASSETS / "icons" / "game-makers.tsv").read_text("utf-8").splitlines()
    rows = (line.split("\t") for line in lines)
    return {name: maker for maker, names in rows for name in names.split()}


@cache
def names_in(icon_set: str) -> Collection[str]:
    if icon_set in _ZIPPED:
        return dict.fromkeys(name.removesuffix(".svg") for name in _archive(icon_set).namelist())
    return _outlines(icon_set)


@cache
def bundled_icon(icon_set: str, name: str) -> Drawing | Bitmap:
    if icon_set in _ZIPPED:
        from cardgen.layout.art.svg.reading import read_svg

        art = read_svg(_archive(icon_set).read(f"{name}.svg"), name)
        return replace(art, maker=_makers()[name]) if icon_set == "game" else art
    size, *outlines = _outlines(icon_set)[name].split("\t")
    shapes = (
        Shape(Path.from_notation(o.rstrip("*")), even_odd=o.endswith("*"), tinted=True)
        for o in outlines
    )
    return Drawing(float(size), float(size), tuple(shapes))


def emoji_art(characters: str) -> Drawing | Bitmap | None:
    if characters.isascii():
        return None
    code = "-".join(f"{ord(each):04x}" for each in characters if each not in _PRESENTATION_MARKS)
    return bundled_icon("emoji", code) if code in names_in("emoji") else None
