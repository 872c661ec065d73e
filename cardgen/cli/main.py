"""The `cardgen` group, and how its commands end."""

import gc
import io
import sys
from concurrent.futures import BrokenExecutor
from typing import Any

import click

from cardgen.base.findings import GameError, UsageError
from cardgen.base.version import __version__
from cardgen.cli.balance import balance, tournament
from cardgen.cli.build import build
from cardgen.cli.cards import cards
from cardgen.cli.check import check, explain
from cardgen.cli.compare import compare
from cardgen.cli.export import calibrate, errata, export
from cardgen.cli.output import show_findings
from cardgen.cli.play import play, replay
from cardgen.cli.pull import pull
from cardgen.cli.scaffold import icons, kit, new, schema
from cardgen.cli.simulate import simulate
from cardgen.cli.studio import studio
from cardgen.report.terminal import printable


class _Group(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except GameError as error:
            show_findings(error.findings)
            ctx.exit(1)
        except UsageError as error:
            raise click.UsageError(printable(error)) from None
        except BrokenExecutor:
            raise click.ClickException("a worker process died; try again with --jobs 1") from None
        except BrokenPipeError:
            raise
        except OSError as error:
            place = error.filename2 or error.filename
            message = f"{place}: {error.strerror}" if place else error.strerror or error
            raise click.ClickException(printable(message)) from None


@click.group(
    cls=_Group,
    commands=[
        balance,
        tournament,
        build,
        calibrate,
        errata,
        export,
        cards,
        check,
        compare,
        explain,
        icons,
        kit,
        new,
        schema,
        play,
        pull,
        replay,
        simulate,
        studio,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(
    __version__, "-V", "--version", prog_name="cardgen", message="%(prog)s %(version)s"
)
def cardgen() -> None:
    """Turn card data into print-ready PDFs.

    A GAME is a folder with game.yaml, a single card file, or the name of a bundled game.
    """


def run() -> None:
    # Layout makes many short-lived objects and few cycles, so collecting often is wasted work.
    gc.set_threshold(100_000, 50, 100)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        # On Windows, click would expand a pattern meant for --only as file names.
        cardgen(prog_name="cardgen", windows_expand_args=False)
    finally:
        # Nor is there any need to search it all for cycles on the way out.
        gc.freeze()
