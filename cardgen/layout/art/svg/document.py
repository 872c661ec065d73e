"""An SVG's elements, with their styles and ids."""

import re
from collections.abc import Iterator
from functools import cached_property
from xml.etree.ElementTree import Element

from cardgen.layout.art.svg.styles import INITIAL, Style, apply_style_sheets, computed
from cardgen.layout.art.svg.vetting import vetted

_REFERENCE = re.compile(r"""(?:url\(\s*["']?)?#([^)"'\s]+)""")


class Document:
    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.root = vetted(text, file)
        apply_style_sheets(self.root)
        self.by_id = {
            e.attrib["id"]: e for e in reversed(list(self.root.iter())) if "id" in e.attrib
        }

    @cached_property
    def _parents(self) -> dict[Element, Element]:
        return {child: parent for parent in self.root.iter() for child in parent}

    def ancestors(self, element: Element) -> list[Element]:
        """From the root down."""
        parent = self._parents.get(element)
        return [] if parent is None else [*self.ancestors(parent), parent]

    def style_of(self, element: Element) -> Style:
        """Where it stands in the file, as for a gradient or a mask."""
        style = INITIAL
        for each in (*self.ancestors(element), element):
            style = computed(each, style)
        return style

    def target(self, reference: str | None, *tags: str) -> Element | None:
        """What `#id` or `url(#id)` names, if that is one of these, or any if none is given."""
        named = _REFERENCE.match(reference or "")
        found = self.by_id.get(named[1]) if named else None
        return found if found is not None and (found.tag in tags or not tags) else None

    def lineage(self, element: Element) -> Iterator[Element]:
        """A gradient or a pattern, and then those that it takes the rest from."""
        yield element
        base = self.target(element.get("href"))
        if base is not None:
            yield from self.lineage(base)
