"""Write the manual's reference pages from the code's own descriptions.

usage: python tools/reference_pages.py [--check]
"""

import sys
from pathlib import Path

from reference import checks, filters, kits, properties, ruleset

DOCS = Path(__file__).parent.parent / "docs"
NOTICE = "<!-- tools/reference_pages.py writes this page. Change the code, and run that. -->"
PAGES = {
    "checks.md": checks.parts,
    "properties.md": properties.parts,
    "ruleset-reference.md": ruleset.parts,
    "filters.md": filters.parts,
    "kits.md": kits.parts,
}


def page(name: str) -> str:
    return "\n\n".join([*PAGES[name](), NOTICE]) + "\n"


if __name__ == "__main__":
    for name in PAGES:
        if "--check" not in sys.argv:
            (DOCS / name).write_text(page(name), "utf-8")
        elif (DOCS / name).read_text("utf-8") != page(name):
            sys.exit(f"docs/{name} is out of date: run python tools/reference_pages.py")
