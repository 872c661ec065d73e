"""Write the manual's two reference pages from the code's own descriptions.

usage: python tools/reference_pages.py [--check]
"""

import inspect
import sys
from pathlib import Path

from cardgen.checks.rule import GROUPS, all_rules
from cardgen.layout import properties
from cardgen.layout.elements import element_kinds
from cardgen.layout.properties import Properties

DOCS = Path(__file__).parent.parent / "docs"
CHECKS = """# The checks

`tools/reference_pages.py` writes this page from each rule's own file. Each grade is the usual
one: a fault that stops a command is an error there, and one that it can work round is a warning."""
PROPERTIES = """# Properties

`tools/reference_pages.py` writes this page from the code. [Templates](templates.md) says how they
fit together. One with no default does nothing unless it is given, or as its meaning says."""
SHARED = {
    "Every element": properties.PLACEMENT | properties.COLOR,
    "Text styles": properties.TEXT_STYLE,
    "Containers": properties.CONTAINER,
}


def checks_page() -> str:
    parts = [CHECKS]
    for group in GROUPS:
        rules = [rule for rule in all_rules().values() if rule.group == group]
        long = [rule for rule in rules if rule.check or "\n\n" in rule.explanation]
        parts.append(f"## {group.title()}")
        parts += (f"### {rule.name} ({rule.severity})\n\n{rule.explanation}" for rule in long)
        if rows := [f"| {r.name} | {r.severity} | {r.summary} |" for r in rules if r not in long]:
            parts.append("### Reported by every command")
            parts.append("\n".join(["| Rule | Grade | Meaning |", "|---|---|---|", *rows]))
    return "\n\n".join(parts) + "\n"


def table(described: Properties, pictured: set[str]) -> str:
    rows = ["| Property | Meaning | Takes | Default | Example |", "|---|---|---|---|---|"]
    for name, own in described.items():
        default = "" if own.default is None else f"`{own.default}`"
        example, picture = f"`{own.example}`", f"pictures/features/{name}.png"
        # Some names, such as `align`, mean other things to other elements.
        if (DOCS / picture).exists() and name not in pictured:
            pictured.add(name)
            example += f"<br>![]({picture})"
        rows.append(f"| `{name}` | {own.meaning} | {own.type.name} | {default} | {example} |")
    return "\n".join(rows)


def properties_page() -> str:
    parts, pictured = [PROPERTIES], set[str]()
    for title, shared in SHARED.items():
        parts += f"## {title}", table(shared, pictured)
    for name, kind in sorted(element_kinds().items()):
        about, own = " ".join((inspect.getdoc(kind) or "").split()), kind.properties
        if kind.holds_children:
            about += f" `{name}` lists its children, and it takes a container's properties."
            own = {key: each for key, each in own.items() if key not in properties.CONTAINER}
        if kind.sets_text:
            about += " It takes the text styles."
        parts += f"## `{name}`", about
        if own:
            parts.append(table(own, pictured))
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    for file, text in {"checks.md": checks_page(), "properties.md": properties_page()}.items():
        if "--check" not in sys.argv:
            (DOCS / file).write_text(text, "utf-8")
        elif (DOCS / file).read_text("utf-8") != text:
            sys.exit(f"docs/{file} is out of date: run python tools/reference_pages.py")
