"""checks.md, from each check's own file."""

from collections.abc import Iterator

from cardgen.checks.rule import GROUPS, all_rules

OPENING = """# The checks

Each grade is the usual one: a fault that stops a command is an error there, and one that it can
work round is a warning."""


def parts() -> Iterator[str]:
    yield OPENING
    for group in GROUPS:
        rules = [rule for rule in all_rules().values() if rule.group == group]
        long = [rule for rule in rules if rule.check or "\n\n" in rule.explanation]
        yield f"## {group.title()}"
        yield from (f"### {rule.name} ({rule.severity})\n\n{rule.explanation}" for rule in long)
        if rows := [f"| {r.name} | {r.severity} | {r.summary} |" for r in rules if r not in long]:
            yield "### Reported by every command"
            yield "\n".join(["| Check | Grade | Meaning |", "|---|---|---|", *rows])
