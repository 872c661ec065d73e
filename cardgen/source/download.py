"""Fetching a table over HTTPS. Only `cardgen pull` comes here."""

import http.client
import ipaddress
import re
import socket
import ssl
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import NamedTuple
from urllib.parse import unquote, urljoin, urlsplit
from urllib.request import (
    HTTPSHandler,
    OpenerDirector,
    ProxyHandler,
    Request,
    getproxies,
    proxy_bypass,
)

import truststore

from cardgen.base import limits
from cardgen.base.findings import Problem
from cardgen.base.version import __version__
from cardgen.source.links import sharing_advice

_RULE = "pull-failed"
_MOST_REDIRECTS = 5
# No public name ends so.
_PRIVATE_NAME = re.compile(r"[^.]*|.*\.(localhost|local|localdomain|internal|lan|home|corp|arpa)")
_WEB_PAGE = re.compile(
    rb"(?is)(?:\xef\xbb\xbf)?\s*(?:<!--.*?-->\s*)*<(?:!doctype|html|head|script|meta)"
)


class Answer(NamedTuple):
    """It `is_whole` for certain only if the server said where it ends."""

    data: bytes
    is_whole: bool


def download(address: str, tell: Callable[[str], None]) -> Answer:
    """Each address is told before it is asked. Raises Problem."""
    result: Future[Answer] = Future()

    def work() -> None:
        try:
            result.set_result(_followed(address, tell))
        except Exception as error:
            result.set_exception(error)

    # A socket's own timeout starts again with every byte.
    threading.Thread(target=work, daemon=True).start()
    try:
        return result.result(limits.DOWNLOAD_SECONDS)
    except TimeoutError:
        raise limits.exceeded(
            "the download", limits.DOWNLOAD_SECONDS, "seconds", "try again"
        ) from None
    except http.client.IncompleteRead:
        raise Problem(_RULE, "the download broke off", "try again") from None
    except (OSError, ValueError, http.client.HTTPException) as error:
        reason = getattr(error, "reason", error)
        raise Problem(
            _RULE, f"cannot fetch the table: {reason}", "check the address and the network"
        ) from None


def _followed(address: str, tell: Callable[[str], None]) -> Answer:
    # With no other handlers it follows nothing by itself, and opens nothing but HTTPS.
    opener = OpenerDirector()
    opener.add_handler(ProxyHandler())
    # The system's certificates, as Python's own may have none.
    opener.add_handler(HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)))
    for redirects in range(_MOST_REDIRECTS + 1):
        _vet(address, redirects > 0)
        tell(address)
        request = Request(address, headers={"User-Agent": f"cardgen/{__version__}"})
        with opener.open(request, timeout=limits.DOWNLOAD_SECONDS) as answer:
            if not (300 <= answer.status < 400 and answer.headers["Location"]):
                return _body(answer, sharing_advice(address))
            address = urljoin(address, answer.headers["Location"])
    raise Problem(_RULE, f"the address leads on more than {_MOST_REDIRECTS} times", "check it")


def _vet(address: str, is_a_redirect: bool) -> None:
    parts = urlsplit(address)
    what = f'it leads to "{address[:200]}", which' if is_a_redirect else f'"{address[:200]}"'
    if parts.scheme != "https" or not parts.hostname or parts.username:
        raise Problem(
            _RULE, f"{what} is no plain HTTPS address", "give one that starts with https://"
        )
    if parts.hostname == "accounts.google.com":
        raise Problem(_RULE, "the sheet asks for a sign-in", sharing_advice(address))
    if is_a_redirect and not is_public(parts.hostname, _goes_by_proxy(parts.netloc)):
        raise Problem(
            _RULE, f"{what} is a private address", "if you trust it, give that address itself"
        )


def _goes_by_proxy(host: str) -> bool:
    return "https" in getproxies() and not proxy_bypass(host)


def is_public(host: str, by_proxy: bool = False) -> bool:
    """A proxy looks names up itself, and may be alone in knowing them. Then the name must tell."""
    if not by_proxy:
        found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
        return all(_is_global(str(each[4][0])) for each in found)
    name = unquote(host).encode("idna").decode().lower().rstrip(".")
    try:
        return _is_global(name)
    except ValueError:
        # One that ends in a number is an address in a rare spelling, such as 127.1.
        return name.rpartition(".")[2][:1].isalpha() and not _PRIVATE_NAME.fullmatch(name)


def _is_global(address: str) -> bool:
    own = ipaddress.ip_address(address)
    return (getattr(own, "ipv4_mapped", None) or own).is_global


def _body(answer: http.client.HTTPResponse, advice: str) -> Answer:
    if answer.status != 200:
        hint = "check the address" if answer.status < 500 else "try again later"
        message = f"the server answered {answer.status} {answer.reason}"
        raise Problem(_RULE, message, advice if answer.status in (401, 403) else hint)
    is_whole = answer.length is not None or answer.chunked
    limits.enforce((answer.length or 0) / 2**20, "the table", limits.FILE_BYTES >> 20, "MiB")
    data = answer.read(limits.FILE_BYTES + 1)
    limits.enforce(len(data) / 2**20, "the table", limits.FILE_BYTES >> 20, "MiB")
    if answer.length:
        raise http.client.IncompleteRead(data)
    if answer.headers.get_content_type() == "text/html" or _WEB_PAGE.match(data[:2000]):
        raise Problem(_RULE, "the answer is a web page, such as a sign-in, and no table", advice)
    return Answer(data, is_whole)
