"""Building a game's PDFs."""

import itertools
import json
from dataclasses import replace
from functools import partial
from pathlib import Path

from cardgen.base.files import safe_name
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
from cardgen.output.printing.decks import deck_part
from cardgen.output.printing.guide import guide_page, guide_part
from cardgen.output.printing.parts import Imposer, Part, PrintOptions
from cardgen.output.printing.run_kinds import kind_of_run, sheet_options
from cardgen.output.printing.volume import Volume
from cardgen.output.sheets.arrangement import read_arrangement
from cardgen.output.sheets.marks import MARKS
from cardgen.output.sheets.page import Flip
from cardgen.source.nodes import locate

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
    done = itertools.count(1)
    steps = len(counts) + 1 if has_rules else len(counts)
    advance = (lambda: progress(next(done), steps)) if progress else lambda: None
    imposer = Imposer(Faces(game, findings, draft), paper, flip, advance, options)
    by_deck = itertools.groupby(counts, lambda pair: pair[0].deck)
    parts = [deck_part(game.decks[name], list(own), imposer) for name, own in by_deck]
    parts += [imposer.rulebook()] if has_rules else []
    parts = [part for part in parts if part.sheets]
    findings.raise_errors()
    if not parts:
        _report_no_cards(game, findings)
    guide = guide_part(parts, imposer)
    findings.raise_errors()
    imposer.faces.note_borrowed_fonts()
    kind = kind_of_run("build", game, selection, folder, sheet_options(paper, flip, options))
    pdfs = _write(folder, kind, guide, parts, imposer)
    return Build(game, pdfs, folder / MANIFEST, tuple(findings))


def rehearse_pages(faces: Faces, paper: Size, backs: Flip) -> None:
    """Lay out what a build adds to the cards, so that the checker meets its faults too."""
    from cardgen.layout.rulebook.pages import rulebook_pages

    game = faces.game
    decks = [deck for deck in game.decks.values() if deck.total]
    parts = [Part(deck.id, deck.title, deck.about, deck, deck.total) for deck in decks]
    if rulebook_pages(faces, paper):
        parts.append(Part(RULES_PART, "Rules"))
    if faces.findings.errors_since(0) or game.has_errors:
        return
    if not parts:
        _report_no_cards(game, faces.findings)
    flip = backs if game.rulebook or any(deck.back for deck in decks) else "none"
    guide_page(faces, paper, [(part, 1, 1) for part in parts], flip)


def _report_no_cards(game: Game, findings: Findings) -> None:
    hint = 'add a card: "- name: My First Card"'
    if game.cards:
        hint = "every card has a count of 0; give one a count of 1 or more"
    findings.error("no-cards", "there is nothing to print", locate(game.source, "decks"), hint)


def _write(
    folder: Path, kind: RunKind, guide: Part, parts: list[Part], imposer: Imposer
) -> tuple[Pdf, ...]:
    game = imposer.faces.game
    main, whole = safe_name(f"{game.id}.pdf"), Volume([guide, *parts], imposer)
    volumes = {main: (game.title, whole)}
    if len(parts) > 1:
        for part in parts:
            title = f"{game.title}: {part.title}"
            volumes[f"{game.id}-{part.id}.pdf"] = title, Volume([part], imposer)
    makers = {name: partial(volume.pdf, title) for name, (title, volume) in volumes.items()}
    pdfs = [Pdf(folder / name, len(v.pages), v.sheets) for name, (_, v) in volumes.items()]
    if imposer.options.split and whole.is_duplex:
        for side in ("fronts", "backs"):
            # A deck may be named so too, but none has an id that starts with a dash.
            name = f"{game.id}--{side}.pdf" if side in game.decks else f"{game.id}-{side}.pdf"
            makers[name] = partial(whole.one_side, f"{game.title}: {side}", side == "backs")
            pdfs.append(Pdf(folder / name, whole.sheets, whole.sheets))
    run = {"game": game.id, "language": kind.language, "part": kind.part}
    manifest = {"pdf": main, "files": list(makers), "pieces": list(whole.pieces()), "runs": [run]}
    makers[MANIFEST] = partial(str.encode, json.dumps(manifest) + "\n")
    # One at a time, since a PDF of photographs may take much of the memory.
    files = ((name, make()) for name, make in makers.items())
    span = Span(game.source.span.file)
    imposer.faces.findings.extend(publish(folder, kind, files, indexes=[MANIFEST], span=span))
    return tuple(pdfs)


def print_options(
    flip: str,
    *,
    layout: str = "grid",
    marks: str | None = None,
    corners: str | None = None,
    ink: str = "color",
    printer: str | None = None,
    split: bool = False,
    jobs: int | None = 1,
) -> PrintOptions:
    require_known("backs", flip, BACKS)
    require_known("marks", marks or "both", MARKS)
    require_known("ink", ink, INKS)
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
    return PrintOptions(arrangement, ink=ink, drift=drift, split=split, jobs=jobs)
