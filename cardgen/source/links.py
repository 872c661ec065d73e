"""From the link that a service gives for sharing a table, which is a page, to the table itself."""

import re
from urllib.parse import SplitResult, parse_qsl, urlencode, urlsplit

from cardgen.base.findings import Problem

_SHEET = re.compile(r"/spreadsheets/(?:u/\d+/)?d/(e/)?([\w-]+)(/.*)?")
_DRIVE_FILE = re.compile(r"/file/(?:u/\d+/)?d/([\w-]+)(?:/.*)?")
_GITHUB_FILE = re.compile(r"/([^/]+/[^/]+)/(?:blob|edit|blame)/(.+)")
_GIST = re.compile(r"/([^/]+/[0-9a-f]+)/?")
_ONE_CELL = re.compile(r"[A-Za-z]{1,3}\d+")
_ADVICE = {
    "google.com": 'share the sheet with "Anyone with the link", as a viewer',
    "googleusercontent.com": 'share the sheet with "Anyone with the link", as a viewer',
    "dropbox.com": 'let "Anyone with the link" view the file, and copy the link of the file itself',
    "github.com": "copy the link of the file itself, in a public repository",
    "githubusercontent.com": "copy the link of the file itself, in a public repository",
}
_ANY_SERVICE = 'give the address that downloads the file, shared with "Anyone with the link"'


def table_address(link: str, suffix: str) -> str:
    """A Google sheet is asked for in the form of this suffix. Any other file comes as it is."""
    parts = urlsplit(link)
    host, query = (parts.hostname or "").removeprefix("www."), dict(parse_qsl(parts.query))
    if host == "docs.google.com" and (sheet := _SHEET.fullmatch(parts.path)):
        return link if (sheet[3] or "").startswith("/gviz") else _export(sheet, parts, suffix)
    if host == "drive.google.com":
        return _from_drive(parts.path, query) or link
    if host == "dropbox.com":
        query.pop("raw", None)
        return parts._replace(query=urlencode(query | {"dl": "1"}), fragment="").geturl()
    if host == "github.com" and (file := _GITHUB_FILE.fullmatch(parts.path)):
        # Unlike the host of raw files, this one also leads on to a file that is kept by LFS.
        return f"https://github.com/{file[1]}/raw/{file[2]}"
    if host == "gist.github.com" and (gist := _GIST.fullmatch(parts.path)):
        return f"https://gist.githubusercontent.com/{gist[1]}/raw"
    return link


def _export(sheet: re.Match[str], parts: SplitResult, suffix: str) -> str:
    form = suffix.lstrip(".").lower()
    if form not in ("csv", "tsv", "xlsx", "ods"):
        message = f'Google Sheets gives no "{suffix}" file'
        raise Problem("pull-failed", message, "keep the cards in a .csv or an .xlsx")
    given = dict(parse_qsl(parts.fragment)) | dict(parse_qsl(parts.query))
    tab, cells = given.get("gid", ""), given.get("range", "")
    # A link to one cell only says where to put the cursor.
    cells = "" if _ONE_CELL.fullmatch(cells) else cells
    query = {"output" if sheet[1] else "format": form}
    if tab.isdecimal() and (cells or form in ("csv", "tsv")):
        query |= {"gid": tab, "single": "true"} if sheet[1] else {"gid": tab}
    if cells:
        query["range"] = cells
    path = f"e/{sheet[2]}/pub" if sheet[1] else f"{sheet[2]}/export"
    return f"https://docs.google.com/spreadsheets/d/{path}?{urlencode(query, safe=':')}"


def _from_drive(path: str, query: dict[str, str]) -> str | None:
    if "/folders/" in path:
        raise Problem("pull-failed", "this is the link of a folder", "copy the link of the file")
    file = _DRIVE_FILE.fullmatch(path)
    if not (file or (path == "/open" and "id" in query)):
        return None
    wanted = {"export": "download", "id": file[1] if file else query["id"]}
    if "resourcekey" in query:
        wanted["resourcekey"] = query["resourcekey"]
    return f"https://drive.google.com/uc?{urlencode(wanted)}"


def sharing_advice(address: str) -> str:
    """What to do when this address gives a page or a refusal, and no table."""
    host = urlsplit(address).hostname or ""
    return _ADVICE.get(".".join(host.split(".")[-2:]), _ANY_SERVICE)
