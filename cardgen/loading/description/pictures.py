"""Giving the pictures that float over a table to its cells."""

from collections import defaultdict
from collections.abc import Mapping

from cardgen.loading.description.card_list import Description
from cardgen.loading.roles import likely_roles, plain_name
from cardgen.source.folder import PICTURE_SUFFIXES
from cardgen.source.sheet import FloatingPicture, Row, Worksheet, line_of

# The field for a picture that has no column of its own.
PICTURE = "picture"
_ROLES_OF_WORDS = ("name", "count", "id", "text", "flavor")


class TablePictures:
    """`rows` are the cards' rows, and `roles` gives the column of each role that a header names."""

    def __init__(
        self,
        sheet: Worksheet,
        headers: Mapping[int, str],
        rows: list[Row],
        roles: Mapping[str, int],
        description: Description,
    ) -> None:
        self._sheet, self._art = sheet, roles.get("art")
        self._columns: set[int] = set()
        if not sheet.pictures:
            return
        if self._art is None:
            # A column that the game declares is given no role, but may be headed as the art.
            headed_so = likely_roles(headers.values()).get("art")
            self._art = next((c for c, header in headers.items() if header == headed_so), None)
        worded = {roles.get(role) for role in _ROLES_OF_WORDS}
        worded |= {c for c, header in headers.items() if plain_name(header) == "type"}
        worded |= {c for row in rows for c, cell in row.items() if not _is_a_file(cell.text)}
        self._columns = {c for c in headers if c == self._art or c not in worded}
        if self._art is None:
            self._art = self._most_covered(rows)
            # A game that declares `picture` expects the art there.
            if self._art is not None and description.field_for(PICTURE):
                self._columns -= {self._art}
                self._art = None

    def _most_covered(self, rows: list[Row]) -> int | None:
        """None if the pictures that have no column cover more than any column's."""
        areas: dict[int | None, float] = defaultdict(float)
        for row in rows:
            for column, picture in self._over(row).items():
                areas[column if column in self._columns else None] += picture.area
        return max(areas, key=areas.__getitem__, default=None)

    def _over(self, row: Row) -> dict[int, FloatingPicture]:
        return self._sheet.pictures.get(line_of(row), {})

    def in_cells(self, row: Row) -> Row:
        """The row, with each picture over an empty cell of a column of pictures as its value."""
        own = {c: p for c, p in self._over(row).items() if c in self._columns and c not in row}
        return dict(sorted((row | own).items())) if own else row

    def loose(self, row: Row, fields: Mapping[int, str]) -> dict[str, FloatingPicture]:
        """The largest picture that is no cell's value is the card's art, unless one there is."""
        others = (
            picture
            for column, picture in self._over(row).items()
            if row.get(column) is not picture and column not in self._sheet.hidden_columns
        )
        largest = max(others, key=lambda picture: picture.area, default=None)
        if largest is None:
            return {}
        if self._art is None or isinstance(row.get(self._art), FloatingPicture):
            return {PICTURE: largest}
        return {fields.get(self._art, PICTURE): largest}


def _is_a_file(text: str) -> bool:
    return text.lower().endswith(PICTURE_SUFFIXES)
