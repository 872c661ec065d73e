"""Fetching a table over HTTPS. Only `cardgen pull` comes here."""

import http.client
import ipaddress
import re
import socket
import threading
from collections.abc import Callable
from concurrent.futures import Future
from urllib.parse import parse_qs, urljoin, urlsplit
from urllib.request import HTTPSHandler, OpenerDirector, ProxyHandler, Request

from cardgen.base import limits
from cardgen.base.findings import Problem
from cardgen.base.version import __version__

_RULE = "pull-failed"
_MOST_REDIRECTS = 5
_SHEET = re.compile(r"/spreadsheets/(?:u/\d+/)?d/(e/)?([\w-]+)(/.*)?")
_SHARE_IT = 'share the sheet with "Anyone with the link", as a viewer'
_WEB_PAGE = re.compile(
    rb"(?is)(?:\xef\xbb\xbf)?\s*(?:<!--.*?-->\s*)*<(?:!doctype|html|head|script|meta)"
)


def table_address(link: str, suffix: str) -> str:
    """For a link to a Google sheet, that of its export in the form of this suffix."""
    parts = urlsplit(link)
    sheet = _SHEET.fullmatch(parts.path) if parts.hostname == "docs.google.com" else None
    if not sheet or (sheet[3] or "").startswith("/gviz"):
        return link
    form = suffix.lstrip(".").lower()
    if form not in ("csv", "tsv", "xlsx", "ods"):
        raise Problem(
            _RULE, f'Google Sheets gives no "{suffix}" file', "keep the cards in a .csv or an .xlsx"
        )
    [tab] = (parse_qs(parts.fragment) | parse_qs(parts.query)).get("gid", [""])[:1]
    one_tab = f"&gid={tab}" if tab.isdecimal() and form in ("csv", "tsv") else ""
    if sheet[1]:
        single = "&single=true" if one_tab else ""
        return f"https://docs.google.com/spreadsheets/d/e/{sheet[2]}/pub?output={form}{one_tab}{single}"
    return f"https://docs.google.com/spreadsheets/d/{sheet[2]}/export?format={form}{one_tab}"


def download(address: str, tell: Callable[[str], None]) -> bytes:
    """Each address is told before it is asked. Raises Problem."""
    result: Future[bytes] = Future()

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


def _followed(address: str, tell: Callable[[str], None]) -> bytes:
    # With no other handlers it follows nothing by itself, and opens nothing but HTTPS.
    opener = OpenerDirector()
    opener.add_handler(ProxyHandler())
    opener.add_handler(HTTPSHandler())
    for redirects in range(_MOST_REDIRECTS + 1):
        _vet(address, redirects > 0)
        tell(address)
        request = Request(address, headers={"User-Agent": f"cardgen/{__version__}"})
        with opener.open(request, timeout=limits.DOWNLOAD_SECONDS) as answer:
            if not (300 <= answer.status < 400 and answer.headers["Location"]):
                return _body(answer)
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
        raise Problem(_RULE, "the sheet asks for a sign-in", _SHARE_IT)
    if is_a_redirect and not is_public(parts.hostname):
        raise Problem(
            _RULE, f"{what} is a private address", "if you trust it, give that address itself"
        )


def is_public(host: str) -> bool:
    found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    addresses = [ipaddress.ip_address(each[4][0]) for each in found]
    return all((getattr(own, "ipv4_mapped", None) or own).is_global for own in addresses)


def _body(answer: http.client.HTTPResponse) -> bytes:
    if answer.status != 200:
        hint = (
            _SHARE_IT
            if answer.status in (401, 403)
            else "check the address"
            if answer.status < 500
            else "try again later"
        )
        raise Problem(_RULE, f"the server answered {answer.status} {answer.reason}", hint)
    limits.enforce((answer.length or 0) / 2**20, "the table", limits.FILE_BYTES >> 20, "MiB")
    data = answer.read(limits.FILE_BYTES + 1)
    limits.enforce(len(data) / 2**20, "the table", limits.FILE_BYTES >> 20, "MiB")
    if answer.length:
        raise http.client.IncompleteRead(data)
    if answer.headers.get_content_type() == "text/html" or _WEB_PAGE.match(data[:2000]):
        raise Problem(_RULE, "the answer is a web page, such as a sign-in, and no table", _SHARE_IT)
    return data
