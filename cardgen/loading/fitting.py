"""Fitting a file's columns to a deck's fields."""

from collections.abc import Collection
from itertools import combinations

from cardgen.base.findings import Findings, Span, nearest, unknown
from cardgen.loading.cards import is_framing
from cardgen.loading.columns import chosen_columns, headers_of, is_table, renamed
from cardgen.loading.description.card_list import CardList, Description
from cardgen.loading.description.purposes import guess_for_a_deck, guesses_text
from cardgen.loading.description.switches import may_be_a_switch
from cardgen.loading.description.verdicts import SECTION
from cardgen.loading.description.wishes import FilePart
from cardgen.loading.loose_entries import with_a_name
from cardgen.loading.roles import instruction_in, likely_roles, plain_name
from cardgen.loading.translation import language_of
from cardgen.model.roles import BUILT_IN_ROLES
from cardgen.source.nodes import Mapping, Node
from cardgen.source.records import Field
from cardgen.source.sheet import FloatingPicture

_DECLARE_IT = 'declare it under "fields" in game.yaml, or start its header with # to leave it out'


class Fitting:
    """Which header serves each of a deck's fields. A table's headers may be spelt loosely."""

    def __init__(self, cards: CardList, description: Description) -> None:
        self._cards, self._description = cards, description
        self._fields = description.reading.fields
        self._headers = headers_of(cards.entries)
        self._findings = Findings()
        self._left_out: dict[str, str] = {}
        self._guessed: dict[str, str] = {}
        self._taken: set[str] = set()
        self._columns = self._by_names()
        self._by_values()

    @property
    def is_whole(self) -> bool:
        """Whether the list has the deck's columns, and no others."""
        return not (self._missing or self._strays) and not self._guessed

    def entries(
        self,
        fields: dict[str, Field],
        printed: Collection[str],
        findings: Findings,
        are_whole: bool,
    ) -> list[Node]:
        """Each faulty header is reported once, not on each row. `fields` learns the headers.

        Entries that change other cards are not whole, and need no more than a name.
        """
        if self._is_written_for_the_game:
            return self._cards.entries
        findings.extend(self._findings)
        self._tell_of_guesses(findings)
        meant = self._report_strays(findings)
        if are_whole and self._missing:
            self._report_missing(meant, findings)
            return []
        names = {header: name for name, header in self._columns.items() if header}
        fields |= {name: fields[name].under(header) for header, name in names.items()}
        self._cards.faults = [fault for fault in self._cards.faults if fault[0] in names]
        tagged = {h: h for h in self._headers if h not in names and language_of(h)}
        entries = renamed(self._cards.entries, names | tagged)
        has_names = self._columns.get("name") != ""
        if has_names and not are_whole:
            return entries
        return [with_a_name(entry, has_names, findings, printed) for entry in entries]

    @property
    def _is_written_for_the_game(self) -> bool:
        """Then its keys are the fields' own, and a wrong one is reported at its card."""
        entries = self._cards.entries
        is_respelt = self._columns.get("name", "name") != "name" and not self._guessed
        is_loose = (
            self._description.reading.use or is_respelt or any(map(may_be_a_switch, self._left_out))
        )
        return not entries or not (is_table(entries) or is_loose)

    @property
    def _span(self) -> Span:
        entries = self._cards.entries
        return entries[0].span if entries else self._description.whole

    def _by_names(self) -> dict[str, str]:
        """A field that is to have no column has an empty header."""
        use = self._description.reading.use
        chosen = chosen_columns(use, self._headers, self._span, self._findings)
        columns = {name: header for name, header in chosen.items() if name in self._fields}
        for (one, header), (other, same) in combinations(columns.items(), 2):
            if header and header == same:
                message = f'the column "{header}" cannot be both {one} and {other}'
                place, hint = self._headers[header], f"{one} is left empty"
                self._findings.tell("warning", "unknown-field", message, place, hint)
        self._taken.update(chosen.values())
        for name in self._fields:
            same_names = [h for h in self._headers if plain_name(h) == plain_name(name)]
            if is_framing(self._fields[name]):
                same_names = list(filter(instruction_in, same_names))
            if same_names and name not in columns and same_names[0] not in self._taken:
                columns[name] = name if name in same_names else same_names[0]
                self._taken.add(columns[name])
        for role, header in likely_roles(self._spare()).items():
            if role in BUILT_IN_ROLES and role not in columns:
                columns[role] = header
                self._taken.add(header)
        return columns

    def _by_values(self) -> None:
        """A column that the game does not know is read as it would be in a bare file."""
        # A slip for a field is reported. Amount is near "count", and may well be that.
        absent = [name for name in self._absent if name != "count"]
        unknown_ones = [header for header in self._strays if not nearest(header, absent)]
        if not unknown_ones:
            return
        known = {name: h for name, h in self._columns.items() if name in BUILT_IN_ROLES}
        guess = guess_for_a_deck(self._cards.entries, known, unknown_ones)
        self._left_out = guess.unprinted
        for header, role in guess.roles.items():
            if role in ("name", "count", "text") and role not in self._columns:
                self._columns[role] = self._guessed[role] = header
        for header, reason in self._left_out.items():
            if self._description.omits(FilePart("column", header, self._headers[header]), reason):
                self._taken.add(header)
        self._taken.update(self._guessed.values())

    def _spare(self) -> list[str]:
        """The headers that no field has. A sheet's headings and pictures need none."""
        spare = [h for h in self._headers if h not in self._taken and h != SECTION]
        return [h for h in spare if not (language_of(h) or self._holds_pictures(h))]

    def _cells(self, header: str) -> list[Node]:
        entries = (entry for entry in self._cards.entries if isinstance(entry, Mapping))
        return [entry.values[header] for entry in entries if header in entry.values]

    def _holds_pictures(self, header: str) -> bool:
        cells = self._cells(header)
        return bool(cells) and all(isinstance(cell, FloatingPicture) for cell in cells)

    @property
    def _strays(self) -> list[str]:
        return [h for h in self._spare() if not h.startswith(("#", "_")) and self._cells(h)]

    @property
    def _absent(self) -> list[str]:
        return [name for name in self._fields if name not in self._columns]

    @property
    def _missing(self) -> list[str]:
        return [name for name in self._absent if self._fields[name].required]

    def _tell_of_guesses(self, findings: Findings) -> None:
        roles = {header: role for role, header in self._guessed.items()}
        if roles and (message := guesses_text(roles)):
            hint = 'if one is a field of its own, declare it under "fields" in game.yaml'
            findings.tell("note", "guessed", message, self._headers[next(iter(roles))], hint)

    def _report_strays(self, findings: Findings) -> set[str | None]:
        """Gives the fields that they may be slips for."""
        meant = set()
        for header in self._strays:
            problem = unknown("column", header, self._absent, "unknown-field", _DECLARE_IT)
            findings.about(field=header).add(problem, self._headers[header])
            meant.add(problem.suggestion)
        return meant

    def _report_missing(self, meant: set[str | None], findings: Findings) -> None:
        place = next(iter(self._headers.values()), self._span)
        for name in self._missing:
            if name not in meant:
                message = f'the column "{name}" is missing'
                findings.about(field=name).error("missing-field", message, place, "add it")
