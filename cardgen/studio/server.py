"""Serving the studio, to this machine alone."""

import contextlib
import errno
import os
import secrets
import socket
from pathlib import Path
from types import FrameType

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from cardgen.base.advice import advice
from cardgen.base.findings import UsageError
from cardgen.base.shipped_files import ASSETS
from cardgen.studio.accounts import OwnAccountProtocol
from cardgen.studio.guard import Guard
from cardgen.studio.routes import all_routes
from cardgen.studio.session import Session

_USUAL_PORT = 8371
_PAGE = Path(__file__).with_name("page")
# Named here, since some Windows machines say that .js is plain text.
_MEDIA = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def listen(port: int | None) -> socket.socket:
    choices = (_USUAL_PORT, 0) if port is None else (port,)
    for choice in choices:
        listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        try:
            if os.name == "posix":
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            listener.bind(("127.0.0.1", choice))
            listener.listen()
        except OSError as error:
            listener.close()
            reason = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        else:
            return listener
    raise UsageError(
        f"cannot listen on port {port}: {reason}" + advice("; give another, or leave --port out")
    )


def application(session: Session, port: int) -> Guard:
    token = secrets.token_urlsafe(24)
    files = {
        f"/{p.relative_to(_PAGE).as_posix()}": p for p in _PAGE.rglob("*") if p.suffix in _MEDIA
    }
    files["/codemirror.js"] = ASSETS / "codemirror/codemirror.js"

    async def page(request: Request) -> Response:
        name = "index.html" if session.is_open and request.url.path == "/" else "welcome.html"
        return HTMLResponse((_PAGE / name).read_text("utf-8").replace("{token}", token))

    async def part(request: Request) -> Response:
        file = files[request.url.path]
        return Response(file.read_bytes(), media_type=_MEDIA[file.suffix])

    pages = Route("/", page), Route("/welcome", page)
    routes = [*pages, *(Route(name, part) for name in files), *all_routes(session)]
    return Guard(Starlette(routes=routes), port, token)


class Server(uvicorn.Server):
    def __init__(self, session: Session, port: int) -> None:
        app = application(session, port)
        config = uvicorn.Config(
            app, log_level="error", lifespan="off", http=OwnAccountProtocol, ws="none"
        )
        super().__init__(config)
        self._session = session

    async def on_tick(self, counter: int) -> bool:
        """Whether to stop, which the page may ask for too."""
        return await super().on_tick(counter) or self._session.closing.is_set()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # Pages are waiting for news, and the server waits for them.
        self._session.closing.set()
        super().handle_exit(sig, frame)


def serve(session: Session, listener: socket.socket) -> None:
    with contextlib.suppress(KeyboardInterrupt), contextlib.closing(session):
        Server(session, listener.getsockname()[1]).run([listener])
