"""Making do with entries that were not written for cardgen."""

from cardgen.base.findings import Findings, Problem
from cardgen.source.nodes import Mapping, Node, Scalar, Sequence, is_blank

_NAME_WORDS = 6


def flattened(entry: Node) -> Node:
    """Lists and mappings inside a card become text."""
    if not isinstance(entry, Mapping) or all(isinstance(v, Scalar) for v in entry.values.values()):
        return entry
    values: dict[str, Node] = {
        key: node if isinstance(node, Scalar) else Scalar(flat_text(node), node.span)
        for key, node in entry.values.items()
    }
    return Mapping(values, entry.key_spans, entry.span)


def flat_text(node: Node) -> str:
    if isinstance(node, Scalar):
        return "" if node.is_blank else node.text
    if isinstance(node, Sequence):
        parts = list(filter(None, map(flat_text, node.items)))
        return ("\n" if any(part.endswith(".") or ":" in part for part in parts) else ", ").join(
            parts
        )
    return ", ".join(
        f"{key}: {flat_text(value)}" for key, value in node.values.items() if not is_blank(value)
    )


def _is_named(entry: Mapping) -> bool:
    name = entry.given("name")
    return name is not None and not (isinstance(name, Scalar) and not name.text.strip())


def with_a_name(entry: Node, has_names: bool, findings: Findings) -> Node:
    """A card with no name is known by its first words, which are not printed as a title."""
    if not isinstance(entry, Mapping) or _is_named(entry):
        return entry
    given = [
        n
        for n in (entry.given("text"), *entry.values.values())
        if isinstance(n, Scalar) and n.text.strip() and not n.is_blank
    ]
    words = " ".join(given[0].text.replace("*", "").split()[:_NAME_WORDS])[:60] if given else ""
    if has_names:
        problem = Problem("missing-field", "this card has no name")
        findings.about(card=words).add(problem, entry.span, "warning", habit="no name")
    name = Scalar(words or "Untitled", entry.span, True)
    return Mapping(
        entry.values | {"name": name},
        {k: s for k, s in entry.key_spans.items() if k != "name"},
        entry.span,
    )
