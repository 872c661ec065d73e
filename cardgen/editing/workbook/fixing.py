"""The checker's fixes in a workbook's cells, and what has changed in one."""

from collections.abc import Iterator, Sequence

from cardgen.base.findings import Fix, Span, UsageError
from cardgen.editing.workbook.cells import Cells
from cardgen.editing.workbook.refusals import Locked
from cardgen.source.workbook import read_workbook
from cardgen.source.workbook.addresses import Place

# Each with its cell.
Fixes = Sequence[tuple[Span, Fix]]


def fixed(data: bytes, fixes: Fixes) -> tuple[bytes, list[int]]:
    """The new bytes, and the indices of the fixes that were made."""
    cells = Cells(data, fixes[0][0].file)
    by_cell: dict[tuple[str, Place], list[int]] = {}
    for index, (span, _) in sorted(enumerate(fixes), key=lambda pair: -pair[1][1].offset):
        by_cell.setdefault((span.sheet, _place_of(span, cells)), []).append(index)
    made = []
    for (sheet, place), indices in by_cell.items():
        text, own = _text_at(sheet, place, cells), list[int]()
        for index in indices:
            old, new, _, offset = fixes[index][1]
            # Of two fixes that overlap, the second waits for the next run.
            is_clear = not own or offset + max(len(old), 1) <= fixes[own[-1]][1].offset
            if is_clear and text.startswith(old, offset):
                text = text[:offset] + new + text[offset + len(old) :]
                own.append(index)
        try:
            cells.write(sheet, place, text)
        except Locked:
            continue
        made += own
    return cells.data, sorted(made)


def refusals_of(data: bytes, fixes: Fixes) -> Iterator[str | None]:
    """Why each would be refused, if it would. They are tried one at a time."""
    cells = Cells(data, fixes[0][0].file)
    for span, (old, new, _, offset) in fixes:
        sheet, place = span.sheet, _place_of(span, cells)
        try:
            if refusal := cells.refusal(sheet, place):
                raise refusal
            if not (text := _text_at(sheet, place, cells)).startswith(old, offset):
                raise Locked("these words are written in another cell")
            xml = cells.xml_to_change(sheet)
            before = xml.cell(place)
            cells.write(sheet, place, text[:offset] + new + text[offset + len(old) :])
            xml.put(place, before)
            yield None
        except UsageError as error:
            yield str(error)


def _place_of(span: Span, cells: Cells) -> Place:
    """Each row of a merged cell has the words of its first."""
    place = span.line, span.column - 1
    return (cells.guards.merge_at(span.sheet, place) or place)[:2]


def _text_at(sheet: str, place: Place, cells: Cells) -> str:
    cell = cells.row(sheet, place[0]).get(place[1])
    return cell.text if cell else ""


def changed_cells(before: bytes, after: bytes) -> Iterator[tuple[str, str, str]]:
    """The name of each, with its old text and its new."""
    old, new = (
        {
            cell.span: cell.text or cell.number or ""
            for sheet in read_workbook(data, "", "")
            for row in sheet.rows
            for cell in row.values()
        }
        for data in (before, after)
    )
    for span in old | new:
        if old.get(span) != new.get(span):
            yield f"{span.sheet}!{span.cell}", old.get(span, ""), new.get(span, "")
