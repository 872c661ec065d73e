"""A button for "did you mean…?": the edit that would put the suggested name in the file."""

import re
from pathlib import Path
from typing import Any

from cardgen import api
from cardgen.base.findings import Conflict, Finding, Fix, Span
from cardgen.editing.card_files import named_encodings
from cardgen.editing.fixes import Original
from cardgen.studio.workspace import Workspace

# It needs no quotes in any file, nor any escape inside them.
_PLAIN = re.compile(r"\w[\w ./-]*")


def add_corrections(described: list[dict[str, Any]], workspace: Workspace) -> None:
    """Each finding, as `findings_json` gives it, gets its `correction` if it can have one."""
    sources = api.SourceLines(None)
    for facts in described:
        has_a_fix = facts["fixable"] or facts["unsafe_fixable"]
        is_offered = facts["suggestion"] and not (has_a_fix or facts["sheet"])
        if is_offered and workspace.owns(Path(facts["file"])):
            facts["correction"] = _correction(facts, sources)


def _correction(facts: dict[str, Any], sources: api.SourceLines) -> dict[str, Any] | None:
    """Only where the name that the message quotes stands just once in the marked text."""
    new, start = facts["suggestion"], facts["column"] - 1
    if f'did you mean "{new}"' not in (facts["hint"] or "") or not _PLAIN.fullmatch(new):
        return None
    line = sources.at(Span(facts["file"], facts["line"], facts["column"], facts["length"])) or ""
    marked = line[start : start + facts["length"]] if facts["length"] else line[start:]
    for old in re.findall(r'"([^"]+)"', facts["message"])[:1]:
        found = list(re.finditer(rf"(?<!\w){re.escape(old)}(?!\w)", marked))
        if len(found) == 1:
            place = {"file": facts["file"], "line": facts["line"]}
            return place | {"column": start + found[0].start() + 1, "old": old, "new": new}
    return None


def correct(workspace: Workspace, file: str, line: int, column: int, old: str, new: str) -> None:
    """It starts from the file as it is, since a broken one is in no snapshot."""
    path = Path(file).resolve()
    workspace.require_inside(path)
    original = Original(path.read_bytes(), named_encodings(workspace.snapshot.game).get(path))
    finding = Finding("", "error", "", Span(file, line, column), fix=Fix(old, new))
    mended = api.mended_files([finding], {path: original}, False)
    if not mended:
        raise Conflict(f'"{old}" is no longer there')
    workspace.write(f"Change {old} to {new}", [each.change for each in mended])
