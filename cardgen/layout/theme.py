"""Themes: colours and fonts by role."""

from collections.abc import Iterable
from typing import NamedTuple

from cardgen.base.findings import Findings, Problem, Span, unknown
from cardgen.expressions.filters import listing
from cardgen.graphics.fonts import BUNDLED_FAMILIES, STYLES, Family, bundled_family, family_in
from cardgen.layout.palette import Palette
from cardgen.source.folder import Folder
from cardgen.source.nodes import Mapping, Node, as_mapping, check_keys, items_of, text_of

FALLBACK = "fallback"


class Theme(NamedTuple):
    palette: Palette
    families: dict[str, Family]
    fallbacks: tuple[Family, ...]
    # Where each font's role was given its family.
    spans: dict[str, Span]


class ThemeReader:
    def __init__(self, folder: Folder, findings: Findings) -> None:
        self._folder = folder
        self._findings = findings
        self._families: dict[str, Family] = {}

    def read(self, layers: Iterable[Node]) -> Theme:
        """Later layers override earlier ones, role by role."""
        colors: dict[str, Node] = {}
        families: dict[str, Family] = {}
        fallbacks: list[Family] = []
        spans: dict[str, Span] = {}
        for layer in layers:
            section = as_mapping(layer, self._findings)
            check_keys(section, ("colors", "fonts"), self._findings)
            colors |= as_mapping(section.given("colors"), self._findings).values
            for role, node in as_mapping(section.given("fonts"), self._findings).values.items():
                if role == FALLBACK:
                    fallbacks[:0] = filter(None, map(self._family, items_of(node)))
                elif family := self._family(node):
                    families[role], spans[role] = family, node.span
        return Theme(self._palette(colors), families, tuple(fallbacks), spans)

    def _palette(self, nodes: dict[str, Node]) -> Palette:
        roles = {}
        for role, node in nodes.items():
            try:
                roles[role] = text_of(node)
            except Problem as problem:
                self._findings.add(problem, node.span)
        palette, sound = Palette(roles), {}
        for role, text in roles.items():
            try:
                palette.color(role)
                sound[role] = text
            except Problem as problem:
                self._findings.add(problem, nodes[role].span)
        # A broken role is reported here once, and not again wherever it is used.
        return Palette(dict.fromkeys(nodes, "#000") | sound)

    def _family(self, node: Node) -> Family | None:
        if not isinstance(node, Mapping):
            return self._named(node)
        check_keys(node, STYLES, self._findings, ["regular"])
        given = [(style := node.given(name)) and self._named(style) for name in STYLES]
        regular, bold, italic, both = given
        if not regular:
            return None
        chosen = regular, bold or regular, italic or regular, both or bold or italic or regular
        return Family(*(family[index] for index, family in enumerate(chosen)))

    def _named(self, node: Node) -> Family | None:
        """A bundled family, a file such as fonts/All.ttc#2, or an installed family."""
        try:
            name = text_of(node)
            if name in BUNDLED_FAMILIES:
                return bundled_family(name)
            if name not in self._families:
                self._families[name] = self._from_file(name) if "." in name else _installed(name)
            return self._families[name]
        except Problem as problem:
            self._findings.add(problem, node.span)
            return None

    def _from_file(self, name: str) -> Family:
        file, _, number = name.partition("#")
        index = int(number[:4]) - 1 if number.isdecimal() else 0
        return family_in(self._folder.read_bytes(file), name, max(index, 0))


def _installed(name: str) -> Family:
    from cardgen.graphics.installed_fonts import family_names, installed_family

    family = installed_family(name)
    if family is None:
        bundled = listing(list(BUNDLED_FAMILIES), "or")
        hint = f"name a font file in the game, an installed font, or {bundled}"
        raise unknown("font", name, [*BUNDLED_FAMILIES, *family_names()], "unknown-font", hint)
    return family
