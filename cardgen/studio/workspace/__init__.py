"""A game held open while it is worked on: what the studio shows and changes."""

from cardgen.source.records import Field
from cardgen.studio.workspace.art import add_art, add_font, art_files
from cardgen.studio.workspace.cards import delete_card, duplicate_card, form_of, save_card, trial
from cardgen.studio.workspace.pictures import Pictures, page_count, page_of, png_of, swatch
from cardgen.studio.workspace.templates import (
    copy_template,
    save_templates,
    try_template,
)
from cardgen.studio.workspace.workspace import Workspace

__all__ = [
    "Field",
    "Pictures",
    "Workspace",
    "add_art",
    "add_font",
    "art_files",
    "copy_template",
    "delete_card",
    "duplicate_card",
    "form_of",
    "page_count",
    "page_of",
    "png_of",
    "save_card",
    "save_templates",
    "swatch",
    "trial",
    "try_template",
]
