"""One module for each view of the page."""

from starlette.routing import Route

from cardgen.studio.routes import (  # noqa: F401
    art,
    cards,
    decks,
    game,
    names,
    play,
    playtest,
    printed,
    printing,
    problems,
    templates,
    welcome,
    workbooks,
)
from cardgen.studio.routing import ENDPOINTS
from cardgen.studio.session import Session


def all_routes(session: Session) -> list[Route]:
    return [endpoint.route(session) for endpoint in ENDPOINTS]
