"""Finding a table's header, and naming its columns."""

import re
from collections import Counter

from cardgen.base import limits
from cardgen.base.advice import advice
from cardgen.base.findings import Findings, Span, column_letters
from cardgen.loading.description.card_list import Description
from cardgen.loading.description.values import sample_of
from cardgen.loading.description.verdicts import Verdict
from cardgen.loading.description.wishes import FilePart
from cardgen.loading.roles import (
    is_known_header,
    likely_roles,
    may_name_cards,
    plain_name,
    role_by_words,
)
from cardgen.source.nodes import Scalar
from cardgen.source.sheet import ROWS_ABOVE_THE_CARDS, Row, first_cell, line_of

_NUMBER = re.compile(r"[+-]?[\d.,]+%?")
_LIKE_DATA = re.compile(
    rf"{_NUMBER.pattern}|.{{41,}}|.*\w\.(png|jpe?g|svg|webp)|.* .* .*[.!?]", re.I | re.S
)
# A row with less than this share of the usual number of cells may be a title.
_NARROW = 0.6
_ROWS_COMPARED = 200


def split_header(
    rows: list[Row], description: Description, findings: Findings
) -> tuple[Row, list[Row]] | None:
    """The header, and the rows below it. None after reporting that it cannot be found."""
    reading, filled = description.reading, [row for row in rows if row]
    if reading.header:
        later = (index for index, row in enumerate(filled) if line_of(row) >= reading.header)
        index: int | None = next(later, len(filled) - 1)
    elif reading.columns:
        return {}, rows
    else:
        index = find_header(filled)
    if index is None and reading.fields and not _has_unheaded_fields(description):
        _report_no_header(filled[0], findings)
        return None
    if not (index or reading.header) and _is_a_card(filled, index is None, description):
        return {}, rows
    first = last = index = index or 0
    header = filled[index]
    grouped = _under_groups(filled, index)
    detailed = None if reading.header else _over_details(filled, index)
    if grouped and _is_no_worse(grouped, header, description):
        header, first = grouped, index - 1
    elif detailed and _is_no_worse(detailed, header, description):
        header, last = detailed, index + 1
    if first and not reading.header:
        span = first_cell(filled[index]).span
        hint = advice(
            "if that is wrong, give the deck read: {header: ROW}"
            if reading.fields
            else "if that is wrong, give the right row with --header",
            "if that is wrong, make the header the first row of the file",
        )
        findings.tell("note", "guessed", f"row {span.line} is taken as the header", span, hint)
    end = next(at for at, row in enumerate(rows) if row is filled[last])
    return header, rows[end + 1 :]


def _has_unheaded_fields(description: Description) -> bool:
    """As a game has that was made from a sheet with no header."""
    headers = (*description.reading.fields, *description.reading.use.values())
    return any(re.fullmatch(r"Column [A-Z]+", header) for header in headers)


def _is_a_card(rows: list[Row], seems_so: bool, description: Description) -> bool:
    """Whether the first row is one, and so no header."""
    if _has_unheaded_fields(description) and seems_so:
        return True
    if not (seems_so or _is_like_the_rest(rows[0], rows[1:], description)):
        return False
    part = FilePart(
        "row", "", first_cell(rows[0]).span, sample_of(c.text for c in rows[0].values())
    )
    doubt = "there seems to be no header" + advice("; --columns name,cost,text names the columns")
    return description.takes(
        part, Verdict(None, doubt if seems_so else "taken as the header", seems_so)
    )


def _is_like_the_rest(header: Row, below: list[Row], description: Description) -> bool:
    """Whether nothing shows it to be a header: no known word, and no cell unlike its column."""
    texts = [cell.text for cell in header.values()]
    if likely_roles(texts) or any(may_name_cards(t) or description.is_declared(t) for t in texts):
        return False
    for column, cell in header.items():
        values = [row[column].text for row in below[:_ROWS_COMPARED] if column in row]
        alike = sum(_shape_of(value) == _shape_of(cell.text) for value in values)
        if alike * 4 < len(values) or not values:
            return False
    return True


def _shape_of(text: str) -> tuple[bool, ...]:
    is_like_data = bool(_LIKE_DATA.fullmatch(text)) or text.count(" ") > 3
    return is_like_data, text[:1].isupper(), text[-1:].isdigit(), "_" in text


def _is_no_worse(joined: Row, header: Row, description: Description) -> bool:
    """A game's fields show whether its header is of one row or of two."""

    def declared(row: Row) -> int:
        return len({cell.text for cell in row.values() if description.is_declared(cell.text)})

    return declared(joined) >= declared(header)


def find_header(rows: list[Row]) -> int | None:
    """The index of the header among filled rows. Titles and notes may stand above it."""
    compared = [row for row in rows[:_ROWS_COMPARED] if not _is_a_lone_number(row)] or rows
    usual = Counter(map(len, compared)).most_common(1)[0][0]
    wide = [i for i, row in enumerate(rows[:ROWS_ABOVE_THE_CARDS]) if len(row) >= min(2, usual)]
    known = {index: known_headers(rows[index]) for index in wide}

    def reads_as_header(index: int) -> bool:
        header = _under_groups(rows, index) or rows[index]
        below = rows[index + 1 : index + _ROWS_COMPARED]
        return _reads_as_header(header, [row for row in below if not heads_alike(row, header)])

    for index in wide:
        is_narrow = len(rows[index]) < usual * _NARROW
        is_outdone = is_narrow and max(known.values()) > known[index]
        if known[index] and not is_outdone and (index == wide[0] or reads_as_header(index)):
            # Further down, a cell that says "Card" or "Story" is more likely data.
            above = [i for i in wide if i < index and len(rows[i]) >= len(rows[index])]
            if len(above) > 1 and heads_alike(rows[index], rows[above[0]]):
                return above[0]
            if not above or known[index] > 1:
                return index
    first = next((index for index in wide if len(rows[index]) >= usual * _NARROW), 0)
    return first if usual > 1 and reads_as_header(first) else None


def known_headers(row: Row) -> int:
    return len({plain_name(cell.text) for cell in row.values() if is_known_header(cell.text)})


def heads_alike(row: Row, header: Row) -> bool:
    """Whether the row heads another table of cards, which starts as the header's does."""
    first = min(header)
    if first not in row or row[first].text != header[first].text or not has_only_labels(row):
        return False
    return all(_names_a_role(each, first) for each in (row, header))


def _names_a_role(row: Row, beside: int) -> bool:
    texts = (cell.text for column, cell in row.items() if column != beside)
    return any(is_known_header(t) or may_name_cards(t) or role_by_words(t) for t in texts)


def has_only_labels(row: Row) -> bool:
    """Short words that are no numbers, files or sentences."""
    return not any(_LIKE_DATA.fullmatch(cell.text) for cell in row.values())


def _is_a_lone_number(row: Row) -> bool:
    return len(row) == 1 and bool(_NUMBER.fullmatch(first_cell(row).text))


def _reads_as_header(header: Row, below: list[Row]) -> bool:
    """Distinct labels that do not recur in their columns, unless the whole header does."""
    texts = {column: cell.text for column, cell in header.items()}
    if len(set(texts.values())) < len(texts) - 1:
        return False
    recurring = sum(
        any(c in row and row[c].text == text for row in below) for c, text in texts.items()
    )
    return has_only_labels(header) and recurring in (0, len(texts))


def _under_groups(rows: list[Row], index: int) -> Row | None:
    """The header, with the row above it, if that tells its repeated names apart."""
    above, header = rows[index - 1] if index else {}, rows[index]
    seen = Counter(cell.text for cell in header.values())
    if not above or line_of(above) + 1 != line_of(header) or max(seen.values()) == 1:
        return None
    joined = _joined(above, header)
    return joined if len({cell.text for cell in joined.values()}) > len(seen) else None


def _over_details(rows: list[Row], index: int) -> Row | None:
    """The header, with the row below it, if that divides some of its columns."""
    header, below = rows[index], rows[index + 1] if index + 1 < len(rows) else {}
    first = min(header)
    is_a_card = first in below and below[first].text != header[first].text
    divides = any(column not in header and column - 1 in below for column in below)
    return _joined(header, below) if divides and not is_a_card and has_only_labels(below) else None


def _joined(groups: Row, details: Row) -> Row:
    """A group's label reaches as far as it is merged, or else to the next label or gap."""
    joined: Row = {}
    label = ""
    end = 0
    for column in sorted(groups.keys() | details.keys()):
        if group := groups.get(column):
            width = group.look.width
            label, end = group.text, column + (width if width > 1 else limits.COLUMNS)
        elif column >= end or column - 1 not in details:
            label = ""
        cell = details.get(column) or groups[column]
        # A name or a count is the same whatever it stands under.
        is_plain = cell.text == label or plain_name(cell.text) in ("name", "title", "qty", "count")
        text = cell.text if is_plain else f"{label} {cell.text}".strip()
        joined[column] = Scalar(text, cell.span, True, True, look=cell.look)
    return joined


def label_of(column: int, header: Row) -> str:
    written = " ".join(header[column].text.split()) if column in header else ""
    return written or f"Column {column_letters(column + 1)}"


def column_names(
    header: Row, rows: list[Row], given: tuple[str, ...]
) -> tuple[dict[int, str], dict[str, Span]]:
    """Every column with anything in it gets a name of its own."""
    firsts = {column: cell for row in reversed(rows) for column, cell in row.items()} | header
    limits.enforce(len(firsts), "the table", limits.COLUMNS, "columns")
    names: dict[int, str] = {}
    spans: dict[str, Span] = {}
    for column in sorted(firsts):
        own = given[column].strip() if column < len(given) else ""
        name = base = own or label_of(column, header)
        number = 1
        while name in spans:
            number += 1
            name = f"{base} {number}"
        names[column], spans[name] = name, firsts[column].span
    return names, spans


def _report_no_header(row: Row, findings: Findings) -> None:
    span = first_cell(row).span
    hint = advice(
        "name the columns in order with --columns, such as --columns name,cost,text; those left "
        f"unnamed are still printed. If this row is the header, give --header {span.line}",
        "add a first row that names the columns, such as name, cost and text",
    )
    findings.error("no-header", "this table seems to have no header row", span, hint)
