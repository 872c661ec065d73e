"""Baselines: the findings that a game already had, so that only new ones fail it."""

import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from cardgen.base.advice import advice
from cardgen.base.changes import Change
from cardgen.base.findings import Finding, UsageError
from cardgen.base.ledger import not_ours
from cardgen.base.version import FORMAT
from cardgen.checks.rule import RULE_FAILED
from cardgen.source.text_file import TextFile

_KEYS = ("rule", "deck", "card", "field", "about")


def renewed_baseline(findings: Iterable[Finding], path: Path) -> Change:
    """A baseline is shared and merged like a source file, so it needs no record of its maker."""
    before = path.read_bytes() if path.exists() else None
    if before and not _is_only_a_baseline(before):
        raise not_ours(path)
    return Change(path, before, TextFile.of(before or b"").rewritten(_text_of(findings)))


def _is_only_a_baseline(data: bytes) -> bool:
    try:
        document = json.loads(data)
        return (
            set(document) == {"format", "findings"}
            and document["format"] <= FORMAT
            and all(set(entry) == set(_KEYS) for entry in document["findings"])
        )
    except (ValueError, TypeError, RecursionError):
        return False


def _text_of(findings: Iterable[Finding]) -> str:
    known = sorted(f.identity for f in findings if f.severity != "note" and f.rule != RULE_FAILED)
    lines = ",\n".join(
        f"  {json.dumps(dict(zip(_KEYS, entry, strict=True)), ensure_ascii=False)}"
        for entry in known
    )
    return f'{{"format": {FORMAT}, "findings": [\n{lines}\n]}}\n'


def not_in_baseline(findings: Iterable[Finding], path: Path) -> list[Finding]:
    try:
        document = json.loads(path.read_bytes())
        if document["format"] > FORMAT:
            raise UsageError(f"the baseline {path} is from a newer cardgen; upgrade this one")
        known = Counter(tuple(entry[key] for key in _KEYS) for entry in document["findings"])
    except FileNotFoundError:
        raise UsageError(
            f"there is no baseline {path}" + advice("; make it with --update-baseline")
        ) from None
    except UsageError:
        raise
    except (ValueError, LookupError, TypeError, RecursionError):
        raise UsageError(
            f"{path} is not a baseline"
            + advice("; remove it, and make it again with --update-baseline")
        ) from None
    new = []
    for finding in findings:
        known[finding.identity] -= 1
        if known[finding.identity] < 0:
            new.append(finding)
    return new
