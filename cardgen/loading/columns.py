"""The columns of a list of entries."""

from collections import abc

from cardgen.base.findings import Findings, Span, unknown
from cardgen.loading.roles import plain_name
from cardgen.source.nodes import Mapping, Node, Scalar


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
