"""Findings in the formats that programs and CI services read."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote
from xml.etree import ElementTree

from cardgen.base.findings import Finding
from cardgen.base.version import __version__
from cardgen.report.findings_text import count_text, more_places, short_path
from cardgen.report.habits import by_habit
from cardgen.report.markdown import findings_markdown
from cardgen.report.terminal import json_text, printable

# Each check's explanation, whose first paragraph is its summary.
Explanations = Mapping[str, str]

_ANNOTATIONS_OF_A_LEVEL = 10


def _path(finding: Finding) -> str:
    return Path(short_path(finding.span.file)).as_posix()


def _sentence(finding: Finding) -> str:
    cell = f"{finding.span.sheet}!{finding.span.cell}: " if finding.span.sheet else ""
    card = f'card "{finding.card}": ' if finding.card else ""
    return cell + card + finding.message + (f"; {finding.hint}" if finding.hint else "")


def _fingerprints(findings: Sequence[Finding]) -> list[str]:
    """Each is its own, and survives moved lines."""
    seen, prints = Counter[str](), []
    for finding in findings:
        key = json.dumps([_path(finding), *finding.identity])
        seen[key] += 1
        prints.append(hashlib.sha256(f"{key}{seen[key]}".encode()).hexdigest()[:32])
    return prints


def finding_json(finding: Finding) -> dict[str, Any]:
    span = finding.span
    return {
        "rule": finding.rule,
        "severity": finding.severity,
        "message": finding.message,
        "file": short_path(span.file),
        "line": span.line,
        "column": span.column,
        "sheet": span.sheet or None,
        "cell": span.cell if span.sheet else None,
        "deck": finding.deck,
        "card": finding.card,
        "field": finding.field,
        "suggestion": finding.suggestion,
        "hint": finding.hint,
        "fixable": finding.fix is not None,
        "unsafe_fixable": finding.unsafe_fix is not None,
    }


def _json(findings: Sequence[Finding], _: Explanations) -> str:
    return json_text({"findings": list(map(finding_json, findings))})


def _github(findings: Sequence[Finding], _: Explanations) -> str:
    def data(text: str) -> str:
        return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))

    # GitHub shows only the first ten of a level, so the total comes first.
    lines = [f"::notice title=cardgen::Found {count_text(findings)}."] if _is_cut(findings) else []
    for finding, *others in by_habit(findings):
        span = finding.span
        facts = {
            "file": _path(finding),
            "line": span.line,
            "endLine": span.line,
            "col": span.column,
        }
        facts |= {"endColumn": span.column + span.length} if span.length else {}
        facts["title"] = f"cardgen ({finding.rule})"
        given = (
            f"{k}={data(str(v)).replace(':', '%3A').replace(',', '%2C')}" for k, v in facts.items()
        )
        level = "notice" if finding.severity == "note" else finding.severity
        words = _sentence(finding) + (f"\nLikewise in {more_places(others)}" if others else "")
        lines.append(f"::{level} {','.join(given)}::{data(words)}")
    return "\n".join(lines)


def _is_cut(findings: Sequence[Finding]) -> bool:
    counts = Counter(group[0].severity for group in by_habit(findings))
    return max(counts.values(), default=0) > _ANNOTATIONS_OF_A_LEVEL


def _sarif(findings: Sequence[Finding], explanations: Explanations) -> str:
    names = sorted({finding.rule for finding in findings})
    rules = [
        {
            "id": name,
            "shortDescription": {"text": " ".join(explanations[name].partition("\n\n")[0].split())},
            "fullDescription": {"text": " ".join(explanations[name].split())[:1024]},
            "help": {"text": explanations[name]},
        }
        for name in names
    ]
    results = []
    for finding, fingerprint in zip(findings, _fingerprints(findings), strict=True):
        span, path = finding.span, Path(_path(finding))
        region = {"startLine": span.line, "startColumn": span.column, "endLine": span.line}
        region["endColumn"] = span.column + max(span.length, 1)
        uri = path.as_uri() if path.is_absolute() else quote(path.as_posix())
        # SARIF reads braces as placeholders, and square brackets as links.
        text = (
            re.sub(r"([\[\]])", r"\\\1", _sentence(finding)).replace("{", "{{").replace("}", "}}")
        )
        results.append(
            {
                "ruleId": finding.rule,
                "ruleIndex": names.index(finding.rule),
                "level": finding.severity,
                "message": {"text": text},
                "locations": [
                    {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}
                ],
                "partialFingerprints": {"cardgen/v1": fingerprint},
            }
        )
    tool = {"driver": {"name": "cardgen", "version": __version__, "rules": rules}}
    run = {"tool": tool, "columnKind": "unicodeCodePoints", "results": results}
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json_text({"$schema": schema, "version": "2.1.0", "runs": [run]})


def _gitlab(findings: Sequence[Finding], _: Explanations) -> str:
    grades = {"error": "major", "warning": "minor", "note": "info"}
    issues = [
        {
            "description": _sentence(finding),
            "check_name": finding.rule,
            "fingerprint": fingerprint,
            "severity": grades[finding.severity],
            "location": {"path": _path(finding), "lines": {"begin": finding.span.line}},
        }
        for finding, fingerprint in zip(findings, _fingerprints(findings), strict=True)
    ]
    return json_text(issues)


def _junit(findings: Sequence[Finding], _: Explanations) -> str:
    def clean(text: str) -> str:
        return re.sub("[\ud800-\udfff\ufffe\uffff]", "?", printable(text))

    failures = sum(finding.severity != "note" for finding in findings)
    counts = {"name": "cardgen", "tests": str(len(findings) or 1), "failures": str(failures)}
    root = ElementTree.Element("testsuites", counts)
    suite = ElementTree.SubElement(root, "testsuite", counts)
    for number, finding in enumerate(findings, 1):
        path, span = clean(_path(finding)), finding.span
        name = f"{finding.rule} at {span.line}:{span.column} (#{number})"
        case = ElementTree.SubElement(
            suite, "testcase", name=name, classname=path, file=path, time="0"
        )
        kind = "skipped" if finding.severity == "note" else "failure"
        detail = ElementTree.SubElement(case, kind, message=clean(finding.message))
        detail.text = clean(f"{path}:{span.line}:{span.column}: {_sentence(finding)}")
    if not findings:
        ElementTree.SubElement(suite, "testcase", name="no findings", classname="cardgen", time="0")
    ElementTree.indent(root)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + ElementTree.tostring(root).decode()


FORMATS: dict[str, Callable[[Sequence[Finding], Explanations], str]] = {
    "json": _json,
    "github": _github,
    "sarif": _sarif,
    "gitlab": _gitlab,
    "junit": _junit,
    "markdown": lambda findings, _: findings_markdown(findings),
}
