"""How pieces are arranged on a sheet, as a layout file says."""

from dataclasses import dataclass
from pathlib import Path

from cardgen.base.findings import Findings, Problem, Span, require_known, unknown
from cardgen.base.shipped_files import ASSETS
from cardgen.base.units import MM, parse_length
from cardgen.model.game import Deck
from cardgen.model.sizes import CARD_SIZES, Size, parse_paper, parse_size
from cardgen.output.sheets.marks import MARKS
from cardgen.output.sheets.page import BLEED, MARGIN
from cardgen.source.folder import Folder
from cardgen.source.nodes import locate
from cardgen.source.records import Field, RecordReader, declared
from cardgen.source.versioned import read_versioned

_LENGTHS = ("gap", "gap_down", "bleed", "margin", "left", "top", "fold_gap", "corners")
_KEYS = declared(
    Field("format", "integer", minimum=1),
    *(Field(name, "text") for name in ("paper", "cell", *_LENGTHS)),
    *(Field(name, "integer", minimum=1, maximum=100) for name in ("columns", "rows")),
    Field("fold", "text", choices=("vertical", "horizontal")),
    Field("marks", "text", choices=MARKS),
)


@dataclass(frozen=True)
class Arrangement:
    """With a `cell`, the sheet is pre-cut, and takes only pieces of that size."""

    paper: Size | None = None
    cell: Size | None = None
    columns: int | None = None
    rows: int | None = None
    left: float | None = None
    top: float | None = None
    gap: float = 0.0
    gap_down: float | None = None
    bleed: float = BLEED
    margin: float = MARGIN
    fold: str | None = None
    # From the fold to the trim.
    fold_gap: float = 5 * MM
    marks: str = MARKS[0]
    corners: float = 0.0


def shipped_layouts() -> dict[str, Path]:
    return {path.stem: path for path in sorted((ASSETS / "layouts").glob("*.yaml"))}


def read_arrangement(name: str) -> Arrangement:
    """A shipped layout, or a file of the user's own."""
    shipped = shipped_layouts()
    path = shipped.get(name, Path(name))
    if not path.is_file():
        require_known("layout", name, shipped)
    return _read(Folder(path.parent), path.name, Span(name))


def arrangement_of(deck: Deck, folder: Folder) -> Arrangement:
    """The deck's own: a shipped one, or a file in its game."""
    name, span, shipped = deck.layout or "", locate(deck.source, "layout"), shipped_layouts()
    if name in shipped:
        return read_arrangement(name)
    if not name.endswith((".yaml", ".yml")):
        findings = Findings()
        findings.add(unknown("layout", name, shipped, "unknown-value"), span)
        findings.raise_errors()
    return _read(folder, name, span)


def _read(folder: Folder, name: str, asked_at: Span) -> Arrangement:
    findings = Findings()
    root = read_versioned(folder, name, asked_at, findings)
    values = {
        k: v
        for k, v in RecordReader().record(root, _KEYS, findings, "key").items()
        if v and k != "format"
    }
    for key, text in values.items():
        try:
            if key in _LENGTHS:
                values[key] = max(parse_length(text).points, 0.0)
            elif key in ("paper", "cell"):
                values[key] = parse_paper(text) if key == "paper" else parse_size(text, CARD_SIZES)
        except Problem as problem:
            findings.add(problem, locate(root, key))
    findings.raise_errors()
    return Arrangement(**values)
