"""checks.md, from each check's own file."""

from collections.abc import Iterator

from cardgen.checks.rule import GROUPS, all_rules

OPENING = """# The checks

This page lists everything that [`cardgen check`](checking.md) looks for. Each finding shows the
name of its check, as in `warning[spelling]`. Look that name up here, or run
`cardgen explain spelling`.

The word in brackets after a name is its usual severity. You can [change it](checking.md#settings).
[Terms](terms.md) explains words such as *effect*, *term* and *ruleset*."""
ABOUT = {
    "data": "These checks look at your files, and at whether their parts fit together.",
    "meaning": "These checks compare each card with the others, and with the rulebook.",
    "proofreading": "These checks read the words on the cards and in the rulebook.",
    "print": "These checks lay out every card as `build` would, and look at the result.",
    "play": "These checks need a [ruleset](playtesting.md), with which bots play sample games.",
    "house": "This group holds your own [house rules](house-rules.md), and one check of them.",
}


def parts() -> Iterator[str]:
    yield OPENING
    for group in GROUPS:
        rules = [rule for rule in all_rules().values() if rule.group == group]
        long = [rule for rule in rules if rule.check or "\n\n" in rule.explanation]
        yield f"## {group.title()}"
        yield ABOUT[group]
        yield from (f"### {rule.name} ({rule.severity})\n\n{rule.explanation}" for rule in long)
        if rows := [f"| {r.name} | {r.severity} | {r.summary} |" for r in rules if r not in long]:
            if long:
                yield f"### {group.title()} faults that other commands report too"
            yield "\n".join(["| Check | Severity | Meaning |", "|---|---|---|", *rows])
