import sys

import click

from cardgen import api
from cardgen.cli import options
from cardgen.cli.output import show_findings
from cardgen.expressions.filters import plural
from cardgen.model.reading import Reading
from cardgen.report.comparison import change_text
from cardgen.report.terminal import printable

_MOST_LISTED = 60


def _has_a_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


@click.command()
@click.argument("game", default=".")
@click.option("--force", is_flag=True, help="Do not ask, even if edits or many cards are lost.")
@options.allow_path
def pull(game: str, force: bool, allowed: tuple[str, ...]) -> None:
    """Save a game's online sheets as its card files, and say which cards changed."""

    def tell(address: str) -> None:
        click.echo(printable(f"Fetching {address}"), err=True)

    def confirm(loss: str) -> bool:
        if force or not _has_a_terminal():
            return force
        return click.confirm(printable(f"Careful: {loss}. Pull anyway?"), err=True)

    loaded, changes = api.pull(game, Reading(allowed=allowed), tell, confirm)
    for change in changes[:_MOST_LISTED]:
        click.echo(printable(change_text(change)))
    cards = len({change.cards for change in changes})
    click.echo(f"{plural(cards, 'card')} changed." if cards else "No card changed.")
    show_findings(loaded.findings)
    if loaded.has_errors:
        raise SystemExit(1)
