"""The files of one print of a game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from cardgen.base.files import safe_name
from cardgen.base.findings import Findings
from cardgen.base.units import MM
from cardgen.model.game import RULES_PART, Card, Game
from cardgen.output.printing.decks import deck_parts
from cardgen.output.printing.guide import guide_part
from cardgen.output.printing.parts import Imposer, Part
from cardgen.output.printing.volume import Volume
from cardgen.output.sheets.cut_files import dxf_of, svg_of
from cardgen.output.sheets.cutters import CutterGrid
from cardgen.source.nodes import locate

_BOOKLET = f"{RULES_PART}-booklet"


class PdfFile(NamedTuple):
    make: Callable[[], bytes]
    pages: int
    sheets: int

    @classmethod
    def of(cls, volume: Volume, title: str) -> "PdfFile":
        return cls(partial(volume.pdf, title), len(volume.pages), volume.sheets)


class PrintedFiles(NamedTuple):
    """By name. The first PDF is the whole game's, and `pieces` says where each lies in it."""

    pdfs: dict[str, PdfFile]
    cuts: dict[str, bytes]
    pieces: list[dict[str, Any]]
    # Those of the PDFs that have the rulebook alone.
    rules: PdfFile | None
    booklet: PdfFile | None


def printed_files(
    imposer: Imposer, counts: Sequence[tuple[Card, int]], has_rules: bool
) -> PrintedFiles:
    """Raises GameError unless the whole game is sound."""
    game, findings, options = imposer.faces.game, imposer.faces.findings, imposer.options
    parts = decks = deck_parts(counts, imposer)
    own: dict[str, PdfFile] = {}
    if has_rules or options.booklet:
        rules, own = _rules(imposer, has_rules)
        parts = [*decks, *rules]
    parts = [part for part in parts if part.sheets]
    findings.raise_errors()
    if not parts:
        report_no_cards(game, findings)
    whole = Volume([guide_part(parts, imposer), *parts], imposer)
    findings.raise_errors()
    imposer.faces.note_borrowed_fonts()
    pdfs = {safe_name(f"{game.id}.pdf"): PdfFile.of(whole, game.title)}
    for part in parts if len(parts) > 1 else ():
        # Packed sheets are no one deck's.
        if not (options.pack and part.decks):
            title = f"{game.title}: {part.title}"
            pdfs[f"{game.id}-{part.id}.pdf"] = PdfFile.of(Volume([part], imposer), title)
    pdfs |= own
    for side in ("fronts", "backs") if options.split and whole.is_duplex else ():
        make = partial(whole.one_side, f"{game.title}: {side}", side == "backs")
        pdfs[_name(game, side)] = PdfFile(make, whole.sheets, whole.sheets)
    alone = (pdfs.get(_name(game, what)) for what in (RULES_PART, _BOOKLET))
    return PrintedFiles(pdfs, _cut_files(decks, imposer), list(whole.pieces()), *alone)


def _name(game: Game, what: str) -> str:
    """A deck may be named so too, but none has an id that starts with a dash."""
    return f"{game.id}--{what}.pdf" if what in game.decks else f"{game.id}-{what}.pdf"


def _rules(imposer: Imposer, has_pages: bool) -> tuple[list[Part], dict[str, PdfFile]]:
    """The rulebook's part of the whole game, and the files that it has to itself."""
    from cardgen.layout.rulebook.pages import rulebook_pages
    from cardgen.output.printing.rules import booklet_part, rules_part

    game, parts, pdfs = imposer.faces.game, [], {}
    assert game.rulebook
    if has_pages:
        pages = rulebook_pages(imposer.faces, game.rulebook.size or imposer.paper)
        parts.append(rules_part(imposer, pages))
        if game.rulebook.size and pages:
            alone = Volume([rules_part(imposer, pages, is_alone=True)], imposer, "long-edge")
            pdfs[_name(game, RULES_PART)] = PdfFile.of(alone, f"{game.title}: {parts[0].title}")
        imposer.advance()
    if imposer.options.booklet and (booklet := booklet_part(imposer)).sheets:
        folded, title = Volume([booklet], imposer, "short-edge"), f"{game.title}: {booklet.title}"
        pdfs[_name(game, _BOOKLET)] = PdfFile.of(folded, title)
    return parts, pdfs


def _cut_files(parts: list[Part], imposer: Imposer) -> dict[str, bytes]:
    """One pair serves all of a deck's sheets."""
    game, files = imposer.faces.game, {}
    for part in parts:
        if isinstance(grid := part.plan, CutterGrid):
            files[f"{game.id}-{part.id}-cuts.svg"] = svg_of(grid.cuts, grid.paper)
            files[f"{game.id}-{part.id}-cuts.dxf"] = dxf_of(grid.cuts, grid.paper)
            if "L" in grid.cutter.marks:
                way = "landscape" if grid.paper.width > grid.paper.height else "portrait"
                message = f'to cut "{part.title}", set the page to {way}, and its marks to a length'
                message += f" of {grid.arm / MM:.1f} mm, a thickness of 1 mm and an inset of 10 mm"
                imposer.faces.findings.tell("note", "cutter", message, part.decks[0].source.span)
    return files


def report_no_cards(game: Game, findings: Findings) -> None:
    hint = 'add a card: "- name: My First Card"'
    if game.cards:
        hint = "every card has a count of 0; give one a count of 1 or more"
    findings.error("no-cards", "there is nothing to print", locate(game.source, "decks"), hint)
