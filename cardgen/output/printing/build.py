"""Building a game's PDFs."""

import itertools
import json
from dataclasses import replace
from functools import partial
from pathlib import Path

from cardgen.base.advice import advice
from cardgen.base.findings import Findings, Problem, Span, UsageError, require_known
from cardgen.base.ledger import publish
from cardgen.base.record import RunKind
from cardgen.base.units import MM, parse_length
from cardgen.layout.faces import Faces
from cardgen.loading.choosing import chosen_cards
from cardgen.model.game import RULES_PART, Game
from cardgen.model.results import Build, Pdf, Progress
from cardgen.model.selection import Selection
from cardgen.model.sizes import BACKS, INKS, Size
from cardgen.output.printing.files import PrintedFiles, printed_files, report_no_cards
from cardgen.output.printing.guide import guide_page
from cardgen.output.printing.parts import Imposer, Part, PrintOptions
from cardgen.output.printing.run_kinds import kind_of_run, sheet_options
from cardgen.output.sheets.arrangement import arrangement_of, read_arrangement
from cardgen.output.sheets.cutters import CUTTERS
from cardgen.output.sheets.marks import MARKS
from cardgen.output.sheets.page import Flip

MANIFEST = "manifest.json"


def build_game(
    game: Game,
    folder: Path,
    *,
    paper: Size,
    flip: Flip,
    options: PrintOptions,
    selection: Selection,
    draft: bool,
    progress: Progress | None,
) -> Build:
    """Nothing is written unless the whole game is sound."""
    findings = Findings()
    findings.extend(game.findings)
    has_rules = bool(game.rulebook) and (
        RULES_PART in selection.decks or not (selection.decks or selection.picks_cards)
    )
    try:
        counts = chosen_cards(selection, game, (RULES_PART,) if game.rulebook else ())
    except UsageError:
        findings.raise_errors()
        raise
    if options.booklet and not game.rulebook:
        raise UsageError(
            advice(
                "--booklet is for a rulebook, and this game has none",
                "a booklet is for a rulebook, and this game has none",
            )
        )
    done = itertools.count(1)
    steps = len(counts) + 1 if has_rules else len(counts)
    advance = (lambda: progress(min(next(done), steps), steps)) if progress else lambda: None
    imposer = Imposer(Faces(game, findings, draft), paper, flip, advance, options)
    files = printed_files(imposer, counts, has_rules)
    kind = kind_of_run("build", game, selection, folder, sheet_options(paper, flip, options))
    pdfs = _write(folder, kind, files, findings, game)
    return Build(
        game, pdfs, folder / MANIFEST, tuple(findings), tuple(folder / name for name in files.cuts)
    )


def rehearse_pages(faces: Faces, paper: Size, backs: Flip) -> None:
    """Lay out what a build adds to the cards, so that the checker meets its faults too."""
    from cardgen.layout.rulebook.pages import rulebook_pages

    game = faces.game
    decks = [deck for deck in game.decks.values() if deck.total]
    parts = [Part(deck.id, deck.title, deck.about, [deck], deck.total) for deck in decks]
    for deck in decks:
        if deck.layout:
            arrangement_of(deck, game.folder)
    if game.rulebook and rulebook_pages(faces, game.rulebook.size or paper):
        parts.append(Part(RULES_PART, "Rules"))
    if faces.findings.errors_since(0) or game.has_errors:
        return
    if not parts:
        report_no_cards(game, faces.findings)
    flip = backs if game.rulebook or any(deck.back for deck in decks) else "none"
    guide_page(faces, paper, [(part, 1, 1) for part in parts], flip)


def _write(
    folder: Path, kind: RunKind, files: PrintedFiles, findings: Findings, game: Game
) -> tuple[Pdf, ...]:
    makers = {name: pdf.make for name, pdf in files.pdfs.items()}
    makers |= {name: partial(bytes, data) for name, data in files.cuts.items()}
    run = {"game": game.id, "language": kind.language, "part": kind.part}
    manifest = {
        "pdf": next(iter(makers)),
        "files": list(makers),
        "pieces": files.pieces,
        "runs": [run],
    }
    makers[MANIFEST] = partial(str.encode, json.dumps(manifest) + "\n")
    # One at a time, since a PDF of photographs may take much of the memory.
    made = ((name, make()) for name, make in makers.items())
    span = Span(game.source.span.file)
    findings.extend(publish(folder, kind, made, indexes=[MANIFEST], span=span))
    return tuple(Pdf(folder / name, pdf.pages, pdf.sheets) for name, pdf in files.pdfs.items())


def print_options(
    flip: str,
    *,
    layout: str = "grid",
    marks: str | None = None,
    corners: str | None = None,
    ink: str = "color",
    printer: str | None = None,
    split: bool = False,
    pack: bool = False,
    booklet: bool = False,
    cutter: str | None = None,
    jobs: int | None = 1,
) -> PrintOptions:
    require_known("backs", flip, BACKS)
    require_known("marks", marks or "both", MARKS)
    require_known("ink", ink, INKS)
    if cutter:
        require_known("cutter", cutter, CUTTERS)
        if layout != "grid" or marks:
            raise UsageError(
                "a cutter has its own layout and marks" + advice("; give --cutter without those")
            )
    arrangement, drift = read_arrangement(layout), (0.0, 0.0)
    try:
        radius = max(parse_length(str(corners)).points, 0) if corners else arrangement.corners
    except Problem as problem:
        raise UsageError(f"cannot use those corners: {problem}") from None
    if printer:
        from cardgen.output.printing.printers import drift_of

        x, y, _ = drift_of(printer, flip)
        drift = x * MM, y * MM
    arrangement = replace(arrangement, marks=marks or arrangement.marks, corners=radius)
    return PrintOptions(arrangement, ink, drift, split, pack, booklet, cutter, jobs=jobs)
