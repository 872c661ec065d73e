"""Dice tables."""

import re

from cardgen.base.findings import Findings
from cardgen.loading.values import ValueReader
from cardgen.loading.vocabulary import label_from, make_term
from cardgen.model.vocabulary import Effects, Row, Table
from cardgen.source.nodes import Mapping, Node, Scalar, as_mapping, items_of, locate
from cardgen.source.records import Field, declared

_TABLE_FIELDS = declared(
    Field("title", "text"),
    Field("die", "integer", required=True, minimum=2, maximum=1000),
    Field("about", "text"),
    Field("rows", "unchecked", required=True),
)
_ROW_FIELDS = declared(
    Field("roll", "text", required=True),
    Field("result", "text", required=True),
    Field("effects", "effect", many=True, default=Effects()),
)
_ROLL = re.compile(r"([0-9]{1,6})(?:\s*[-–]\s*([0-9]{1,6}))?")


def declare_tables(section: Mapping, reader: ValueReader) -> None:
    """Make `table` a type, so that effects can name tables before their rows are read."""
    terms = reader.terms["table"] = {}
    for name, node in section.values.items():
        title = node.given("title") if isinstance(node, Mapping) else None
        label = title.text if isinstance(title, Scalar) else None
        terms[name] = make_term(name, section.key_spans[name], {"label": label})


def read_tables(section: Mapping, reader: ValueReader, findings: Findings) -> dict[str, Table]:
    tables = {}
    for name, node in section.values.items():
        options = as_mapping(node, findings)
        values = reader.record(options, _TABLE_FIELDS, findings, "key")
        rows = (_row(item, reader, findings) for item in items_of(options.given("rows")))
        tables[name] = Table(
            id=name,
            title=values["title"] or label_from(name),
            die=values["die"] or 0,
            about=values["about"],
            rows=tuple(filter(None, rows)),
            source=options,
        )
    return tables


def _row(node: Node, reader: ValueReader, findings: Findings) -> Row | None:
    values = reader.record(as_mapping(node, findings), _ROW_FIELDS, findings, "key")
    if values["roll"] is None or values["result"] is None:
        return None
    roll = _ROLL.fullmatch(values["roll"].strip())
    if not roll or int(roll[1]) > int(roll[2] or roll[1]):
        message = f'expected a roll or a range of rolls, found "{values["roll"]}"'
        findings.error("wrong-type", message, locate(node, "roll"), "write it like 6 or 1-3")
        return None
    return Row(int(roll[1]), int(roll[2] or roll[1]), values["result"], values["effects"], node)
