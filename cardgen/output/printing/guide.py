"""The first page, which says how to print and cut."""

from collections.abc import Sequence
from typing import Any

from cardgen.expressions.filters import listing
from cardgen.graphics.frame import Frame
from cardgen.layout.faces import Faces
from cardgen.model.sizes import PAPER_SIZES, Size
from cardgen.output.printing.parts import Imposer, Part, PrintOptions
from cardgen.output.printing.phrases import phrase, shipped_phrases
from cardgen.output.printing.volume import Volume
from cardgen.output.sheets.tiles import Tiling
from cardgen.source.nodes import locate

GUIDE_TEMPLATE = "guide"


def guide_part(parts: list[Part], imposer: Imposer) -> Part:
    body, guide = (
        Volume(parts, imposer),
        Part(GUIDE_TEMPLATE, phrase(imposer.faces.game, "how_to_print")),
    )
    before = 2 if body.is_duplex else 1
    ranges = [(part, first + before, last + before) for part, first, last in body.ranges]
    is_folded = bool(imposer.options.arrangement.fold) and imposer.flip != "none"
    if frame := guide_page(
        imposer.faces, imposer.paper, ranges, body.flip, is_folded, imposer.options
    ):
        guide.sheets.append((imposer.side(imposer.credited(frame)), None))
    return guide


def guide_page(
    faces: Faces,
    paper: Size,
    ranges: Sequence[tuple[Part, int, int]],
    flip: str,
    is_folded: bool = False,
    options: PrintOptions | None = None,
) -> Frame | None:
    """`ranges` gives each part with its first and last page."""
    title_span, options = locate(faces.game.source, "title"), options or PrintOptions()
    template = faces.templates.get(GUIDE_TEMPLATE, title_span)
    if template is None:
        return None
    name = next((name.title() for name, size in PAPER_SIZES.items() if size == paper), None)
    variables: dict[str, Any] = {
        "paper": {"name": name or str(paper), **paper._asdict()},
        "flip": flip,
        "parts": tuple(_entry(*each) for each in ranges),
        "sheets": sum(len(part.sheets) for part, _, _ in ranges),
        "fold": is_folded,
        "split": options.split,
        "dropped": tuple(deck.title for part, _, _ in ranges for deck in part.lost_backs),
        "cutter": options.cutter,
        "booklet": options.booklet,
        "for_players": options.for_players,
        "is_glued": any(_is_glued(part) for part, _, _ in ranges),
    }
    values = {"paper": name or paper, "sheets": variables["sheets"]}
    values["decks"] = listing(variables["dropped"])
    values["edge"] = phrase(faces.game, flip) if flip != "none" else ""
    variables["say"] = {key: phrase(faces.game, key, **values) for key in shipped_phrases()}
    frame = template.draw(paper, variables)
    faces.reporter.at_source(frame, title_span)
    return frame


def _is_glued(part: Part) -> bool:
    return isinstance(part.plan, Tiling) or any(d.net or d.kind == "standee" for d in part.decks)


def _entry(part: Part, first: int, last: int) -> dict[str, Any]:
    return {
        "title": part.title,
        "about": part.about,
        "deck": part.decks[0] if part.decks else None,
        "pieces": part.pieces,
        "size": str(part.decks[0].size) if len({deck.size for deck in part.decks}) == 1 else None,
        "sheets": len(part.sheets),
        "first": first,
        "last": last,
    }
