import sys
from pathlib import Path

import click

from cardgen import api
from cardgen.cli import options
from cardgen.cli.output import show_findings
from cardgen.expressions.filters import plural
from cardgen.model.reading import Reading
from cardgen.report.comparison import change_text
from cardgen.report.terminal import printable

_MOST_LISTED = 60


@click.command()
@click.argument("game", default=".")
@click.option("--force", is_flag=True, help="Write over a file even if it has edits of its own.")
@options.allow_path
def pull(game: str, force: bool, allowed: tuple[str, ...]) -> None:
    """Save a game's online sheets as its card files, and say which cards changed."""

    def tell(address: str) -> None:
        click.echo(printable(f"Fetching {address}"), err=True)

    def may_overwrite(file: Path) -> bool:
        question = printable(f"{file} has edits of its own. Write over them?")
        return force or (sys.stdin.isatty() and click.confirm(question, err=True))

    loaded, changes = api.pull(game, Reading(allowed=allowed), tell, may_overwrite)
    for change in changes[:_MOST_LISTED]:
        click.echo(printable(change_text(change)))
    cards = len({change.cards for change in changes})
    click.echo(f"{plural(cards, 'card')} changed." if cards else "No card changed.")
    show_findings(loaded.findings)
    if loaded.has_errors:
        raise SystemExit(1)
