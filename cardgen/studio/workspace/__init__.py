"""A game held open while it is worked on: what the studio shows and changes."""

from cardgen.source.records import Field
from cardgen.studio.workspace.art import add_art, add_font, art_files
from cardgen.studio.workspace.pictures import Pictures, page_count, page_of, png_of, swatch
from cardgen.studio.workspace.workspace import Workspace

__all__ = [
    "Field",
    "Pictures",
    "Workspace",
    "add_art",
    "add_font",
    "art_files",
    "page_count",
    "page_of",
    "png_of",
    "swatch",
]
