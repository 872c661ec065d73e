"""One mistake on a card may show in its data, in play and beside its peers. It is told once."""

from collections import defaultdict
from dataclasses import replace

from cardgen.base.findings import Finding

# Of the findings on one card, the first in this list says most.
_PRECEDENCE = (
    "impossible-card",
    "never-played",
    "ends-the-game",
    "shuts-off-play",
    "dead-on-arrival",
    "dangling-reference",
    "missing-value",
    "odd-number",
    "odd-effect",
    "opposite-word",
    "ruled-out",
    "absent-value",
    "unannounced",
    "idle-text",
    "hurts-its-player",
    "never-fires",
    "mislabelled",
    "strictly-better",
)
_RANKS = {rule: rank for rank, rule in enumerate(_PRECEDENCE)}
# These are each about one value, so two of them in different places are two mistakes.
_OF_A_VALUE = frozenset(("impossible-card", *_PRECEDENCE[5:14]))
_OF_AN_EFFECT = "odd-effect", "odd-number"
_UPSETS_RATES = "ends-the-game", "unannounced"
_GRADES = "error", "warning", "note"


def without_symptoms(found: list[Finding]) -> list[Finding]:
    by_card = defaultdict[tuple[str | None, str], list[Finding]](list)
    for finding in found:
        if finding.card and finding.rule in _RANKS:
            by_card[finding.deck, finding.card].append(finding)
    kept = [own for findings in by_card.values() for own in _causes_among(findings)]
    causes = [own for own in kept if own.rule not in ("strictly-better", "mislabelled")]
    if any(own.rule in _UPSETS_RATES for own in causes):
        kept = [own for own in kept if own.rule != "mislabelled"]
    causes += (own for own in kept if own.rule == "mislabelled")
    kept = [own for own in kept if not _is_outdone_by_a_mistake(own, causes)]
    odd = {(own.deck, own.card) for own in causes if own.rule in _OF_AN_EFFECT}
    kept += (
        own
        for own in found
        if not (own.card and own.rule in _RANKS)
        and not (own.rule == "text-disagrees" and (own.deck, own.card) in odd)
    )
    return _with_rates_explained(kept, causes)


def _causes_among(findings: list[Finding]) -> list[Finding]:
    first, *rest = sorted(findings, key=lambda f: (_GRADES.index(f.severity), _RANKS[f.rule]))
    kept = [first]
    for own in rest:
        is_apart = all(own.span != other.span for other in kept)
        if is_apart and (own.rule == first.rule or {own.rule, first.rule} <= _OF_A_VALUE):
            kept.append(own)
    return kept


def _is_outdone_by_a_mistake(finding: Finding, causes: list[Finding]) -> bool:
    return finding.rule == "strictly-better" and any(
        own.deck == finding.deck and finding.message.startswith(f'"{own.card}"') for own in causes
    )


def _with_rates_explained(found: list[Finding], causes: list[Finding]) -> list[Finding]:
    """If just one card is at fault, a declared rate that is missed is told with that."""
    rates = [own for own in found if own.rule == "win-rate"]
    if len(causes) != 1 or not rates or causes[0].rule == "idle-text":
        return found
    cause = causes[0]
    joined = replace(
        cause,
        severity=min((own.severity for own in (cause, *rates)), key=_GRADES.index),
        related=(*cause.related, *((own.message, own.span) for own in rates)),
        # A baseline that knows the card's fault must not hide the rate.
        group=f"{cause.card} and win-rate",
    )
    return [joined if own is cause else own for own in found if own.rule != "win-rate"]
