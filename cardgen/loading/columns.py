"""Fitting a file's columns to a deck's fields."""

from collections import abc
from dataclasses import replace
from itertools import combinations

from cardgen.base.findings import Findings, Span, unknown
from cardgen.loading.cards import CARD_FIELDS
from cardgen.loading.description.tables import SECTION
from cardgen.loading.loose_entries import flattened, with_a_name
from cardgen.loading.roles import plain_name, roles_by_name
from cardgen.loading.translation import language_of
from cardgen.model.reading import Reading
from cardgen.model.roles import BUILT_IN_ROLES
from cardgen.source.nodes import Mapping, Node, Scalar
from cardgen.source.records import Field


def headers_of(entries: list[Node]) -> dict[str, Span]:
    headers: dict[str, Span] = {}
    last = None
    for entry in entries:
        # The rows of a table share one header.
        if isinstance(entry, Mapping) and entry.key_spans is not last:
            last = entry.key_spans
            for header, span in last.items():
                headers.setdefault(header, span)
    return headers


def is_table(entries: list[Node]) -> bool:
    first = entries[0] if entries else None
    return isinstance(first, Mapping) and all(
        isinstance(v, Scalar) and v.is_cell for v in first.values.values()
    )


def chosen_columns(
    use: abc.Mapping[str, str], headers: abc.Collection[str], span: Span, findings: Findings
) -> dict[str, str]:
    """The header that the user has named for each role or field."""
    by_plain_name = {plain_name(header): header for header in headers}
    chosen = {}
    for role, wanted in use.items():
        header = wanted if wanted in headers else by_plain_name.get(plain_name(wanted))
        if header or wanted in ("", "none"):
            chosen[role] = header or ""
        else:
            findings.add(unknown("column", wanted, headers, "unknown-field"), span)
    return chosen


def fit_columns(
    entries: list[Node],
    fields: dict[str, Field],
    reading: Reading,
    findings: Findings,
    are_whole: bool,
) -> list[Node]:
    """A table's headers may be spelt loosely. Each faulty one is reported once, not on each row.

    `fields` learns the headers, so that findings name them.
    """
    headers, use = headers_of(entries), reading.use
    if not (entries and (is_table(entries) or use)):
        return entries
    if all(spec.is_plain_text or name in CARD_FIELDS for name, spec in fields.items()):
        entries = [flattened(entry) for entry in entries]
    columns = chosen_columns(use, headers, entries[0].span, findings)
    for (one, header), (other, same_header) in combinations(columns.items(), 2):
        if header and header == same_header and {one, other} <= fields.keys():
            message = f'the column "{header}" cannot be both {one} and {other}'
            findings.tell(
                "warning", "unknown-field", message, headers[header], f"{one} is left empty"
            )
    for name in fields:
        same = [header for header in headers if plain_name(header) == plain_name(name)]
        if same and name not in columns and same[0] not in columns.values():
            columns[name] = name if name in same else same[0]
    spare = [header for header in headers if header not in columns.values()]
    for role, header in roles_by_name(spare).items():
        if role in BUILT_IN_ROLES:
            columns.setdefault(role, header)
    tagged = {header: header for header in spare if language_of(header)}
    columns |= tagged
    is_nameless = columns.get("name") == ""
    absent = [name for name in fields if name not in columns]
    filled = {header for entry in entries if isinstance(entry, Mapping) for header in entry.values}
    meant = set()
    for header in headers:
        if (
            header in filled
            and header not in columns.values()
            and not header.startswith(("#", "_"))
            and header != SECTION
        ):
            hint = (
                'declare it under "fields" in game.yaml, or start its header with # to leave it out'
            )
            problem = unknown("column", header, absent, "unknown-field", hint)
            findings.about(field=header).add(problem, headers[header])
            meant.add(problem.suggestion)
    missing = [name for name in absent if are_whole and fields[name].required]
    for name in missing:
        if name not in meant:
            message = f'the column "{name}" is missing'
            findings.about(field=name).error(
                "missing-field", message, next(iter(headers.values()), entries[0].span), "add it"
            )
    if missing:
        return []
    fields.update(
        {
            name: replace(fields[name], header=h)
            for name, h in columns.items()
            if h and name in fields
        }
    )
    entries = renamed(
        entries, {header: name for name, header in columns.items() if name in fields} | tagged
    )
    if is_nameless or (reading.tidy and are_whole):
        return [with_a_name(entry, not is_nameless, findings) for entry in entries]
    return entries


def renamed(entries: list[Node], names: dict[str, str]) -> list[Node]:
    """The entries with these keys alone, under their new names."""
    result: list[Node] = []
    for entry in entries:
        if isinstance(entry, Mapping):
            values = {names[key]: value for key, value in entry.values.items() if key in names}
            entry = Mapping(
                values, {name: value.span for name, value in values.items()}, entry.span
            )
        result.append(entry)
    return result
