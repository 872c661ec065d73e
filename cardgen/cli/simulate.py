import itertools
from pathlib import Path
from typing import Any

import click

from cardgen import api
from cardgen.base.findings import UsageError
from cardgen.cli import options
from cardgen.cli.output import progress_bar, save, show_json
from cardgen.model.reading import Reading
from cardgen.report import simulation as report


def _sweeps(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> list[dict[str, str]]:
    """Every combination of the swept values."""
    axes = {}
    for name, _equals, values in (text.partition("=") for text in given):
        if not values.strip():
            raise click.BadParameter(f'write PARAM=A,B,C, not "{name}"')
        axes[name.strip()] = [value.strip() for value in values.split(",")]
    if not all(map(str.isdecimal, axes.get("players", ()))):
        raise click.BadParameter("give players as numbers with commas between, such as 2,3,4")
    return [dict(zip(axes, values, strict=True)) for values in itertools.product(*axes.values())]


@click.command()
@click.argument("game")
@options.games
@options.table_setup
@options.lists
@options.seed
@options.jobs
@click.option(
    "--sweep",
    multiple=True,
    metavar="PARAM=A,B,C",
    callback=_sweeps,
    help="Compare the values of a parameter, or of players. May be repeated.",
)
@click.option("--invariants", is_flag=True, help="Check the game's invariants after every move.")
@options.report
@options.text_or_json
def simulate(
    game: str,
    sweep: list[dict[str, str]],
    parameters: dict[str, str],
    players: int | None,
    page: Path | None,
    form: str,
    reading: Reading,
    **run: Any,
) -> None:
    """Have bots play many games, and say how they went."""
    # All the settings are loaded first, so that a wrong one is found before any long run.
    for name in parameters.keys() & sweep[0].keys():
        raise UsageError(f"{name} is given to both --set and --sweep; keep one")
    plans = []
    for setting in sweep:
        values = parameters | setting
        seats = click.INT(values.pop("players")) if "players" in setting else players
        plans.append((setting, api.load(game, parameters=values, reading=reading), seats))
    runs = []
    for setting, loaded, seats in plans:
        label = " ".join(f"{name}={value}" for name, value in setting.items()) or loaded.title
        with progress_bar(label) as progress:
            result = api.simulate(
                loaded, players=seats, progress=progress, rate_bot=not sweep[0], **run
            )
        runs.append(({n: loaded.parameters.get(n, seats) for n in setting}, result))
    is_sweep = bool(sweep[0])
    if form == "json":
        show_json(report.sweep_json(runs) if is_sweep else report.simulation_json(runs[0][1]))
    else:
        click.echo(report.sweep_text(runs) if is_sweep else report.simulation_text(runs[0][1]))
    if page:
        from cardgen.report.simulation_page import simulation_page

        last = runs[-1][1]
        pictures, credit = api.thumbnails(last.game, [result.card for result in last.cards])
        save(page.parent, {page.name: simulation_page(runs, pictures, credit).encode()})
