"""The `cardgen` group, and how its commands end."""

import importlib
import io
import sys
from collections import UserDict
from concurrent.futures import BrokenExecutor
from typing import Any

import click

from cardgen.base.findings import GameError, UsageError
from cardgen.base.version import __version__
from cardgen.report.terminal import printable

# The commands as --help groups them, each with its module here and the arguments of an example.
_SECTIONS = {
    "Start": {
        "new": ("scaffold", "my-game --from cards.xlsx"),
        "studio": ("studio", "cards.xlsx"),
        "pull": ("pull", "my-game"),
    },
    "Print and share": {
        "build": ("build", "cards.xlsx --paper a4"),
        "release": ("release", "my-game"),
        "export": ("export", "my-game --to tts"),
        "errata": ("export", "old-game my-game"),
        "translate": ("translate", "my-game de"),
        "calibrate": ("export", ""),
    },
    "Check": {"check": ("check", "my-game --fix"), "explain": ("check", "spelling")},
    "Playtest": {
        "simulate": ("simulate", "cards.csv --rules duel"),
        "balance": ("balance", "cards.csv --rules duel"),
        "compare": ("compare", "old-game my-game"),
        "tournament": ("balance", "my-game --bot learned,random"),
        "replay": ("play", "critical-care --number 3"),
        "play": ("play", "heart-patient"),
    },
    "Look up": {
        "cards": ("cards", "critical-care --where 'hours == 3'"),
        "icons": ("scaffold", "sword"),
        "kit": ("scaffold", "duel"),
        "schema": ("scaffold", "cards my-game"),
    },
}
_WORKER_DIED = "a worker process died, perhaps for want of memory; try again with --jobs 1"
# What Python says if a library or a thread finds no room.
_FOR_WANT_OF_MEMORY = ("failed to map segment", "can't start new thread")
_OUT_OF_MEMORY = (
    "there is not enough memory; close other programs, use --jobs 1, or do a part at a time"
)


class _Commands(UserDict[str, Any]):
    """Each is imported only when it is asked for, so that no run pays for the others."""

    def __getitem__(self, name: str) -> click.Command:
        module, example = self.data[name]
        command: click.Command = getattr(importlib.import_module(f"cardgen.cli.{module}"), name)
        # The \b keeps click from wrapping the line.
        command.epilog = f"\b\nExample:\n  cardgen {name} {example}".rstrip()
        return command


class _Group(click.Group):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, self.commands))
        for title, names in _SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl(
                    [
                        (name.ljust(width), self.commands[name].get_short_help_str(200))
                        for name in names
                    ]
                )

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except GameError as error:
            from cardgen.cli.output import show_findings

            show_findings(error.findings)
            ctx.exit(1)
        except UsageError as error:
            raise click.UsageError(printable(error)) from None
        except BrokenExecutor:
            raise click.ClickException(_WORKER_DIED) from None
        except MemoryError:
            raise click.ClickException(_OUT_OF_MEMORY) from None
        except (ImportError, RuntimeError) as error:
            if not any(words in str(error) for words in _FOR_WANT_OF_MEMORY):
                raise
            raise click.ClickException(_OUT_OF_MEMORY) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            place = error.filename2 or error.filename
            message = f"{place}: {error.strerror}" if place else error.strerror or error
            raise click.ClickException(printable(message)) from None


@click.group(
    cls=_Group,
    commands=_Commands({name: own[name] for own in _SECTIONS.values() for name in own}),
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(
    __version__, "-V", "--version", prog_name="cardgen", message="%(prog)s %(version)s"
)
def cardgen() -> None:
    """Turn card data into print-ready PDFs.

    A GAME is a folder with game.yaml, a single card file, or the name of a bundled game.
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # On Windows, click would expand a pattern meant for --only as file names.
    cardgen(prog_name="cardgen", windows_expand_args=False)
