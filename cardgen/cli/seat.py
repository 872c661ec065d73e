"""A person's seat at a game, in the terminal."""

import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

import click

from cardgen.base.findings import Quit
from cardgen.report.terminal import printable

if TYPE_CHECKING:
    from cardgen.api.playing import Sitting

_HELP = """\
A number makes that move. The other commands are:
  t  Show the table.
  c  Show what the cards in sight do.
  u  Undo your last choice, and all that followed it.
  h  Show this help.
  q  Quit."""


def tell(sitting: "Sitting") -> None:
    for passage in sitting.go_on():
        click.echo(printable(passage.text))


def play_out(sitting: "Sitting") -> None:
    """The table is shown once a turn, and each card is explained once. Raises Quit."""
    shown_at, explained = None, set[str]()
    tell(sitting)
    while not sitting.is_over:
        if shown_at != sitting.moment:
            shown_at = sitting.moment
            _show(["", *sitting.table(), ""])
        new = [line for line in sitting.cards() if line not in explained]
        _show(f"  {line}" for line in new)
        explained.update(new)
        if (index := _ask(sitting)) is not None:
            sitting.make(index)
            tell(sitting)
        elif sitting.undo():
            sitting.news(sitting.seat)
            click.echo("Your last choice is undone.")
            shown_at = None
        else:
            click.echo("There is nothing to undo.")


def _show(lines: Iterable[str]) -> None:
    for line in lines:
        click.secho(printable(line), fg="cyan")


def _ask(sitting: "Sitting") -> int | None:
    """The index of a move, or None to undo."""
    moves = sitting.moves()
    answers = {str(number): number - 1 for number in range(1, len(moves) + 1)}
    answers |= {"": 0} if len(moves) == 1 else {}
    for number, move in enumerate(moves, 1):
        click.echo(f"{number:>3}. {printable(move)}")
    while True:
        click.echo("Press Enter: " if "" in answers else "Your move: ", nl=False)
        line = sys.stdin.readline()
        answer = line.strip().lower()
        if not line or answer in ("q", "quit"):
            raise Quit
        if answer in answers:
            return answers[answer]
        if answer in ("u", "undo"):
            return None
        if answer in ("t", "table"):
            _show(sitting.table())
        elif answer in ("c", "cards"):
            _show(sitting.cards())
        elif answer in ("h", "help", "?"):
            click.echo(_HELP)
        else:
            click.echo(f"Type a number from 1 to {len(moves)}, or h for help.")
