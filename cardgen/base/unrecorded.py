"""Output that is in no record, since an earlier release made it or the record is lost.

The user may have changed such a file, so what is found here may be moved aside, but never replaced.
"""

import json
import re
from contextlib import suppress
from pathlib import Path

_MARKS = (
    b"%PDF.*/Creator <" + "\ufeffcardgen ".encode("utf-16-be").hex().upper().encode(),
    rb"\x89PNG.{0,200}tEXtSoftware\0cardgen",
    rb"<!doctype html>.{0,2000}: (playtest|balance)</title>",
    rb'\s*\{\s*"\$schema":.{0,300}("A cardgen |"definitions":\s*\{\s*"effect")',
    rb'\{\s*"pdf": ".*"pieces": \[',
)


def looks_like_output(data: bytes) -> bool:
    return any(re.match(mark, data, re.DOTALL) for mark in _MARKS)


def export_listing(home: Path, target: str) -> Path:
    """Where earlier releases listed a target's files, most of which bear no mark."""
    return home / f".{target}-files.json"


def listed_output(home: Path, maker: str) -> list[str]:
    """The names that an earlier run of this maker may have had."""
    is_a_build = maker == "build"
    path = home / "manifest.json" if is_a_build else export_listing(home, maker)
    with suppress(OSError, ValueError, TypeError, AttributeError, RecursionError):
        data = path.read_bytes() if path.is_file() else b""
        listing = json.loads(data)
        if isinstance(listing, list):
            return [f"{maker}/{name}" for name in listing]
        if not is_a_build or looks_like_output(data):
            runs = listing, *listing.get("runs", ())
            return [str(name) for run in runs for name in run.get("files", ())]
    return []
