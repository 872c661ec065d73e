import secrets
import sys
from collections.abc import Sequence
from typing import Any

import click

from cardgen import api
from cardgen.base.findings import Quit
from cardgen.cli import options
from cardgen.report.terminal import printable


def _tell(line: str) -> None:
    click.echo(printable(line))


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
    api.narrate(game, number, _tell, **setup)


def _ask(view: str, moves: Sequence[str]) -> int:
    click.echo()
    for line in view.splitlines():
        click.secho(printable(line), fg="cyan")
    for number, move in enumerate(moves, 1):
        click.echo(f"{number:>3}. {printable(move)}")
    only = len(moves) == 1
    while True:
        click.echo("Press Enter, or q to quit: " if only else "Your move, or q to quit: ", nl=False)
        answer = sys.stdin.readline()
        if not answer or answer.strip().lower() in ("q", "quit"):
            raise Quit
        answer = answer.strip()
        if only and not answer:
            return 0
        if answer in map(str, range(1, len(moves) + 1)):
            return int(answer) - 1
        click.echo(f"Type a number from 1 to {len(moves)}.")


@click.command()
@click.argument("game")
@click.option("--seat", type=click.IntRange(min=1), default=1, show_default=True, metavar="N")
@options.table_setup
@options.lists
@click.option("--seed", type=int, metavar="S", help="By default, a new game each time.")
def play(game: str, seat: int, seed: int | None, **setup: Any) -> None:
    """Take a seat in the terminal, beside bots."""
    seed = secrets.randbelow(100_000) if seed is None else seed
    click.echo(f"You are seat {seat}. The seed is {seed}.")
    try:
        api.narrate(game, 1, _tell, seat=seat - 1, ask=_ask, seed=seed, **setup)
    except Quit:
        click.echo("\nYou have left the game.")
