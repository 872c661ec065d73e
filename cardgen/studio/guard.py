"""Keeping other web sites out."""

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cardgen.base import limits

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob: data:; "
    # A browser writes style attributes of its own as one types over a selection in the editor.
    "style-src-attr 'unsafe-inline'; "
    "frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}
# A browser leaves this port out of the Host header.
_HTTP_PORT = 80


class Guard:
    """Another site cannot read the page, so it cannot learn the token that is in it."""

    def __init__(self, app: ASGIApp, port: int, token: str) -> None:
        self._app, self._token = app, token.encode()
        suffixes = [f":{port}"]
        if port == _HTTP_PORT:
            suffixes.append("")
        self._hosts = {name + end for name in ("127.0.0.1", "localhost") for end in suffixes}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = self._refusal(scope, Headers(scope=scope))
        app = JSONResponse({"error": refusal}, 403) if refusal else self._app
        await app(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope, headers: Headers) -> str | None:
        host = headers.get("host")
        if host not in self._hosts:
            return "the studio answers only at 127.0.0.1"
        is_foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if headers.get("origin") not in (None, f"http://{host}") or (
            is_foreign and scope["path"] != "/"
        ):
            return "the studio answers only its own page"
        if scope["method"] in ("GET", "HEAD"):
            return None
        if not secrets.compare_digest(headers.get("x-token", "").encode(), self._token):
            return "this page is from an earlier run of the studio; reload it"
        if int(headers.get("content-length", "0")) > 2 * limits.FILE_BYTES:
            return f"that is larger than the limit of {limits.FILE_BYTES >> 20} MiB"
        return None
