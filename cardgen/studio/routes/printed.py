"""The last print: its sheets, its download, and whether it is still the game."""

import io
import os
import zipfile
from pathlib import Path
from typing import Any
from urllib.parse import quote

from starlette.responses import Response

from cardgen.base.findings import UsageError
from cardgen.studio.faults import findings_json
from cardgen.studio.prints import Made
from cardgen.studio.routing import route
from cardgen.studio.session import Session
from cardgen.studio.workspace import page_count, page_of
from cardgen.studio.workspace.snapshot import digest

_SHOWN = (".pdf", ".png", ".jpg", ".webp")
_MOST_PAGES = 400


def summary_of(made: Made) -> dict[str, Any]:
    pages = [
        (index, page)
        for index, file in enumerate(_shown(made)[:_MOST_PAGES])
        for page in range(page_count(file))
    ]
    return {
        "place": os.path.commonpath(made.files),
        "files": len(made.files),
        "stamp": _stamp(made.files),
        "pages": pages[:_MOST_PAGES],
        "total": len(pages),
        "findings": findings_json(made.findings),
    }


def _stamp(files: list[Path]) -> str:
    """It changes when any of the files is written again or removed."""
    facts = [(str(file), file.is_file() and file.stat().st_mtime_ns) for file in files]
    return digest(repr(facts).encode())


@route("GET", "last-print")
def last_print(session: Session) -> dict[str, Any]:
    log = session.prints
    if not log.made:
        return {}
    return {
        "made": log.summary,
        "is_stale": not log.made.origin.is_current(session.workspace),
        "is_replaced": _stamp(log.made.files) != log.summary["stamp"],
        "is_counted": log.held_before is not None,
    }


def _shown(made: Made) -> list[Path]:
    return [made.proof] if made.proof else [file for file in made.files if file.suffix in _SHOWN]


@route("GET", "sheet")
def sheet(session: Session, file: int, page: int, width: int, run: str = "") -> bytes:
    """`run` only keeps a browser from showing an earlier print's sheet."""
    shown = _shown(session.prints.made) if session.prints.made else []
    if not 0 <= file < len(shown):
        raise UsageError("there is no such sheet")
    return page_of(shown[file], page, width)


@route("GET", "download")
def download(session: Session) -> Response:
    if not session.prints.made:
        raise UsageError("nothing has been made yet")
    files = session.prints.made.files
    name, data = files[0].name, files[0].read_bytes()
    if len(files) > 1:
        folder = Path(os.path.commonpath(files))
        with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
            for file in files:
                archive.write(file, file.relative_to(folder))
        name, data = f"{session.workspace.snapshot.game.id}-{folder.name}.zip", buffer.getvalue()
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"}
    return Response(data, media_type="application/octet-stream", headers=headers)
