"""The commands that take a game to a table."""

from pathlib import Path
from typing import Any

import click

from cardgen import api
from cardgen.base.findings import UsageError
from cardgen.cli import options
from cardgen.cli.output import progress_bar, save, show_findings, show_json
from cardgen.expressions.filters import plural
from cardgen.model.sizes import BACKS
from cardgen.report.comparison import change_text, changes_json
from cardgen.report.terminal import printable

_FILE = click.Path(exists=True, dir_okay=False)


class _WithTargetOptions(click.Command):
    """The targets declare their own options, and are loaded only if this command is used."""

    _all_params: list[click.Parameter] | None = None

    @property
    def params(self) -> list[click.Parameter]:
        if self._all_params is None:
            self._all_params = [*self._own_params, *_target_options()]
        return self._all_params

    @params.setter
    def params(self, own: list[click.Parameter]) -> None:
        self._own_params = own


def _target_options() -> list[click.Parameter]:
    flags: list[click.Parameter] = []
    for name, option in api.target_options().items():
        kind: click.ParamType[Any] | None = None
        if option.choices:
            kind = click.Choice(option.choices)
        elif option.is_file:
            kind = click.Path(file_okay=False) if option.metavar == "DIR" else _FILE
        takers = ", ".join(target for target, names in api.targets().items() if name in names)
        flag = "--" + name.replace("_", "-")
        flags.append(
            click.Option(
                [flag], type=kind, metavar=option.metavar, help=f"{option.help} For {takers}."
            )
        )
    return flags


@click.command(cls=_WithTargetOptions)
@click.argument("game")
@click.option(
    "--to",
    required=True,
    metavar="TARGET",
    cls=options.Listing,
    names=api.targets,
    help="One of {}.",
)
@options.output
@options.selection
@options.draft
@options.jobs
@options.parameters
@options.reading
def export(game: str, to: str, output: Path, **settings: Any) -> None:
    """Make the files for a print shop, a virtual tabletop or a box."""
    with progress_bar(f"Exporting to {to}") as progress:
        result = api.export(game, to, output, progress=progress, **settings)
    show_findings(result.findings)
    click.echo(printable(f"Wrote {plural(len(result.files), 'file')} to {result.folder}."))
    if result.proof:
        click.echo(printable(f"Look through {result.proof} before you order."))


@click.command()
@click.argument("old")
@click.argument("new")
@options.output
@options.paper
@options.backs
@options.ink
@options.printer
@options.parameters
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json", "markdown"]),
    default="text",
    show_default=True,
    help="With markdown, a picture of each changed card is written too.",
)
@options.reading
def errata(old: str, new: str, output: Path, form: str, **settings: Any) -> None:
    """Say what changed between two versions, with a PDF of the cards to reprint.

    A version is a GAME, a git revision such as v1.0, or REVISION:PATH.
    """
    result = api.errata(old, new, output, pictures=form == "markdown", **settings)
    show_findings(result.findings)
    if form == "markdown":
        from cardgen.report.markdown import errata_markdown

        click.echo(errata_markdown(result).encode("utf-8", "replace"))
        return
    if form == "json":
        show_json({"changes": changes_json(result.changes), "pdf": str(result.pdf)})
        return
    for change in result.changes:
        click.echo(printable(change_text(change)))
    cards = plural(sum(result.reprints.values()), "card")
    click.echo(
        printable(f"{plural(len(result.changes), 'change')}; {cards} to reprint, in {result.pdf}.")
    )


@click.command()
@click.option("--printer", metavar="NAME", help="Save what you read, under this name.")
@click.option("--x", type=click.FloatRange(-20, 20), metavar="MM", help="The reading across.")
@click.option("--y", type=click.FloatRange(-20, 20), metavar="MM", help="The reading down.")
@options.output
@options.paper
@click.option("--backs", type=click.Choice(BACKS[:2]), default=BACKS[0], show_default=True)
def calibrate(
    printer: str | None, x: float | None, y: float | None, output: Path, paper: str, backs: str
) -> None:
    """Make a two-sided page that shows a printer's drift, or save what it showed."""
    if x is None and y is None:
        save(output, {"calibration.pdf": api.calibration_pdf(paper, backs)})
        click.echo(
            printable(f"Print {output / 'calibration.pdf'} on both sides, and follow what it says.")
        )
    elif printer:
        path = api.save_drift(printer, x or 0, y or 0, backs)
        click.echo(printable(f'Saved in {path}. From now on, build with --printer "{printer}".'))
    else:
        raise UsageError("name the printer too, with --printer")
