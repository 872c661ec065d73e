"""The commands that help in making a game."""

import json
import shlex
from pathlib import Path

import click

from cardgen import api
from cardgen.base.findings import UsageError, require_known
from cardgen.cli import options
from cardgen.cli.asking import settled
from cardgen.cli.output import save, show_findings, show_json
from cardgen.model.reading import Reading
from cardgen.report.terminal import printable


@click.command()
@click.argument("name", type=click.Path(path_type=Path))
@click.option(
    "--template",
    "starter",
    metavar="NAME",
    cls=options.Listing,
    names=api.starter_names,
    help="One of {}; text by default.",
)
@click.option(
    "--from", "source", metavar="FILE", help="Start from a data file, and what was guessed of it."
)
@click.option("--extends", "base", metavar="GAME", help="Start an expansion of a bundled game.")
@options.rules
@options.reading
def new(
    name: Path, starter: str | None, source: str | None, base: str | None, reading: Reading
) -> None:
    """Make a small working game in the folder NAME."""
    if sum(map(bool, (starter, source, base))) > 1:
        raise UsageError("give only one of --template, --from and --extends")
    if reading.rules and (starter or base):
        raise UsageError("--rules makes a game of its own; give it alone, or with --from")
    reading = settled(source, reading) if source else reading
    files = api.new_game(name, starter=starter, source=source, base=base, reading=reading)
    show_findings(api.misgivings(source, reading) if source else [])
    lines = [f"Made {name}:", *(f"  {file}" for file in sorted(files))]
    for line in [*lines, f"Print it with: cardgen build {shlex.quote(str(name))}"]:
        click.echo(printable(line))


@click.command()
@click.argument(
    "kind", type=click.Choice(["game", "template", "cards", "check", "rules"]), required=False
)
@click.argument("game", required=False)
@click.option("--deck", metavar="ID", help="Whose cards, if the game has several decks.")
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write every schema into DIR. A new game has them in .schemas.",
)
@options.reading
def schema(
    kind: str | None, game: str | None, deck: str | None, output: Path | None, reading: Reading
) -> None:
    """Print the JSON Schema of game.yaml, templates, a GAME's cards, --config or a ruleset."""
    loaded = api.read(game or ".", reading=reading) if game or kind == "cards" else None
    files = api.schema_files(loaded)
    if output:
        save(output, files)
        return
    if loaded and kind == "cards":
        deck = deck or next(iter(loaded.decks), "")
        require_known("deck", deck, loaded.decks)
        kind = f"cards-{deck}"
    show_json(json.loads(files[f"{kind or 'game'}.json"]))


@click.command()
@click.argument("word", default="")
@click.option("--game", metavar="GAME", help="Search this game's own icons too.")
@click.option(
    "--draw",
    "sheet",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Draw them in this PNG or PDF.",
)
def icons(word: str, game: str | None, sheet: Path | None) -> None:
    """List the icons with WORD in their names."""
    if sheet and sheet.suffix.lower() not in (".png", ".pdf"):
        raise UsageError("the sheet must be a .png or a .pdf file")
    loaded = api.read(game) if game else None
    names = api.find_icons(word, loaded)
    if sheet and names:
        save(sheet.parent, {sheet.name: api.icon_sheet(names, loaded, sheet.suffix)})
    for name in names:
        click.echo(printable(name))
    if sheet and names:
        click.echo(printable(f"Drew them in {sheet}."), err=True)
    if not names:
        click.echo(printable(f'No icon has "{word}" in its name. Try a plainer word.'), err=True)


@click.command()
@click.argument("name", metavar="KIT")
def kit(name: str) -> None:
    """Print the ruleset of a KIT, to read it or to save and edit it."""
    click.echo(api.kit_text(name), nl=False)
