"""A button for "did you mean…?": the edit that would put the suggested name in the file."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from cardgen import api
from cardgen.base.findings import Conflict, Finding, Fix, Span, UsageError, nearest
from cardgen.editing.card_files import named_encodings
from cardgen.editing.fixes import Original, with_fixes_withheld
from cardgen.studio.workspace import Workspace

# It needs no quotes in any file, nor any escape inside them.
_PLAIN = re.compile(r"\w[\w ./-]*")


class Correction(NamedTuple):
    """In a workbook's `sheet`, the line and the column are a cell's, which starts with `old`."""

    file: str
    line: int
    column: int
    sheet: str
    old: str
    new: str

    @property
    def finding(self) -> Finding:
        span = Span(self.file, self.line, self.column, sheet=self.sheet)
        return Finding("", "error", "", span, fix=Fix(self.old, self.new))


def add_corrections(described: list[dict[str, Any]], workspace: Workspace) -> None:
    """Each finding, as `findings_json` gives it, gets its `correction` if it can have one."""
    sources = api.SourceLines(None)
    found = [
        (facts, correction)
        for facts in described
        if facts["suggestion"] and not (facts["fixable"] or facts["unsafe_fixable"])
        if not facts["withheld"] and workspace.owns(Path(facts["file"]))
        if (correction := _correction(facts, sources))
    ]
    try:
        books = {Path(each.file).resolve() for _, each in found if each.sheet}
        originals = {book: Original(book.read_bytes()) for book in books}
        tried = with_fixes_withheld([each.finding for _, each in found], originals)
    except (OSError, UsageError):
        # A workbook is being saved, and there will be news of it.
        return
    for (facts, correction), finding in zip(found, tried, strict=True):
        if finding.fix:
            facts["correction"] = correction._asdict()


def _correction(facts: dict[str, Any], sources: api.SourceLines) -> Correction | None:
    """Only where the name that the message quotes stands just once in the marked text."""
    new, quoted = facts["suggestion"], re.search(r'"([^"]+)"', facts["message"])
    if not (quoted and _PLAIN.fullmatch(new) and f'did you mean "{new}"' in (facts["hint"] or "")):
        return None
    # The message may quote something other than the slip, such as a whole sentence.
    if not (_PLAIN.fullmatch(quoted[1]) and nearest(quoted[1], [new])):
        return None
    span = Span(facts["file"], facts["line"], facts["column"], facts["length"])
    if facts["sheet"]:
        return Correction(span.file, span.line, span.column, facts["sheet"], quoted[1], new)
    marked = (sources.at(span) or "")[span.column - 1 :][: span.length or None]
    found = list(re.finditer(rf"(?<!\w){re.escape(quoted[1])}(?!\w)", marked))
    if len(found) != 1:
        return None
    return Correction(span.file, span.line, span.column + found[0].start(), "", quoted[1], new)


def correct(workspace: Workspace, correction: Correction) -> None:
    """It starts from the file as it is, since a broken one is in no snapshot."""
    path = Path(correction.file).resolve()
    workspace.require_inside(path)
    original = Original(path.read_bytes(), named_encodings(workspace.snapshot.game).get(path))
    mended = api.mended_files([correction.finding], {path: original}, False)
    if not mended:
        raise Conflict(f'"{correction.old}" is no longer there')
    label = f"Change {correction.old} to {correction.new}"
    workspace.write(label, [each.change for each in mended])
