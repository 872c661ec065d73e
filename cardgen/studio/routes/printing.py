import io
import os
import sys
import zipfile
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from starlette.responses import Response

from cardgen import api
from cardgen.base.files import safe_name
from cardgen.base.findings import Finding, UsageError
from cardgen.report.findings_text import short_path
from cardgen.studio.faults import findings_json
from cardgen.studio.routing import route
from cardgen.studio.session import Session
from cardgen.studio.tasks import Task
from cardgen.studio.workspace import page_count, page_of
from cardgen.studio.workspace.snapshot import digest

_BUILD_OPTIONS = ("paper", "backs", "layout", "marks", "corners", "ink", "printer")
_SHOWN = (".pdf", ".png", ".jpg", ".webp")
_MOST_PAGES = 400


class _Made(NamedTuple):
    files: list[Path]
    proof: Path | None
    findings: tuple[Finding, ...]


@route("GET", "targets")
def targets(_: Session) -> dict[str, Any]:
    # Options that name a file of the user's are left to the command line.
    options = {name: own._asdict() for name, own in api.target_options().items() if not own.is_file}
    others = {k: [name for name in own if name in options] for k, own in api.targets().items()}
    offered = {"pdf": _BUILD_OPTIONS, **others}
    return {"targets": offered, "layouts": api.layout_names(), "options": options}


def _make(to: str, **settings: Any) -> _Made:
    if to == "pdf":
        build = api.build(**settings)
        return _Made([build.pdfs[0].path], None, build.findings)
    export = api.export(to=to, **settings)
    return _Made(list(export.files), export.proof, export.findings)


@route("POST", "print")
def make(session: Session, to: str, deck: str, new: bool, options: dict[str, str]) -> Task:
    offered, revision = targets(session), session.revision
    is_offered = options.keys() <= set(offered["targets"].get(to, ()))
    if not is_offered or options.get("layout", "grid") not in offered["layouts"]:
        raise UsageError("that choice is not on offer")

    def finish(made: _Made) -> dict[str, Any]:
        session.printed, session.proof = made.files, made.proof
        pages = [
            (index, page)
            for index, file in enumerate(_shown(session)[:_MOST_PAGES])
            for page in range(page_count(file))
        ]
        return {
            "place": short_path(os.path.commonpath(made.files)),
            "files": len(made.files),
            "revision": revision,
            "stamp": _stamp(made.files),
            "pages": pages[:_MOST_PAGES],
            "total": len(pages),
            "findings": findings_json(made.findings),
        }

    # A run replaces all that the last one made in its folder, so one deck gets a folder of its own.
    output = session.output / f"only-{safe_name(deck)}" if deck else session.output
    chosen = {"decks": [deck] if deck else [], "new": new, "output": output}
    if to == "tts" and not options.get("base_url"):
        # What is downloaded must not depend on the output folder, which the next export changes.
        chosen["folder"] = saved_objects() / session.workspace.snapshot.game.id
    return Task(partial(_make, to, **(session.game_arguments() | chosen | options)), finish)


def _stamp(files: list[Path]) -> str:
    """It changes when any of the files is written again or removed."""
    facts = [(str(file), file.is_file() and file.stat().st_mtime_ns) for file in files]
    return digest(repr(facts).encode())


@route("GET", "last-print")
def last_print(session: Session) -> dict[str, str]:
    """Which files a download would give. Another tab may have made others since."""
    return {"stamp": _stamp(session.printed)}


def saved_objects() -> Path:
    import platformdirs

    # OneDrive moves the Documents folder, so Windows must be asked where it is.
    homes = {
        "win32": platformdirs.user_documents_path() / "My Games",
        "darwin": Path.home() / "Library",
    }
    home = homes.get(sys.platform) or platformdirs.user_data_path()
    return home / "Tabletop Simulator/Saves/Saved Objects"


def _shown(session: Session) -> list[Path]:
    return [session.proof] if session.proof else [f for f in session.printed if f.suffix in _SHOWN]


@route("GET", "sheet")
def sheet(session: Session, file: int, page: int, width: int, run: str = "") -> bytes:
    """`run` only keeps a browser from showing an earlier print's sheet."""
    if not 0 <= file < len(shown := _shown(session)):
        raise UsageError("there is no such sheet")
    return page_of(shown[file], page, width)


@route("GET", "download")
def download(session: Session) -> Response:
    files = session.printed
    if not files:
        raise UsageError("nothing has been made yet")
    name, data = files[0].name, files[0].read_bytes()
    if len(files) > 1:
        folder = Path(os.path.commonpath(files))
        with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
            for file in files:
                archive.write(file, file.relative_to(folder))
        name, data = f"{session.workspace.snapshot.game.id}-{folder.name}.zip", buffer.getvalue()
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"}
    return Response(data, media_type="application/octet-stream", headers=headers)
