"""Plain functions as routes: arguments come from the query or from JSON, and faults go back."""

import inspect
import json
import typing
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from cardgen.base.findings import Conflict, GameError, UsageError
from cardgen.studio.faults import fault_json
from cardgen.studio.session import Session
from cardgen.studio.streaming import streamed
from cardgen.studio.tasks import Task

Handler = TypeVar("Handler", bound=Callable[..., Any])


@dataclass(frozen=True)
class Endpoint:
    method: str
    name: str
    handler: Callable[..., Any]
    changes_files: bool
    needs_game: bool

    def route(self, session: Session) -> Route:
        return Route(f"/api/{self.name}", partial(self._answer, session), methods=[self.method])

    async def _answer(self, session: Session, request: Request) -> Response:
        try:
            arguments = await self._arguments(request)
            if "after" in arguments:
                await session.news_after(arguments["after"])
            result = await session.run(partial(self._call, session, arguments))
        except ClientDisconnect:
            return Response()
        except (Conflict, GameError, UsageError, OSError) as error:
            # The user can mend these, so they are answers, and no failure of the request.
            result = fault_json(error)
        if isinstance(result, Task):
            return streamed(result, session, request)
        if isinstance(result, bytes):
            return Response(result, media_type="image/png")
        if isinstance(result, Response):
            return result
        return Response(json.dumps(result or {}), media_type="application/json")

    def _call(self, session: Session, arguments: dict[str, Any]) -> Any:
        if self.needs_game and not session.is_open:
            raise UsageError("no game is open")
        result = self.handler(session, **arguments)
        if self.changes_files:
            session.announce()
        return result

    async def _arguments(self, request: Request) -> dict[str, Any]:
        kinds, is_query = typing.get_type_hints(self.handler), self.method == "GET"
        nested = {name for name, kind in kinds.items() if typing.get_origin(kind) in (dict, list)}
        if kinds.get("body") is bytes:
            return {"body": await request.body()}
        given: dict[str, Any]
        try:
            given = dict(request.query_params) if is_query else json.loads(await request.body())
            inspect.signature(self.handler).bind(None, **given)
            for name, value in given.items():
                kind = typing.get_origin(kinds[name]) if name in nested else kinds[name]
                given[name] = kind(value) if is_query else value
                if not isinstance(given[name], kind):
                    raise TypeError(name)
        except (TypeError, ValueError, RecursionError):
            raise UsageError("the request is not one that the page makes") from None
        return given


ENDPOINTS: list[Endpoint] = []


def route(
    method: str, name: str, changes_files: bool = False, needs_game: bool = True
) -> Callable[[Handler], Handler]:
    """A handler with an argument `after` is not called until the game is past that revision.

    One with an argument `body` is given the request's bytes, and nothing else.
    """

    def register(handler: Handler) -> Handler:
        ENDPOINTS.append(Endpoint(method, name, handler, changes_files, needs_game))
        return handler

    return register
