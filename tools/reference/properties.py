"""properties.md, from the elements of a template."""

import inspect
from collections.abc import Iterator
from pathlib import Path

from cardgen.layout import properties
from cardgen.layout.elements import element_kinds
from cardgen.layout.properties import Properties

OPENING = """# Properties

This page lists everything that you can set on an element of a [template](templates.md). Write a
property beside the element's kind, as `size` and `color` are here:

```yaml
draw:
  - {icon: fire, size: 10mm, color: crimson}
```

An element's *parent* is the element that holds it, and its *children* are those that it holds. Its
*box* is the room that it is given. A *length* is written as `4mm`, `0.5in`, `9pt` or `50%` of the
parent, and a *fixed length* cannot be a percentage. A property with no default does nothing unless
you give it, or does what its meaning says."""
_DOCS = Path(__file__).parents[2] / "docs"
_SHARED = {
    "Every element": properties.PLACEMENT | properties.COLOR,
    "Text styles": properties.TEXT_STYLE,
    "Containers": properties.CONTAINER,
}
# A picture goes with the first property of its name, unless it is of another element's.
_PICTURED_ON = {"shape": "text"}


def _table(owner: str, described: Properties, pictured: set[str]) -> str:
    rows = ["| Property | Meaning | Takes | Default | Example |", "|---|---|---|---|---|"]
    for name, own in described.items():
        default = "" if own.default is None else f"`{own.default}`"
        example, picture = f"`{own.example}`", f"pictures/features/{name}.png"
        is_due = name not in pictured and _PICTURED_ON.get(name, owner) == owner
        if is_due and (_DOCS / picture).exists():
            pictured.add(name)
            example += f"<br>![]({picture})"
        rows.append(f"| `{name}` | {own.meaning} | {own.type.name} | {default} | {example} |")
    return "\n".join(rows)


def parts() -> Iterator[str]:
    yield OPENING
    pictured = set[str]()
    for title, shared in _SHARED.items():
        yield from (f"## {title}", _table(title, shared, pictured))
    for name, kind in sorted(element_kinds().items()):
        about, own = " ".join((inspect.getdoc(kind) or "").split()), kind.properties
        if kind.holds_children:
            about += f" `{name}` lists its children, and it takes a container's properties."
            own = {k: each for k, each in own.items() if each is not properties.CONTAINER.get(k)}
        if kind.sets_text:
            about += " It takes the text styles."
        yield from (f"## `{name}`", about)
        if own:
            yield _table(name, own, pictured)
