"""Options that several commands share."""

import functools
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import click

from cardgen import api
from cardgen.model.reading import Reading
from cardgen.model.roles import DESIGNS
from cardgen.model.sizes import BACKS, INKS

Command = Callable[..., Any]


class Listing(click.Option):
    """Its help has `{}` for the names that it takes, which are looked up only when it is shown."""

    def __init__(self, *flags: Any, names: Callable[[], Iterable[str]], **more: Any) -> None:
        super().__init__(*flags, **more)
        self._names = names

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        record = super().get_help_record(ctx)
        return record and (record[0], record[1].replace("{}", ", ".join(self._names())))


def _settings(_: click.Context, __: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    for pair in pairs:
        if "=" not in pair:
            raise click.BadParameter(f'write NAME=VALUE, not "{pair}"')
    return {name.strip(): value for name, _, value in (pair.partition("=") for pair in pairs)}


parameters = click.option(
    "--set",
    "parameters",
    multiple=True,
    metavar="PARAM=VALUE",
    callback=_settings,
    help="Change one of the game's parameters. May be repeated.",
)
output = click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    default="output",
    metavar="DIR",
    show_default=True,
    help="Write to DIR/<game>/.",
)
text_or_json = click.option(
    "--format", "form", type=click.Choice(["text", "json"]), default="text", show_default=True
)
allow_code = click.option(
    "--allow-code", is_flag=True, help="Run the game's own Python ruleset. Only if you trust it."
)
rules = click.option(
    "--rules",
    metavar="KIT_OR_FILE",
    cls=Listing,
    names=api.kit_names,
    help="Play by a ruleset's file, or by one of the kits: {}.",
)
allow_path = click.option(
    "--allow-path",
    "allowed",
    multiple=True,
    metavar="DIR",
    help="Let a game extend one in this folder, or take house rules or art from it.",
)
jobs = click.option(
    "--jobs",
    type=click.IntRange(1, 256),
    metavar="J",
    help="Processes to use. By default all cores, if the work is long enough to gain.",
)
games = click.option(
    "--games", type=click.IntRange(min=1), default=1000, metavar="N", show_default=True
)
seed = click.option("--seed", type=int, default=1, metavar="S", show_default=True)


lists = click.option(
    "--list",
    "lists",
    multiple=True,
    metavar="FILE",
    help='A deck list with lines such as "3 Scorch", or its name in game.yaml. May be repeated.',
)


def _web_page(_: click.Context, __: click.Parameter, page: Path | None) -> Path | None:
    if page and page.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter("the report is a web page; end its name in .html")
    return page


report = click.option(
    "--report",
    "page",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.html",
    callback=_web_page,
    help="Also write a web page with charts.",
)


def table_setup(command: Command) -> Command:
    """Who plays, and by which ruleset."""
    players = click.option(
        "--players", type=int, metavar="P", help="By default the game's usual number, or 4."
    )
    bot = click.option(
        "--bot",
        metavar="NAME",
        help="learned, search, random, prefer:A+B+C or the game's own. Commas give each seat one.",
    )
    return players(bot(parameters(allow_code(rules(reading(command))))))


_READING_OPTIONS = (
    "encoding",
    "separator",
    "sheet",
    "header",
    "use",
    "keep",
    "skip",
    "language",
    "allowed",
    "design",
    "size",
    "long_text",
)


def reading(command: Command) -> Command:
    """How to read the game. The command gets them all as `reading`."""

    @functools.wraps(command)
    def with_reading(**given: Any) -> Any:
        values = {name: given.pop(name) for name in _READING_OPTIONS}
        columns, values["rules"] = given.pop("columns"), given.pop("rules", None)
        return command(
            **given, reading=Reading(**values, columns=tuple(columns.split(",")) if columns else ())
        )

    for option in (
        click.option("--lang", "language", metavar="CODE", help="Use this translation."),
        allow_path,
        click.option("--encoding", metavar="NAME", help="A data file's encoding, such as cp1252."),
        click.option("--separator", metavar="CHAR", help="What divides its cells, or tab."),
        click.option("--sheet", metavar="NAME", help="The one sheet or list to read."),
        click.option(
            "--header",
            type=click.IntRange(min=1),
            metavar="ROW",
            help="The row that is its header.",
        ),
        click.option(
            "--columns", metavar="A,B,C", help="Names for its columns, if it has no header."
        ),
        click.option(
            "--use",
            multiple=True,
            metavar="ROLE=COLUMN",
            callback=_settings,
            help="Which column is the name, count, type, text, cost, art…",
        ),
        click.option(
            "--keep",
            multiple=True,
            metavar="PART",
            help="Read this row, column or sheet, though it seems no part of the cards; or all.",
        ),
        click.option(
            "--skip", multiple=True, metavar="PART", help="Leave out this row, column or sheet."
        ),
        click.option(
            "--design", metavar="NAME", help=f"For a data file: one of {', '.join(DESIGNS)}."
        ),
        click.option(
            "--size",
            metavar="NAME_OR_SIZE",
            help="For a data file: its cards' size, such as tarot or 63x88mm.",
        ),
        click.option(
            "--long-text",
            type=click.Choice(["back"]),
            help="For a data file: let text that does not fit go on to the back.",
        ),
    )[::-1]:
        with_reading = option(with_reading)
    return with_reading


where = click.option(
    "--where", metavar="EXPRESSION", help='Only cards for which it holds, such as "cost >= 5".'
)
sort = click.option(
    "--sort", multiple=True, metavar="FIELD", help="Put the cards in its order; -FIELD reverses it."
)


def selection(command: Command) -> Command:
    """Which cards, and how many."""
    for option in (
        seed,
        click.option(
            "--packs", type=click.IntRange(min=1), default=1, metavar="N", help="So many boosters."
        ),
        click.option(
            "--booster",
            metavar="SLOTS",
            help='Random packs, such as "7 common, 1 rare", or one in game.yaml.',
        ),
        sort,
        lists,
        where,
        click.option(
            "--copies",
            type=click.IntRange(min=1),
            metavar="N",
            help="So many of each card, whatever its count.",
        ),
        click.option("--new", is_flag=True, help="Only what an expansion adds or changes."),
        click.option(
            "--only",
            multiple=True,
            metavar="CARD",
            help="Only this name, id, pattern* or FIELD=VALUE. May be repeated.",
        ),
        click.option(
            "--deck",
            "decks",
            multiple=True,
            metavar="ID",
            help='Only this deck, or "rules" for the rulebook. May be repeated.',
        ),
    ):
        command = option(command)
    return command


paper = click.option(
    "--paper",
    default="letter",
    show_default=True,
    metavar="SIZE",
    help="letter, a4, a5, a3, legal, tabloid, or a size such as 200x280mm.",
)
draft = click.option(
    "--draft", is_flag=True, help="Go on despite overflow and missing art, and mark them."
)
backs = click.option(
    "--backs",
    type=click.Choice(BACKS),
    default="long-edge",
    show_default=True,
    help="The edge that the printer flips sheets on, or none for fronts alone.",
)
pack = click.option("--pack", is_flag=True, help="Let decks share sheets, to save paper.")
cutter = click.option(
    "--cutter",
    type=click.Choice(["silhouette", "silhouette-alpha", "squares"]),
    help="Print marks for a cutting machine, and write its cut files.",
)
ink = click.option(
    "--ink",
    type=click.Choice(INKS),
    default=INKS[0],
    show_default=True,
    help="Full colour, little ink, or greys alone.",
)
printer = click.option(
    "--printer", metavar="NAME", help='Correct the backs, as "cardgen calibrate" saved.'
)
