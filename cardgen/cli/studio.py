from pathlib import Path

import click
from click.core import ParameterSource

from cardgen import api
from cardgen.cli import options
from cardgen.model.reading import Reading


@click.command()
@click.argument("game", required=False)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="By default 8371, or any free port if that is taken.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@options.output
@options.parameters
@options.allow_code
@options.rules
@options.reading
def studio(
    game: str | None,
    port: int | None,
    no_browser: bool,
    output: Path,
    parameters: dict[str, str],
    allow_code: bool,
    reading: Reading,
) -> None:
    """See, edit, playtest and print a game in the browser.

    With no GAME it opens a welcome page, which offers first the games here or in ./decks.
    """
    from cardgen.studio.server import listen, serve
    from cardgen.studio.session import Session

    # These options are about one game, so with no GAME they are for the usual one.
    is_about_a_game = game or parameters or allow_code or reading != Reading()
    path = api.locate_games([game] if game else [])[0] if is_about_a_game else None
    source = click.get_current_context().get_parameter_source("output")
    chosen_output = None if source is ParameterSource.DEFAULT else output
    with listen(port) as listener:
        session = Session(path, chosen_output, parameters, reading, allow_code)
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        click.echo(f"The studio is at {address}\nPress Ctrl-C to stop.")
        if not no_browser:
            import threading
            import webbrowser

            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        serve(session, listener)
