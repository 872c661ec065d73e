"""Paper, print shops and screens."""

import math
import os
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from cardgen.api.checking import check
from cardgen.api.games import GameName, Parameters, load, read, several
from cardgen.base.advice import advice
from cardgen.base.changes import make_changes
from cardgen.base.findings import Finding, GameError, UsageError
from cardgen.loading.versions import versions
from cardgen.model.game import Card, Game
from cardgen.model.reading import Reading
from cardgen.model.results import Build, Errata, Export, Progress, Release
from cardgen.model.selection import Selection
from cardgen.model.sizes import paper_named
from cardgen.source.folder import noting_originals

if TYPE_CHECKING:
    from cardgen.output.export.options import Option


def home_of(output: str | os.PathLike[str], game: Game) -> Path:
    """The game's own folder of output."""
    from cardgen.base.files import safe_name

    return Path(output) / safe_name(game.id)


def build(
    game: Game | GameName,
    output: str | os.PathLike[str] = "output",
    *,
    paper: str = "letter",
    backs: Literal["long-edge", "short-edge", "none"] = "long-edge",
    layout: str = "grid",
    marks: str | None = None,
    corners: str | None = None,
    ink: str = "color",
    printer: str | None = None,
    split: bool = False,
    pack: bool = False,
    booklet: bool = False,
    cutter: str | None = None,
    decks: Collection[str] = (),
    only: Collection[str] = (),
    cards: Mapping[Card, int] | None = None,
    new: bool = False,
    copies: int | None = None,
    where: str | None = None,
    lists: Collection[str] = (),
    sort: Collection[str] = (),
    booster: str | None = None,
    packs: int = 1,
    seed: int = 1,
    parameters: Parameters | None = None,
    reading: Reading | None = None,
    draft: bool = False,
    jobs: int | None = 1,
    progress: Progress | None = None,
) -> Build:
    """Write a game's PDFs and manifest to `output`/<game>. Raises GameError if it has errors.

    `jobs=None` paints a large deck on all cores. The files are the same with any number.
    `cards` prints only these cards of a loaded game, each in so many copies.
    """
    from cardgen.output.printing.build import build_game, print_options

    size = paper_named(paper)
    options = print_options(
        backs,
        layout=layout,
        marks=marks,
        corners=corners,
        ink=ink,
        printer=printer,
        split=split,
        pack=pack,
        booklet=booklet,
        cutter=cutter,
        jobs=jobs,
    )
    game = read(game, parameters, reading)
    selection = Selection(
        decks=several(decks),
        only=several(only),
        picked=cards,
        new=new,
        copies=copies,
        where=where,
        lists=several(lists),
        sort=several(sort),
        booster=booster,
        packs=packs,
        seed=seed,
    )
    folder = home_of(output, game)
    return build_game(
        game,
        folder,
        paper=size,
        flip=backs,
        options=options,
        selection=selection,
        draft=draft,
        progress=progress,
    )


def release(
    game: Game | GameName,
    output: str | os.PathLike[str] = "output",
    *,
    backs: Literal["long-edge", "short-edge", "none"] = "long-edge",
    pack: bool = False,
    cutter: str | None = None,
    strict: bool = False,
    allow_code: bool = False,
    parameters: Parameters | None = None,
    reading: Reading | None = None,
    progress: Progress | None = None,
) -> Release:
    """Check a game, and write <game>-<version>.zip to `output`/<game>.

    Raises GameError if the checker finds an error or, with `strict`, a warning.
    """
    from cardgen.output.printing.build import print_options
    from cardgen.output.printing.release import release_game

    options = print_options(backs, pack=pack, cutter=cutter)
    loaded = read(game, parameters, reading)
    if loaded.reading.language:
        raise UsageError(
            advice(
                "a release has all of a game's languages; leave out --lang",
                "a release has all of a game's languages, and this is one",
            )
        )

    def faults() -> list[Finding]:
        found = [
            f for f in check(loaded, allow_code=allow_code, backs=backs) if f.severity != "note"
        ]
        if strict and found:
            raise GameError(found)
        return found

    return release_game(loaded, home_of(output, loaded), backs, options, faults, progress)


def export(
    game: Game | GameName,
    to: str,
    output: str | os.PathLike[str] = "output",
    *,
    decks: Collection[str] = (),
    only: Collection[str] = (),
    cards: Mapping[Card, int] | None = None,
    new: bool = False,
    copies: int | None = None,
    where: str | None = None,
    lists: Collection[str] = (),
    sort: Collection[str] = (),
    booster: str | None = None,
    packs: int = 1,
    seed: int = 1,
    parameters: Parameters | None = None,
    reading: Reading | None = None,
    draft: bool = False,
    jobs: int | None = 1,
    progress: Progress | None = None,
    **options: object,
) -> Export:
    """Write a target's files to `output`/<game>/<target>. `options` are its own, such as `ink`."""
    from cardgen.output.export.export import export_game

    game = load(game, parameters=parameters, reading=reading)
    selection = Selection(
        decks=several(decks),
        only=several(only),
        picked=cards,
        new=new,
        copies=copies,
        where=where,
        lists=several(lists),
        sort=several(sort),
        booster=booster,
        packs=packs,
        seed=seed,
    )
    given = {name: value for name, value in options.items() if value is not None}
    return export_game(game, to, home_of(output, game), selection, given, draft, progress, jobs)


def errata(
    old: Game | GameName,
    new: Game | GameName,
    output: str | os.PathLike[str] = "output",
    *,
    paper: str = "letter",
    backs: Literal["long-edge", "short-edge", "none"] = "long-edge",
    ink: str = "color",
    printer: str | None = None,
    pictures: bool = False,
    parameters: Parameters | None = None,
    reading: Reading | None = None,
) -> Errata:
    """Compare two versions, each a game or a git revision, and write an addendum with reprints."""
    from cardgen.output.printing.build import print_options
    from cardgen.output.printing.errata import write_errata

    options = print_options(backs, ink=ink, printer=printer)
    with versions(old, new, reading) as both:
        before, after = (load(path, parameters=parameters, reading=own) for path, own in both)
        folder = home_of(output, after)
        return write_errata(before, after, folder, paper_named(paper), backs, options, pictures)


def layout_names() -> list[str]:
    from cardgen.output.sheets.arrangement import shipped_layouts

    return list(shipped_layouts())


def targets() -> dict[str, tuple[str, ...]]:
    """Each export target, with the options that it takes."""
    from cardgen.output.export.job import all_targets

    return {
        name: tuple(own.name for own in target.options) for name, target in all_targets().items()
    }


def target_options() -> "dict[str, Option]":
    """The options of all the targets. Targets that share a name for one share its meaning."""
    from cardgen.output.export.job import all_targets

    return {own.name: own for target in all_targets().values() for own in target.options}


def thumbnails(game: Game, cards: Sequence[Card]) -> tuple[dict[Card, bytes], str]:
    from cardgen.output.printing.thumbnails import thumbnails

    return thumbnails(game, cards)


def calibration_pdf(paper: str, backs: str) -> bytes:
    from cardgen.output.printing.printers import calibration_pdf

    return calibration_pdf(paper_named(paper), backs)


def save_drift(printer: str, x: float, y: float, backs: str) -> Path:
    from cardgen.editing.printer_edits import with_printer
    from cardgen.output.printing.printers import Drift, saved_printers, settings_file

    if not math.isfinite(x + y):
        raise UsageError("a reading must be a number of millimetres")
    # A file with faults is told of, and not edited.
    with noting_originals() as originals:
        saved_printers()
    path, values = settings_file(), Drift(x, y, backs)._asdict()
    make_changes([with_printer(path, originals.get(path.resolve()), printer, values)])
    return path


def cards_of(game: Game, where: str | None, sort: Collection[str]) -> list[Card]:
    """Those that fit, whatever their counts."""
    from cardgen.loading.choosing import chosen_counts

    if not (where or sort):
        return list(game.cards)
    return list(chosen_counts(Selection(only=["*"], copies=1, where=where, sort=sort), game))
