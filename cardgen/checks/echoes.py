"""Where several checks fault the same words, the one that knows most about them speaks."""

from cardgen.base.findings import Finding

_PRECEDENCE = (
    "near-keyword",
    "near-term",
    "text-disagrees",
    "near-name",
    "near-category",
    "near-icon",
    "broken-markup",
    "spacing",
    "spelling",
    "doubled-word",
    "grammar",
    "wrong-word",
    "other-type",
    "near-phrase",
    "markup-habit",
    "capitals-habit",
    "punctuation-habit",
    "rare-phrase",
)
_RANKS = {rule: rank for rank, rule in enumerate(_PRECEDENCE)}


def without_echoes(found: list[Finding]) -> list[Finding]:
    taken: dict[tuple[object, ...], list[Finding]] = {}
    kept = [finding for finding in found if finding.rule not in _RANKS]
    ranked = (finding for finding in found if finding.rule in _RANKS)
    for finding in sorted(ranked, key=lambda f: _RANKS[f.rule]):
        span = finding.span
        neighbours = taken.setdefault((span.file, span.sheet, span.line, finding.field), [])
        if not any(_says_the_same(finding, other) for other in neighbours):
            neighbours.append(finding)
            kept.append(finding)
    return kept


def _says_the_same(one: Finding, other: Finding) -> bool:
    a, b = one.span, other.span
    if a.length and b.length:
        return a.column < b.column + b.length and b.column < a.column + a.length
    return bool(
        one.suggestion and other.suggestion and one.suggestion.lower() in other.suggestion.lower()
    )
