"""Templates, compiled once for a game."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from cardgen.base.budget import SharedBudget, budgeted
from cardgen.base.findings import Findings, Problem, Span
from cardgen.graphics.frame import Frame, Group
from cardgen.layout.art.icons import CURRENT_COLOR, Icons
from cardgen.layout.art.library import Library
from cardgen.layout.box import Box, Room
from cardgen.layout.context import Context
from cardgen.layout.properties import TEXT_STYLE, defaults_of
from cardgen.layout.template.compiler import Compiler
from cardgen.layout.template.element import STYLE, Element
from cardgen.layout.template.files import TemplateFiles, TemplateSource
from cardgen.layout.text_style import TextStyle
from cardgen.layout.theme import ThemeReader
from cardgen.layout.wrapping import round_obstacles
from cardgen.model.game import Card, Game
from cardgen.model.sizes import Size
from cardgen.source.nearby import composed
from cardgen.source.nodes import Node, Scalar, every_node


class Template:
    def __init__(
        self, source: TemplateSource, context: Context, findings: Findings, budget: SharedBudget
    ) -> None:
        self.context = context
        self._budget = budget
        self.span = source.span
        # A field may be named "game" too. It gives way where a template asks for the game's parts.
        self.reads_the_game = _reads_the_game(source, context.game)
        self._compiler = Compiler(source, context, findings)
        with budgeted(self.span):
            self.root = self._compiler.root()
        self._components: dict[str, Element] = {}
        usual: dict[str, Any] = dict.fromkeys(TEXT_STYLE) | defaults_of(TEXT_STYLE, context)
        self._style = TextStyle(**usual)

    @property
    def reads(self) -> tuple[str, ...]:
        return self.root.reads

    def draw(self, size: Size, variables: Mapping[str, Any]) -> Frame:
        def lay_out() -> list[Frame]:
            boxes = self._expand(self.root, variables)
            room = Room(size.width, size.height, True, True)
            if self._compiler.has_obstacles:
                return [round_obstacles(box, room) for box in boxes]
            return [box.frame(room) for box in boxes]

        frames = self._budget.run(lay_out, self.span, getattr(variables.get("card"), "name", None))
        return frames[0] if len(frames) == 1 else Frame(*size, map(Group, frames))

    def forget(self) -> None:
        self.root.forget()

    def component(self, name: str, variables: Mapping[str, Any], span: Span) -> tuple[Box, ...]:
        with budgeted(self.span):
            if name not in self._components:
                self._components[name] = self._compiler.component(name, span)
            return self._expand(self._components[name], variables)

    def _expand(self, element: Element, variables: Mapping[str, Any]) -> tuple[Box, ...]:
        given = {"game": self.context.game, "ink": self.context.ink}
        scope = {**given, **variables, STYLE: self._style}
        if self.reads_the_game:
            scope["game"] = self.context.game
        return element.expand(scope)


def _reads_the_game(source: TemplateSource, game: Game) -> bool:
    part = re.compile(rf"(?<![\w.])game\s*(?:\.\s*|\[\s*['\"])(?:{'|'.join(game.exposed)})\b")
    named = (source.styles, source.let, source.components, source.slots)
    roots = [*source.draw, *(node for section in named for node in section.values())]
    texts = (node.text for root in roots for node in every_node(root) if isinstance(node, Scalar))
    return any(map(part.search, texts))


class Templates:
    """A game's templates by name. Those with the same theme share their fonts and icons."""

    def __init__(
        self,
        game: Game,
        findings: Findings,
        face: Callable[[Card, str], Frame | None],
        stamps: bool = True,
        ink: str = "color",
    ) -> None:
        self.ink = ink
        self._has_stamps = stamps
        self._game = game
        self._findings = findings
        self._face = face
        self._files = TemplateFiles(game.folder, findings)
        self._themes = ThemeReader(game.folder, findings)
        self.library = Library(game.folder)
        self.fonts_borrowed: dict[str, str] = {}
        self._contexts: dict[tuple[tuple[Node, ...], float | None], Context] = {}
        self._compiled: dict[str, Template | None] = {}
        self._budget = SharedBudget(self._forget)

    def _forget(self) -> None:
        for template in filter(None, self._compiled.values()):
            template.forget()

    def get(self, name: str, asked_at: Span) -> Template | None:
        """The template, or None after reporting what is wrong with it."""
        if name not in self._compiled:
            source = self._files.source(name, asked_at)
            context = source and self._context(source)
            before = len(self._findings)
            template = (
                Template(source, context, self._findings, self._budget)
                if source and context
                else None
            )
            self._compiled[name] = None if self._findings.errors_since(before) else template
        return self._compiled[name]

    def _context(self, source: TemplateSource) -> Context:
        layers = (*source.themes, *self._game.themes)
        key = layers, source.dpi
        if key not in self._contexts:
            theme = self._themes.read(layers)
            icons = Icons(self.library, self._game.icons, theme)
            parts = self.library, icons, self._face, self.fonts_borrowed, self._findings
            self._contexts[key] = Context(
                self._game, theme, *parts, source.dpi, self._has_stamps, self.ink
            )
            self._check_aliases(self._contexts[key])
        return self._contexts[key]

    @property
    def files_read(self) -> list[str]:
        return self._files.paths

    def texts(self) -> list[str]:
        return list({text: None for own in self._contexts.values() for text in own.texts})

    def used_icons(self) -> set[str]:
        """Those of game.yaml are spelt as they are there."""
        used = {name for context in self._contexts.values() for name in context.icons.used}
        return used | {name for name in self._game.icons if composed(name) in used}

    def _check_aliases(self, context: Context) -> None:
        # Icons of its own, so that trying one does not count as using it.
        icons = Icons(self.library, self._game.icons, context.theme)
        for name, alias in self._game.icons.items():
            try:
                for color in {alias.color, alias.disc} - {None, CURRENT_COLOR}:
                    context.theme.palette.fill(str(color))
                icons.frame(name, context.theme.palette.color("ink"))
            except Problem as problem:
                self._findings.add(problem, alias.span)
