from pathlib import Path
from typing import Any

import click

from cardgen import api
from cardgen.base.findings import GameError, UsageError
from cardgen.cli import options
from cardgen.cli.asking import settled
from cardgen.cli.output import progress_bar, show_findings
from cardgen.model.reading import Reading
from cardgen.report.build import build_text
from cardgen.report.terminal import printable


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@options.output
@options.paper
@options.backs
@options.selection
@options.parameters
@click.option("--split", is_flag=True, help="Also write fronts and backs apart, for manual duplex.")
@options.pack
@click.option("--booklet", is_flag=True, help="Also write the rulebook in order for folding.")
@options.cutter
@click.option(
    "--layout",
    default="grid",
    metavar="NAME",
    cls=options.Listing,
    names=api.layout_names,
    show_default=True,
    help="One of {}, or a YAML file of your own.",
)
@click.option("--marks", type=click.Choice(["both", "ticks", "crosses", "lines", "none"]))
@click.option("--corners", metavar="RADIUS", help="Draw guides for round corners, such as 3mm.")
@options.ink
@options.printer
@options.draft
@options.jobs
@click.option("--watch", is_flag=True, help="Build again whenever a file is saved.")
@options.reading
def build(games: tuple[str, ...], output: Path, watch: bool, **settings: Any) -> None:
    """Make print-ready PDFs.

    With no GAME: the game in this folder, else those in ./decks, else the bundled ones.
    """
    paths = api.locate_games(games)
    if len(paths) == 1:
        settings["reading"] = settled(paths[0], settings["reading"])
    is_sound = _build_all(paths, output, **settings)
    if watch:
        click.echo("Watching for changes. Press Ctrl-C to stop.", err=True)
        for _ in api.changes_to([*paths, *map(Path, settings["reading"].allowed)], output):
            try:
                _build_all(paths, output, **settings)
            except (UsageError, OSError) as error:
                # An editor may be halfway through saving.
                click.echo(printable(f"Error: {error}"), err=True)
    elif not is_sound:
        raise SystemExit(1)


def _build_all(
    paths: list[Path], output: Path, parameters: dict[str, str], reading: Reading, **settings: Any
) -> bool:
    is_sound = True
    built: dict[str, Path] = {}
    for path in paths:
        try:
            game = api.read(path, parameters, reading)
            if built.setdefault(game.id.casefold(), path) != path:
                both = f"{built[game.id.casefold()]} and {path}"
                raise UsageError(f"{both} would both go to {output / game.id}; build them apart")
            with progress_bar(game.title) as progress:
                result = api.build(game, output, progress=progress, **settings)
        except GameError as error:
            show_findings(error.findings)
            is_sound = False
        else:
            show_findings(result.findings)
            click.echo(build_text(result))
    return is_sound
