"""Findings and errors, as the page wants them."""

from collections.abc import Iterable, Mapping
from typing import Any

from cardgen import api
from cardgen.base.advice import detached
from cardgen.base.findings import Conflict, Finding, GameError
from cardgen.report.findings_formats import finding_json
from cardgen.report.habits import by_habit

_MOST_FINDINGS = 500
_LONGEST_EXCERPT = 400


def findings_json(
    findings: Iterable[Finding], unsaved: Mapping[str, str] | None = None
) -> list[dict[str, Any]]:
    sources = api.SourceLines(unsaved)
    shown = list(findings)[:_MOST_FINDINGS]
    habits = {id(f): str(n) for n, same in enumerate(by_habit(shown)) if same[1:] for f in same}
    return [
        finding_json(f)
        | {"excerpt": (sources.at(f.span) or "")[:_LONGEST_EXCERPT], "length": f.span.length}
        | {"habit": habits.get(id(f)), "withheld": f.withheld and f.withheld.reason}
        | _advice_json(f.hint)
        for f in shown
    ]


def _advice_json(hint: str | None) -> dict[str, Any]:
    """`replay` sets up a game that shows the fault."""
    words, replay = detached(hint or "")
    return {"hint": words or None, "replay": replay}


def fault_json(error: Exception) -> dict[str, Any]:
    if isinstance(error, GameError):
        errors = [finding for finding in error.findings if finding.severity == "error"]
        first = errors[0].message if errors else "the game has errors"
        return {"error": first, "findings": findings_json(errors)}
    if isinstance(error, OSError) and error.strerror:
        return {"error": ": ".join(filter(None, map(str, (error.filename or "", error.strerror))))}
    return {"error": str(error), "conflict": isinstance(error, Conflict)}
