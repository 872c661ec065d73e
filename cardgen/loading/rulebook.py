"""A game's rulebook: its Markdown, and the size and columns of its pages."""

from cardgen.base import limits
from cardgen.base.findings import Findings, Problem
from cardgen.base.units import MM
from cardgen.model.game import Rulebook
from cardgen.model.sizes import PIECE_SIZES, Size, parse_size
from cardgen.source.folder import Folder, read_text
from cardgen.source.nodes import Mapping, as_mapping, locate
from cardgen.source.records import Field, RecordReader, declared

RULEBOOK_KEYS = declared(Field("size", "text"), Field("columns", "integer", minimum=1, maximum=6))
_SMALLEST_PAGE = 55 * MM


def read_rulebook(
    name: str | None, root: Mapping, folder: Folder, findings: Findings
) -> Rulebook | None:
    span, options = locate(root, "rules"), as_mapping(root.given("rulebook"), findings)
    values = RecordReader().record(options, RULEBOOK_KEYS, findings, "key")
    owner = folder.owner(span)
    markdown = name and name != "none" and read_text(owner, name, span, findings)
    if not markdown:
        return None
    if len(markdown) > limits.RULEBOOK_CHARACTERS:
        findings.add(limits.exceeded(f'"{name}"', limits.RULEBOOK_CHARACTERS, "characters"), span)
        return None
    size = None
    try:
        size = _page_size(values["size"]) if values["size"] else None
    except Problem as problem:
        findings.add(problem, locate(options, "size"))
    return Rulebook(markdown, owner.shown(str(name)), size, values["columns"])


def _page_size(text: str) -> Size:
    size = parse_size(text, PIECE_SIZES)
    if min(size) < _SMALLEST_PAGE:
        raise Problem("out-of-range", f'"{text}" is too small for a page', "use 55mm or more")
    return size
