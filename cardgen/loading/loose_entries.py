"""Making do with entries that were not written for cardgen."""

from collections.abc import Collection

from cardgen.base.findings import Findings, Problem
from cardgen.source.nodes import HiddenCell, Mapping, Node, Scalar, Sequence, is_blank

_NAME_WORDS = 6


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


def with_a_name(
    entry: Node, has_names: bool, findings: Findings, printed: Collection[str] = ()
) -> Node:
    """A card with no name is known by its first `printed` words, which are not made a title."""
    if not isinstance(entry, Mapping) or _is_named(entry):
        return entry
    printed = printed or entry.values
    shown = [node for key, node in entry.values.items() if key in printed]
    given = [
        n
        for n in (entry.given("text") if "text" in printed else None, *shown)
        if isinstance(n, Scalar)
        and n.text.strip()
        and not (n.is_blank or isinstance(n, HiddenCell))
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
