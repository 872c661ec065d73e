from typing import Any

import click

from cardgen import api
from cardgen.cli import options
from cardgen.cli.asking import settled
from cardgen.cli.output import show_findings, show_json
from cardgen.report.cards import cards_json, cards_text
from cardgen.report.understanding import readings_text


@click.command()
@click.argument("game")
@options.where
@options.sort
@options.text_or_json
@options.rules
@options.parameters
@options.reading
def cards(game: str, form: str, where: str | None, sort: tuple[str, ...], **how: Any) -> None:
    """List a game's cards. With --rules, show what each is played as."""
    how["reading"] = settled(game, how["reading"])
    loaded = api.load(game, **how)
    show_findings(loaded.findings)
    chosen = api.cards_of(loaded, where, sort)
    understanding = api.understanding_of(loaded, False) if loaded.reading.rules else None
    if form == "json":
        show_json(cards_json(chosen, understanding))
    elif understanding:
        click.echo(readings_text(chosen, understanding))
    else:
        click.echo(cards_text(chosen))
