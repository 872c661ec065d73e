import click

from cardgen import api
from cardgen.cli import options
from cardgen.cli.output import write_changes
from cardgen.expressions.filters import plural
from cardgen.model.reading import Reading
from cardgen.report.findings_text import short_path
from cardgen.report.terminal import printable


@click.command()
@click.argument("game")
@click.argument("language")
@options.allow_path
def translate(game: str, language: str, allowed: tuple[str, ...]) -> None:
    """Write a PO file for a translator, or bring one up to date.

    LANGUAGE is a code such as de or pt-BR. The file is translations/LANGUAGE.po in the game.
    """
    update = api.po_update(game, language, Reading(allowed=allowed))
    write_changes([update.change])
    file, texts = short_path(str(update.change.file)), plural(update.texts, "text")
    left = f"{update.untranslated:,} to translate, and {update.fuzzy:,} to look over"
    click.echo(printable(f"{file} has {texts}: {left}."))
