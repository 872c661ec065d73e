from pathlib import Path
from typing import Any

import click

from cardgen import api
from cardgen.cli import options
from cardgen.cli.output import progress_bar, save, show_json, write_changes
from cardgen.model.reading import Reading
from cardgen.report.terminal import printable


@click.command()
@click.argument("game")
@options.games
@options.table_setup
@options.seed
@options.jobs
@click.option(
    "--searches",
    type=click.IntRange(min=0),
    default=0,
    metavar="N",
    help="Also play so many games of search against the bot. They are slow.",
)
@click.option("--apply", "applies", is_flag=True, help="Write the suggested changes to the cards.")
@options.report
@options.text_or_json
def balance(game: str, applies: bool, page: Path | None, form: str, **run: Any) -> None:
    """Find the cards that are too strong or too weak, and what would mend them."""
    from cardgen.report import balance as report

    with progress_bar("Playing") as progress, api.noting_originals() as originals:
        result = api.balance(game, progress=progress, **run)
    changes, refusals = api.suggested_changes(result, originals)
    if form == "json":
        show_json(report.balance_json(result))
        for refusal in refusals:
            click.echo(printable(refusal), err=True)
    else:
        diffs = [line for each in changes for line in api.diff_of(each, str(each.file), context=0)]
        click.echo("\n".join([report.balance_text(result), *map(printable, refusals + diffs)]))
    if page:
        save(page.parent, {page.name: report.balance_page(result).encode()})
    if applies:
        write_changes(changes)
    if changes and form != "json":
        click.echo("It is written." if applies else "--apply writes this.")


@click.command()
@click.argument("game")
@click.option("--games", type=click.IntRange(min=1), default=200, metavar="N", show_default=True)
@options.table_setup
@options.seed
@options.jobs
@options.text_or_json
def tournament(
    game: str, parameters: dict[str, str], reading: Reading, form: str, **run: Any
) -> None:
    """Set bots and strategies against one another. --bot names them."""
    from cardgen.report.skill import tournament_json, tournament_text

    with progress_bar("Playing") as progress:
        loaded = api.load(game, parameters=parameters, reading=reading)
        result = api.tournament(loaded, progress=progress, **run)
    if form == "json":
        show_json(tournament_json(result))
    else:
        click.echo(tournament_text(result))
