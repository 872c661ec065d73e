import secrets
from functools import partial
from typing import TYPE_CHECKING, Any

from cardgen.base.findings import UsageError
from cardgen.studio.routing import route
from cardgen.studio.session import Session
from cardgen.studio.tasks import Task
from cardgen.studio.versions import Version

if TYPE_CHECKING:
    from cardgen.studio.playing.live_game import LiveGame


def _dealing(
    session: Session, number: int, seats: list[int], parameters: dict[str, str], **setup: Any
) -> Task:
    from cardgen.studio.playing.live_game import LiveGame
    from cardgen.studio.playing.seating import Seating, set_up

    workspace, allow_code = session.workspace, session.allow_code
    version = Version.of(workspace).with_parameters(parameters)

    def finish(ready: Any) -> dict[str, Any]:
        game = LiveGame(workspace, Seating(ready, number, seats, parameters), allow_code)
        beneath = [] if seats else [each for each in session.live_games if not each.is_a_replay]
        session.live_games = [*beneath, game]
        return {}

    return Task(partial(set_up, version, seats, allow_code=allow_code, **setup), finish)


@route("POST", "deal")
def deal(
    session: Session,
    players: int,
    seats: list[int],
    bot: str,
    parameters: dict[str, str],
    seed: int = -1,
) -> Task:
    """People take the `seats`. With no `seed`, each deal is a new one."""
    if not seats or not all(isinstance(seat, int) for seat in seats):
        raise UsageError("choose a seat")
    seed = secrets.randbits(48) if seed < 0 else seed
    return _dealing(session, 1, seats, parameters, players=players, bot=bot, seed=seed)


@route("POST", "replay")
def replay(
    session: Session,
    number: int,
    players: int,
    bot: str,
    seed: int,
    parameters: dict[str, str],
    lists: list[str],
    favored: list[str],
) -> Task:
    setup = {"players": players, "bot": bot, "seed": seed, "lists": lists, "favored": favored}
    return _dealing(session, number, [], parameters, **setup)


@route("GET", "live-game")
def live_game(session: Session) -> dict[str, Any]:
    return session.live_games[-1].whole() if session.live_games else {}


@route("POST", "leave-the-table")
def leave(session: Session) -> None:
    del session.live_games[-1:]


def _current(session: Session, stamp: int) -> "LiveGame":
    if not session.live_games or session.live_games[-1].stamp != stamp:
        raise UsageError("the game has gone on meanwhile")
    return session.live_games[-1]


@route("POST", "make-move")
def make_move(session: Session, stamp: int, index: int) -> dict[str, Any]:
    return _current(session, stamp).make(index)


@route("POST", "go-on")
def go_on(session: Session, stamp: int) -> dict[str, Any]:
    return _current(session, stamp).go_on()


@route("POST", "undo-move")
def undo_move(session: Session, stamp: int) -> dict[str, Any]:
    return _current(session, stamp).undo()


@route("POST", "hint")
def hint(session: Session, stamp: int) -> dict[str, Any]:
    return _current(session, stamp).hint()


@route("POST", "pass-the-screen")
def pass_the_screen(session: Session, stamp: int) -> dict[str, Any]:
    return _current(session, stamp).pass_on()
