"""A sheet's cards, as one entry each."""

from collections import Counter
from collections.abc import Iterator

from cardgen.base.findings import Findings, Span, column_letters
from cardgen.expressions.filters import plural
from cardgen.loading.description.card_list import CardList, CardTable, Description, StatedTotal
from cardgen.loading.description.counts import likely_counts, stated_totals
from cardgen.loading.description.dittos import without_dittos
from cardgen.loading.description.headers import column_names, split_header
from cardgen.loading.description.pictures import TablePictures
from cardgen.loading.description.regions import Region, holds_cards, one_below_another, side_by_side
from cardgen.loading.description.rows import RowJudge
from cardgen.loading.description.values import ColumnValues, sample_of
from cardgen.loading.description.verdicts import CARD, HEADING, SECTION, TOTALS, Verdict, amount_of
from cardgen.loading.description.wishes import FilePart
from cardgen.loading.roles import (
    instruction_in,
    likely_roles,
    may_name_cards,
    plain_name,
    roles_by_name,
)
from cardgen.model.reading import Topic
from cardgen.source.nodes import HiddenCell, Mapping, Node, Scalar, Styled
from cardgen.source.sheet import FloatingPicture, Row, Worksheet, first_cell, line_of

# More cells than this past the header's end are no stray separator, but rows run together.
_MOST_SPILT = 3
_ANOTHER = "another table"
_MAYBE_STRUCK = "a conditional format may strike it out"


def cards_on(sheet: Worksheet, description: Description, findings: Findings) -> CardList | None:
    """None after reporting that the header cannot be found."""
    reading, rows, cards = description.reading, list(sheet.rows), CardList()
    # The close of a Markdown fence is no card.
    while rows and [cell.text for cell in rows[-1].values()] in ([], ["```"]):
        rows.pop()
    if not rows:
        return cards
    if not (parts := split_header(rows, description, findings)):
        return None
    regions = [Region(*parts)]
    if not reading.columns:
        regions, others = side_by_side(regions[0], description)
        if kept := [each for each in others if not description.omits(*_aside(each))]:
            own = {c for each in (regions[0], *kept) for row in (each[0], *each.rows) for c in row}
            regions[0] = Region(*parts).within(own)
    tables = [each for region in regions for each in one_below_another(region)]
    reader = _TableReader(sheet, description, cards, findings)
    for table in tables:
        if table is tables[0] or holds_cards(table, tables[0]):
            reader.read(table, has_next=table is not tables[-1])
        else:
            lines = (row for row in (table.header, *table.rows) if row)
            verdict = Verdict(_ANOTHER, _ANOTHER if _has_card_text(table) else None, is_read=False)
            kept_rows = [row for row in lines if description.takes(_row(row, None, True), verdict)]
            reader.read(Region(tables[0].header, kept_rows), has_next=False)
    cards.totals += stated_totals(_beside_the_cards(sheet, cards))
    return cards


def _beside_the_cards(sheet: Worksheet, cards: CardList) -> Iterator[Row]:
    taken = {line: table.headers for table in cards.tables for line in table.lines}
    for row in filter(None, sheet.rows):
        own = taken.get(line_of(row), ())
        if len(own) < len(row) or not own or max(row) not in own:
            yield {column: cell for column, cell in row.items() if column not in own}


def _has_card_text(table: Region) -> bool:
    """A summary has only labels and figures."""
    rows = [row for row in table.rows if row]
    worded = sum(
        any(cell.text.count(" ") > 1 for cell in row.values()) for row in rows if len(row) > 1
    )
    return worded > 1 and worded * 2 > len(rows)


def _aside(region: Region) -> tuple[FilePart, str]:
    rows = [row for row in (region.header, *region.rows) if row]
    first, last = min(map(min, rows)), max(map(max, rows))
    name = ":".join(dict.fromkeys(column_letters(column + 1) for column in (first, last)))
    return FilePart("column", name, first_cell(rows[0]).span), "beside the cards"


def _row(row: Row, key: int | None = None, has_a_sample: bool = False) -> FilePart:
    name = row[key].text if key in row and key is not None else ""
    sample = sample_of(cell.text for cell in row.values()) if has_a_sample else ""
    return FilePart("row", name, first_cell(row).span, sample)


class _TableReader:
    """Adds tables to one list of cards."""

    def __init__(
        self, sheet: Worksheet, description: Description, cards: CardList, findings: Findings
    ) -> None:
        self._sheet, self._description = sheet, description
        self._cards, self._findings = cards, findings
        self._section: Scalar | None = None

    def read(self, region: Region, has_next: bool) -> None:
        given = () if self._cards.tables else self._description.reading.columns
        names, spans = column_names(region.header, region.rows, given)
        if self._cards.tables:
            names, spans = _spelt_like(self._cards.tables[0], names, spans)
        by_header = {header: column for column, header in names.items()}
        roles = {role: by_header[header] for role, header in self._roles(by_header).items()}
        rows = list(self._card_rows(region, names, roles, has_next))
        headed = {column: names[column] for column in region.header}
        cards = [row for row, _ in rows]
        pictures = TablePictures(self._sheet, headed, cards, roles, self._description)
        if self._sheet.pictures:
            rows = [(pictures.in_cells(row), section) for row, section in rows]
        wanted, hidden = self._columns(region.header, [row for row, _ in rows], names, roles)
        header_line = max((cell.span.line for cell in region.header.values()), default=0)
        self._cards.tables.append(CardTable(header_line, names, [line_of(row) for row, _ in rows]))
        spans = {name: spans[name] for name in wanted.values()}
        for row, section in rows:
            values = self._values(row, wanted, hidden)
            self._add_surroundings(values, spans, pictures.loose(row, wanted), section)
            self._cards.entries.append(Mapping(values, spans, first_cell(row).span))

    def _roles(self, headers: dict[str, int]) -> dict[str, str]:
        by_plain_name = {plain_name(header): header for header in headers}
        use = self._description.reading.use.items()
        chosen = {role: by_plain_name.get(plain_name(header), "") for role, header in use}
        free = [header for header in headers if not self._description.is_declared(header)]
        answers, sheet = self._description.reading.answers, self._sheet.name
        counts = (h for h in free if answers.get(Topic("count", f"{sheet}!{h}" if sheet else h)))
        roles = {"count": next(counts, "")} | likely_roles(free) | chosen
        return {role: header for role, header in roles.items() if header}

    def _card_rows(
        self, region: Region, names: dict[int, str], roles: dict[str, int], has_next: bool
    ) -> Iterator[tuple[Row, Scalar | None]]:
        """Each card's row, with the heading that it stands under."""
        rows = without_dittos(region.rows)
        if has_next:
            # The next table's title is told from a card by the header that follows it.
            rows = [*rows, region.header]
        judge = RowJudge(rows, roles)
        for row, verdict in judge.verdicts():
            if row is region.header:
                break
            part = _row(row, judge.key, bool(verdict.doubt))
            if part.span.line in self._sheet.hidden_lines:
                verdict = Verdict("hidden")
            elif _is_struck(row, judge.key):
                verdict = Verdict("struck out")
            elif line_of(row) in self._sheet.pictures and len(row) > 1:
                verdict = CARD
            if verdict is CARD and (line_of(row), judge.key) in self._sheet.maybe_struck:
                part, verdict = _row(row, judge.key, True), Verdict(doubt=_MAYBE_STRUCK)
            if self._description.takes(part, verdict):
                yield row, self._section
            elif verdict.reason == HEADING:
                self._section = first_cell(row)
            elif verdict.reason == TOTALS:
                amounts = ((amount_of(cell), names.get(column)) for column, cell in row.items())
                self._cards.totals += (StatedTotal(n, h) for n, h in amounts if n and h)

    def _columns(
        self, header: Row, rows: list[Row], names: dict[int, str], roles: dict[str, int]
    ) -> tuple[dict[int, str], set[int]]:
        """Those that are read, and those of them that must not be printed."""
        description = self._description
        filled = Counter(column for row in rows for column in row)
        spilt = self._spilt_columns(header, rows)
        # The cards cannot do without these, however the sheet is being viewed.
        needed = {roles.get(role) for role in ("name", "count", *description.reading.use)}
        needed.update(column for column, name in names.items() if instruction_in(name))
        if self._sheet.hidden_columns:
            needed.update(_likely_names_and_counts(rows, names, roles))
        wanted = {}
        hidden = set()
        for column, name in names.items():
            cell = header.get(column) or next((row[column] for row in rows if column in row), None)
            if not cell:
                continue
            part, reason = FilePart("column", name, cell.span), None
            if filled[column] and column not in needed:
                reason = self._why_unseen(column, header)
            if description.field_for(name):
                if description.omits(part):
                    continue
                if reason and description.hides(part, reason):
                    hidden.add(column)
                wanted[column] = name
                continue
            if header and filled[column] and column not in {*header, *spilt, *needed}:
                is_a_column = filled[column] * 2 > len(rows) and column <= max(header) + _MOST_SPILT
                reason = reason or (None if is_a_column else "no header")
            if not description.omits(part, reason):
                wanted[column] = name
        return wanted, hidden

    def _why_unseen(self, column: int, header: Row) -> str | None:
        if column in self._sheet.hidden_columns:
            return "hidden"
        return "struck out" if column in header and header[column].look.is_struck else None

    def _spilt_columns(self, header: Row, rows: list[Row]) -> set[int]:
        """Warn of rows that run past the header. A few cells may be the rest of a card's text."""
        if not header or self._sheet.name:
            return set()
        spilt: set[int] = set()
        end = max(header)
        for row in rows:
            if max(row) <= end:
                continue
            past = [column for column in row if column > end]
            message = f"this row has {plural(len(past), 'cell')} with no header"
            hint = "if a cell has the separator in it, put the cell in quotation marks"
            if past[-1] <= end + _MOST_SPILT:
                spilt.update(past)
            else:
                hint = "if several rows have run together, give each a line of its own"
            self._findings.tell("warning", "ragged-row", message, row[past[0]].span, hint)
        return spilt

    def _values(self, row: Row, wanted: dict[int, str], hidden: set[int]) -> dict[str, Node]:
        if not self._sheet.name:
            return {wanted[column]: cell for column, cell in row.items() if column in wanted}
        # A row that is struck out, but was asked for, keeps its words.
        is_all_struck = first_cell(row).look.is_struck
        values: dict[str, Node] = {}
        for column, cell in row.items():
            if column not in wanted:
                continue
            header = wanted[column]
            if cell.number is None and type(cell) is Scalar:
                # Other readings share the sheet, and this one may settle "1.500" in its own way.
                cell = cell.moved(cell.span)
            if cell.look.fault:
                self._cards.faults.append((header, cell))
            elif column in hidden:
                values[header] = HiddenCell.of(cell)
            elif cell.look.is_struck and not is_all_struck:
                values |= self._struck(header, cell)
            elif cell.look.runs:
                values[header] = styled = cell.moved(cell.span)
                styled.text = Styled.of(cell.look.runs)
            else:
                values[header] = cell
        return values

    def _struck(self, header: str, cell: Scalar) -> dict[str, Node]:
        """A card is not lost for want of a field that its deck requires."""
        part, spec = (
            FilePart("cell", cell.span.cell, cell.span),
            self._description.field_for(header),
        )
        is_required = spec is not None and spec.required
        if self._description.omits(part, None if is_required else "struck out"):
            return {}
        is_hidden = is_required and self._description.hides(part, "struck out")
        return {header: HiddenCell.of(cell) if is_hidden else cell}

    def _add_surroundings(
        self,
        values: dict[str, Node],
        spans: dict[str, Span],
        pictures: dict[str, FloatingPicture],
        section: Scalar | None,
    ) -> None:
        for name, picture in pictures.items():
            values[name] = picture
            spans.setdefault(name, picture.span)
        if section:
            values[SECTION] = section
            spans.setdefault(SECTION, section.span)


def _likely_names_and_counts(
    rows: list[Row], names: dict[int, str], roles: dict[str, int]
) -> set[int]:
    """Where no header says so plainly: "Hero name" in the first column of words, or "Amount"."""
    key = RowJudge(rows, roles).key
    found = {key} if key is not None and may_name_cards(names[key]) else set()
    for column, header in names.items():
        values = [row[column].text for row in rows if column in row]
        if values and "count" not in roles and likely_counts(ColumnValues(header, values)):
            return found | {column}
    return found


def _is_struck(row: Row, key: int | None) -> bool:
    cells = [row[key]] if key is not None and key in row else row.values()
    return all(cell.look.is_struck for cell in cells)


def _roles_with_a_name(headers: dict[int, str]) -> dict[str, str]:
    named = list(filter(may_name_cards, headers.values()))
    return ({"name": named[0]} if named else {}) | roles_by_name(headers.values())


def _spelt_like(
    first: CardTable, names: dict[int, str], spans: dict[str, Span]
) -> tuple[dict[int, str], dict[str, Span]]:
    """A later table's Copies is the first one's Qty."""
    theirs, ours = _roles_with_a_name(first.headers), _roles_with_a_name(names)
    same = {plain_name(header): header for header in first.headers.values()}
    spelling = {header: same.get(plain_name(header), header) for header in names.values()}
    spelling |= {ours[role]: theirs[role] for role in ours.keys() & theirs.keys()}
    if len(set(spelling.values())) < len(spelling):
        return names, spans
    spans = {spelling[header]: span for header, span in spans.items()}
    return {column: spelling[header] for column, header in names.items()}, spans
