from pathlib import Path
from typing import Any

import click

from cardgen import api
from cardgen.cli import options
from cardgen.cli.output import progress_bar, show_findings
from cardgen.report.build import release_text


@click.command()
@click.argument("game")
@options.output
@options.backs
@options.pack
@options.cutter
@options.parameters
@options.allow_code
@click.option("--strict", is_flag=True, help="Stop at a warning too.")
@options.reading
def release(game: str, output: Path, **settings: Any) -> None:
    """Check a game, and make one zip for players to download.

    It has Letter and A4, colour and low ink, each language, the rulebook, and the credits.
    """
    with progress_bar("Printing") as progress:
        result = api.release(game, output, progress=progress, **settings)
    show_findings(result.findings)
    click.echo(release_text(result))
