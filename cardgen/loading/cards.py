"""One entry as a card."""

from collections import abc

from cardgen.base import limits
from cardgen.base.findings import Findings
from cardgen.loading.values import ValueReader
from cardgen.model.game import IGNORE_CHECKS, PLAYS_AS, Card
from cardgen.source.nodes import HiddenCell, Mapping, Node, Scalar, wrong_shape
from cardgen.source.records import Field, declared

CARD_FIELDS = declared(
    Field("name", "text", required=True),
    Field("id", "text"),
    Field("count", "integer", default=1, minimum=0, maximum=limits.COPIES),
    Field("type", "text"),
    Field("text", "text"),
    Field("flavor", "text"),
    Field(PLAYS_AS, "text"),
    Field(IGNORE_CHECKS, "text", many=True, default=()),
)


def read_card(
    node: Node,
    deck: str,
    fields: abc.Mapping[str, Field],
    reader: ValueReader,
    findings: Findings,
    is_new: bool = True,
) -> Card | None:
    """The card, or None if it has errors."""
    if not isinstance(node, Mapping):
        findings.add(wrong_shape(node, "a card", 'start each card with "- name: …"'), node.span)
        return None
    name = node.given("name")
    findings = findings.about(card=name.text if isinstance(name, Scalar) else None)
    before = len(findings)
    values = reader.record(node, fields, findings, "field")
    if len(findings) > before and findings.errors_since(before):
        return None
    hidden = {
        key: fields[key].default if fields[key].many else None
        for key, cell in node.values.items()
        if type(cell) is HiddenCell or key == PLAYS_AS
    }
    return Card(deck, values["name"], values["count"], values, node, is_new, hidden)
