"""One entry as a card."""

from collections import abc

from cardgen.base import limits
from cardgen.base.findings import Findings, Problem
from cardgen.loading.values import ValueReader
from cardgen.model.framing import Framing, parse_framing
from cardgen.model.game import ART_FRAMING, IGNORE_CHECKS, PLAYS_AS, Card
from cardgen.source.nodes import HiddenCell, Mapping, Node, Scalar, locate, wrong_shape
from cardgen.source.records import Field, declared

_FRAMING = Field(
    ART_FRAMING, "text", about="The point of its art to keep in view, and a zoom: 30% 40% 1.5x"
)
CARD_FIELDS = declared(
    Field("name", "text", required=True),
    Field("id", "text"),
    Field("count", "integer", default=1, minimum=0, maximum=limits.COPIES),
    Field("type", "text"),
    Field("text", "text"),
    Field("flavor", "text"),
    Field(PLAYS_AS, "text"),
    _FRAMING,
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
    framing = _framing(node, values.get(ART_FRAMING), fields, findings)
    if len(findings) > before and findings.errors_since(before):
        return None
    hidden = {
        key: fields[key].default if fields[key].many else None
        for key, cell in node.values.items()
        if type(cell) is HiddenCell or key == PLAYS_AS or (key == ART_FRAMING and framing)
    }
    return Card(deck, values["name"], values["count"], values, node, is_new, hidden, framing)


def is_framing(spec: Field) -> bool:
    """A game that declares a field of that name means something of its own by it."""
    return spec.name == ART_FRAMING and spec.under(None) == _FRAMING


def _framing(
    node: Node, text: object, fields: abc.Mapping[str, Field], findings: Findings
) -> Framing | None:
    if not text or not is_framing(fields[ART_FRAMING]) or not str(text).strip():
        return None
    try:
        return parse_framing(str(text))
    except Problem as problem:
        header = fields[ART_FRAMING].header or ART_FRAMING
        findings.about(field=header).add(problem, locate(node, ART_FRAMING))
        return None
