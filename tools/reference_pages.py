"""Write docs/checks.md from the rules' own files. usage: python tools/reference_pages.py"""

from pathlib import Path

from cardgen.checks.rule import GROUPS, all_rules

OPENING = """# Rules

`tools/reference_pages.py` writes this page from each rule's own file. Each grade is the usual
one: a fault that stops a command is an error there, and one that it can work round is a warning."""


def page() -> str:
    parts = [OPENING]
    for group in GROUPS:
        rules = [rule for rule in all_rules().values() if rule.group == group]
        long = [rule for rule in rules if rule.check or "\n\n" in rule.explanation]
        parts.append(f"## {group.title()}")
        parts += (f"### {rule.name} ({rule.severity})\n\n{rule.explanation}" for rule in long)
        if rows := [f"| {r.name} | {r.severity} | {r.summary} |" for r in rules if r not in long]:
            parts.append("### Reported by every command")
            parts.append("\n".join(["| Rule | Grade | Meaning |", "|---|---|---|", *rows]))
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    (Path(__file__).parent.parent / "docs/checks.md").write_text(page(), "utf-8")
