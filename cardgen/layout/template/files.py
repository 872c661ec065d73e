"""Finding template files, and merging those that extend one another."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from cardgen.base import limits
from cardgen.base.findings import Findings, Problem, Span, unknown
from cardgen.base.shipped_files import TEMPLATES
from cardgen.layout.template.migrations import RENAMED, retired_template
from cardgen.source.folder import Folder, read_text
from cardgen.source.nodes import Mapping, Node, as_mapping, check_keys, items_of, text_of
from cardgen.source.records import Field, RecordReader
from cardgen.source.yaml_reader import parse_yaml, read_yaml

BASE_TEMPLATE = "base"

_SHIPPED = Folder(TEMPLATES)
_NAMED_SECTIONS = ("styles", "let", "components", "slots")
_DPI = Field("dpi", "number", minimum=1, maximum=10_000)
_KEYS = ("extends", "dpi", "theme", *_NAMED_SECTIONS, "draw")


@dataclass
class TemplateSource:
    """A template with all that it extends. Later names override, and later drawing goes on top."""

    span: Span
    themes: list[Node] = field(default_factory=list)
    styles: dict[str, Node] = field(default_factory=dict)
    let: dict[str, Node] = field(default_factory=dict)
    components: dict[str, Node] = field(default_factory=dict)
    slots: dict[str, Node] = field(default_factory=dict)
    draw: list[Node] = field(default_factory=list)
    dpi: float | None = None


@lru_cache(maxsize=32)
def _shipped_tree(text: str, file: str) -> Node | None:
    """It is needed again after each edit of a game, and is never changed."""
    return parse_yaml(text, file, Findings())


class TemplateFiles:
    """A game's templates/NAME.yaml comes before the shipped one, which it may extend."""

    def __init__(self, folder: Folder, findings: Findings) -> None:
        self._folder = folder
        self._findings = findings
        self._read: dict[tuple[Folder, str], Mapping | None] = {}

    def source(self, name: str, asked_at: Span) -> TemplateSource | None:
        source = TemplateSource(asked_at)
        merged: list[Mapping] = []
        base = self._file(_SHIPPED, f"{BASE_TEMPLATE}.yaml", asked_at)
        assert base
        self._merge(base, source, merged, ())
        root = self._find(name, asked_at, None)
        if root is None or not self._merge(root, source, merged, ()):
            return None
        source.span = root.span
        return source

    @property
    def paths(self) -> list[str]:
        """The files read so far, in order."""
        return [folder.shown(file) for folder, file in self._read]

    def all_own(self) -> list[Mapping]:
        """The game's own files, whether or not a deck uses them."""
        names = (f"templates/{name}" for name in self._folder.names("templates", "*.y*ml"))
        found = ((next(own for own in self._folder.layers if own.has(n)), n) for n in names)
        return [root for own, name in found if (root := self._file(own, name, Span(name)))]

    def _merge(
        self, root: Mapping, into: TemplateSource, merged: list[Mapping], heirs: tuple[Mapping, ...]
    ) -> bool:
        if root in merged:
            return True
        for node in items_of(root.given("extends")):
            try:
                parent = self._find(text_of(node), node.span, root)
                if parent in (root, *heirs):
                    raise Problem("template-loop", "this template extends itself")
                limits.enforce(len(heirs) + 1, "this chain of extends", limits.EXTENDS, "templates")
            except Problem as problem:
                self._findings.add(problem, node.span)
                return False
            if parent is None or not self._merge(parent, into, merged, (*heirs, root)):
                return False
        merged.append(root)
        into.themes += filter(None, [root.given("theme")])
        if dpi := root.given("dpi"):
            into.dpi = RecordReader().value(dpi, _DPI, self._findings)
        for key in _NAMED_SECTIONS:
            getattr(into, key).update(as_mapping(root.given(key), self._findings).values)
        into.draw += items_of(root.given("draw"))
        return True

    def _find(self, name: str, asked_at: Span, heir: Mapping | None) -> Mapping | None:
        name = re.sub(r"^templates/|\.ya?ml$", "", name)
        files = f"templates/{name}.yaml", f"templates/{name}.yml"
        found = [
            (layer, file) for layer in self._folder.layers for file in files if layer.has(file)
        ]
        shown = [layer.shown(file) for layer, file in found]
        # A template that extends its own name means the next one down.
        first = shown.index(heir.span.file) + 1 if heir and heir.span.file in shown else 0
        if found[first:]:
            return self._file(*found[first], asked_at)
        if _SHIPPED.has(shipped := f"{RENAMED.get(name, name)}.yaml"):
            return self._file(_SHIPPED, shipped, asked_at)
        if retired := retired_template(name, asked_at):
            return retired
        names = [*self._folder.names("templates", "*.y*ml"), *_SHIPPED.names("", "*.yaml")]
        known = [stem for file in names if (stem := file.rpartition(".")[0]) != name]
        hint = f"add templates/{name}.yaml to the game"
        self._findings.add(unknown("template", name, known, "unknown-template", hint), asked_at)
        return None

    def _file(self, folder: Folder, file: str, asked_at: Span) -> Mapping | None:
        if (folder, file) not in self._read:
            if folder is _SHIPPED:
                text = read_text(folder, file, asked_at, self._findings)
                node = None if text is None else _shipped_tree(text, folder.shown(file))
            else:
                node = read_yaml(folder, file, asked_at, self._findings)
            root = None if node is None else as_mapping(node, self._findings)
            if root:
                check_keys(root, _KEYS, self._findings)
            self._read[folder, file] = root
        return self._read[folder, file]
