"""One fault that is made in many places is one thing to read."""

from collections.abc import Iterable

from cardgen.base.findings import Finding

# Fewer places than this are shown one by one, each with its line.
_A_HABIT = 3


def by_habit(findings: Iterable[Finding]) -> list[list[Finding]]:
    """The findings in order, each habit's together at the place of its first."""
    ordered = list(findings)
    habits: dict[tuple[str, str, str], list[Finding]] = {}
    for finding in ordered:
        if finding.habit is not None:
            habits.setdefault((finding.rule, finding.severity, finding.habit), []).append(finding)
    groups = []
    for finding in ordered:
        same = habits.get((finding.rule, finding.severity, finding.habit or ""), [])
        if finding.habit is None or len(same) < _A_HABIT:
            groups.append([finding])
        elif same[0] is finding:
            groups.append(same)
    return groups
