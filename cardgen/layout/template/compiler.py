"""A template's YAML as elements. Whatever does not depend on a card is checked here, once."""

import graphlib
import re
from collections import abc
from functools import cached_property
from typing import Any

from cardgen.base import limits
from cardgen.base.budget import spend
from cardgen.base.findings import Findings, Problem, Span, nearest, unknown
from cardgen.expressions import Expression
from cardgen.layout import properties as prop
from cardgen.layout.context import Context
from cardgen.layout.elements import element_kinds
from cardgen.layout.property_types import ANYTHING, PropertyType
from cardgen.layout.template.element import Element, Loop, NamedStyles, Value, Values
from cardgen.layout.template.files import TemplateSource
from cardgen.layout.template.structures import named_value
from cardgen.source.nodes import (
    Mapping,
    Node,
    Scalar,
    Sequence,
    as_mapping,
    check_keys,
    is_blank,
    items_of,
    text_of,
)

CONTENT_SLOT = "content"

_CONTROL = ("for", "let", "if", "style", "color")
_LOOP = re.compile(r"(?:\{\{\s*)?(\w+(?:\s*,\s*\w+)*)\s+in\s+(.+)", re.DOTALL)
_SINGLE_BRACES = re.compile(r"(?<!\\)\{ [A-Za-z_][\w.]* \}")
_STEPS_A_STYLE = 10


class Compiler:
    def __init__(self, source: TemplateSource, context: Context, findings: Findings) -> None:
        self._source = source
        self._context = context
        self._findings = findings
        self._slots_met: dict[str, None] = {}
        self._using: list[str] = []
        self._contents: list[tuple[list[Node], list[str]]] = []
        self._count = 0
        self._depth = 0
        self.has_obstacles = False

    @cached_property
    def _named_styles(self) -> NamedStyles:
        """The faults of one that no element names are told only if some text does."""
        styles: dict[str, Values | Problem] = {}
        findings = self._findings
        for name, node in self._source.styles.items():
            self._findings, values = Findings(), Values()
            self._style(node, values, (name,))
            errors = (f for f in self._findings if f.severity == "error")
            faults = (
                Problem(f.rule, f'in the style "{name}": {f.message}', f.hint) for f in errors
            )
            styles[name] = next(faults, values)
        self._findings = findings
        return NamedStyles(styles)

    def root(self) -> Element:
        span = self._source.span
        root = self._with_lets(self._element(_mapping(span, box=Sequence(self._source.draw, span))))
        for name, node in self._source.slots.items():
            if name not in self._slots_met:
                self._findings.add(
                    unknown("slot", name, self._slots_met, "unknown-slot"), node.span
                )
        return root

    def component(self, name: str, span: Span) -> Element:
        """A component by itself. Its parameters come from the scope."""
        element = Element(self._context, span)
        try:
            definition = self._definition(name)
            element.children = self._elements(definition.given("draw"))
        except Problem as problem:
            self._findings.add(problem, span)
        element.find_reads()
        return self._with_lets(element)

    def _with_lets(self, child: Element | None) -> Element:
        values = self._lets(self._source.let)
        needs = {name: set(value.expression.reads) - {name} for name, value in values.items()}
        try:
            order = [n for n in graphlib.TopologicalSorter(needs).static_order() if n in values]
        except graphlib.CycleError as error:
            names = error.args[1]
            message = f"these names depend on one another: {', '.join(sorted(set(names)))}"
            self._findings.error("template-loop", message, values[min(names)].span)
            order = []
        element = Element(self._context, self._source.span, children=[child] if child else [])
        element.let = {name: values[name] for name in order}
        element.find_reads()
        return element

    def _elements(self, node: Node | None) -> list[Element]:
        return [element for item in items_of(node) if (element := self._element(item))]

    def _element(self, node: Node) -> Element | None:
        if not isinstance(node, Mapping):
            node = _mapping(node.span, **{"text" if isinstance(node, Scalar) else "row": node})
        self._count += 1
        self._depth += 1
        try:
            limits.enforce(self._count, "the template", limits.ELEMENTS, "elements")
            limits.enforce(self._depth, "the template's nesting", limits.NESTING, "levels")
            element = Element(self._context, node.span)
            name = self._kind_of(node)
            {"use": self._use, "slot": self._slot}.get(name, self._drawn)(name, node, element)
            self._control(node, element)
        except Problem as problem:
            self._findings.add(problem, self._source.span if problem.rule == "limit" else node.span)
            return None
        finally:
            self._depth -= 1
        element.find_reads()
        return element

    def _kind_of(self, node: Mapping) -> str:
        kinds = ["use", "slot", *element_kinds()]
        named = [key for key in node.values if key in kinds]
        if len(named) > 1:
            message = f'one element cannot be both "{named[0]}" and "{named[1]}"'
            raise Problem("unknown-element", message, 'start each element with "- "')
        if not named:
            keys = [key for key in node.values if key not in (*_CONTROL, *prop.PLACEMENT)]
            word = next((key for key in keys if nearest(key, kinds)), keys[0] if keys else "")
            raise unknown("element", word, kinds, "unknown-element")
        return named[0]

    def _drawn(self, name: str, node: Mapping, element: Element) -> None:
        kind = element.kind = element_kinds()[name]
        own = kind.properties
        styled = prop.TEXT_STYLE if kind.sets_text else prop.COLOR
        known = dict.fromkeys([name, *own, *styled, *prop.PLACEMENT, *_CONTROL])
        check_keys(node, known, self._findings, what="property")
        self._style(node.given("style"), element.style, ())
        self._set(node, styled, element.style)
        self._set(node, own, element.values)
        # A value that comes out empty for some card falls back on its default too.
        element.values.constant = prop.defaults_of(own, self._context) | element.values.constant
        self._set(node, prop.PLACEMENT, element.placement)
        self.has_obstacles = self.has_obstacles or "keep_clear" in node.values
        if kind.kind == "text":
            game = self._context.game
            element.styles = self._named_styles
            element.reads_its_card = bool(game.keywords or game.own_name)
        if kind.holds_children:
            element.children = self._elements(node.given(name))

    def _slot(self, _: str, node: Mapping, element: Element) -> None:
        check_keys(node, ["slot", "draw", *_CONTROL], self._findings, what="property")
        self._style(node.given("style"), element.style, ())
        self._set(node, prop.COLOR, element.style)
        name = text_of(node.values["slot"])
        if name == CONTENT_SLOT and self._contents:
            # What was passed in belongs to the caller, and may use this very component again.
            passed, using = self._contents.pop(), self._using
            self._using = passed[1].copy()
            drawn = passed[0] or items_of(node.given("draw"))
            element.children = self._elements(Sequence(drawn, node.span))
            self._contents.append(passed)
            self._using = using
        else:
            self._slots_met[name] = None
            element.children = self._elements(self._source.slots.get(name, node.given("draw")))

    def _definition(self, name: str) -> Mapping:
        if name not in self._source.components:
            raise unknown("component", name, self._source.components, "unknown-component")
        definition = as_mapping(self._source.components[name], self._findings)
        check_keys(definition, ("params", "draw", "about"), self._findings, ["draw"])
        return definition

    def _use(self, _: str, node: Mapping, element: Element) -> None:
        name = text_of(node.values["use"])
        definition = self._definition(name)
        if name in self._using:
            raise Problem("template-loop", f'the component "{name}" uses itself')
        params = as_mapping(definition.given("params"), self._findings)
        arguments = as_mapping(node.given("with"), self._findings)
        required = [key for key in params.values if params.given(key) is None]
        given = Mapping(arguments.values, arguments.key_spans, node.span)
        check_keys(given, params.values, self._findings, required, "parameter")
        drawn = items_of(definition.given("draw"))
        own = ("use", "with", "draw", "for", "let", "if")
        if extra := [key for key in node.values if key not in own]:
            root = drawn[0] if len(drawn) == 1 else None
            if not isinstance(root, Mapping):
                message = f'"{extra[0]}" can be set only on a component that is one element'
                raise Problem("unknown-field", message, 'put its elements in a "box"')
            values = root.values | {key: node.values[key] for key in extra}
            spans = root.key_spans | {key: node.key_spans[key] for key in extra}
            drawn = [Mapping(values, spans, node.span)]
        self._contents.append((items_of(node.given("draw")), self._using.copy()))
        self._using.append(name)
        inner = Element(
            self._context, node.span, children=self._elements(Sequence(drawn, node.span))
        )
        self._using.pop()
        self._contents.pop()
        defaults = {
            key: value for key, value in params.values.items() if key not in arguments.values
        }
        inner.let = self._lets(arguments.values | defaults)
        inner.find_reads()
        element.children = [inner]

    def _control(self, node: Mapping, element: Element) -> None:
        element.let = self._lets(as_mapping(node.given("let"), self._findings).values)
        if "if" in node.values:
            element.condition = self._bare(text_of(node.values["if"]), node.values["if"].span)
        if "for" in node.values:
            text, span = text_of(node.values["for"]).strip(), node.values["for"].span
            loop = _LOOP.fullmatch(text.removesuffix("}}") if text.startswith("{{") else text)
            if not loop:
                hint = 'write it like "for: item in items"'
                raise Problem("expression-syntax", f'cannot read the loop "{text}"', hint)
            names = tuple(name.strip() for name in loop[1].split(","))
            element.loop = Loop(names, self._bare(loop[2], span))

    def _bare(self, text: str, span: Span) -> Value:
        """An expression that may be written without its braces."""
        source = text.strip() if text.lstrip().startswith("{{") else f"{{{{ {text.strip()} }}}}"
        try:
            return Value(Expression.of(source), ANYTHING, span)
        except Problem as problem:
            self._findings.add(problem, span)
            return Value(Expression.of(""), ANYTHING, span)

    def _lets(self, nodes: abc.Mapping[str, Node]) -> dict[str, Value]:
        values = {}
        for name, node in nodes.items():
            try:
                values[name] = Value(named_value(node), ANYTHING, node.span)
            except Problem as problem:
                self._findings.add(problem, node.span)
        return values

    def _style(self, node: Node | None, into: Values, within: tuple[str, ...]) -> None:
        """`style` gives names of styles, or properties in place, or a list of both."""
        for item in items_of(node):
            spend(_STEPS_A_STYLE)
            if isinstance(item, Mapping):
                check_keys(item, [*prop.TEXT_STYLE, "style"], self._findings, what="property")
                self._style(item.given("style"), into, within)
                self._set(item, prop.TEXT_STYLE, into)
                continue
            name, styles = text_of(item), self._source.styles
            if name not in styles:
                self._findings.add(unknown("style", name, styles, "unknown-style"), item.span)
            elif name in within or len(within) > limits.NESTING:
                self._findings.error("template-loop", f'the style "{name}" uses itself', item.span)
            else:
                self._style(styles[name], into, (*within, name))

    def _set(self, node: Mapping, known: prop.Properties, into: Values) -> None:
        for name, given in node.values.items():
            if name in known and not is_blank(given):
                try:
                    into.set(name, self._value(given, known[name].type))
                except Problem as problem:
                    self._findings.about(field=name).add(problem, given.span)

    def _value(self, node: Node, kind: PropertyType) -> Any:
        expression = Expression.of(", ".join(text_of(item) for item in items_of(node)).rstrip("\n"))
        if expression.is_constant:
            if single := _SINGLE_BRACES.search(expression.source):
                message, right = f'"{single[0]}" prints as typed', f"{{{single[0]}}}"
                problem = Problem("expression-syntax", message, f'did you mean "{right}"?', right)
                self._findings.add(problem, node.span, "warning")
            return kind.convert(expression.source, self._context)
        return Value(expression, kind, node.span)


def _mapping(span: Span, **values: Node) -> Mapping:
    return Mapping(values, dict.fromkeys(values, span), span)
