import secrets
from typing import Any

import click

from cardgen import api
from cardgen.base.findings import Quit
from cardgen.cli import options
from cardgen.cli.seat import play_out, tell


@click.command()
@click.argument("game")
@click.option(
    "--number",
    type=click.IntRange(1, 2**63),
    default=1,
    metavar="N",
    show_default=True,
    help="Which game of the run.",
)
@options.table_setup
@options.lists
@options.seed
@click.option(
    "--favor",
    "favored",
    multiple=True,
    metavar="CARD",
    help="Make this card tend to be drawn first, as the checker does for rare ones.",
)
def replay(game: str, number: int, **setup: Any) -> None:
    """Tell one game of a simulation, move by move."""
    tell(api.sit(game, number, **setup))


@click.command()
@click.argument("game")
@click.option("--seat", type=click.IntRange(min=1), default=1, show_default=True, metavar="N")
@options.table_setup
@options.lists
@click.option("--seed", type=int, metavar="S", help="By default, a new game each time.")
def play(game: str, seat: int, seed: int | None, **setup: Any) -> None:
    """Take a seat in the terminal, beside bots."""
    seed = secrets.randbelow(100_000) if seed is None else seed
    click.echo(f"You are seat {seat}. The seed is {seed}. Type h for help.")
    try:
        play_out(api.sit(game, 1, seat=seat - 1, seed=seed, **setup))
    except Quit:
        click.echo("\nYou have left the game.")
