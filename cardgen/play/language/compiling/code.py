"""Writing Python. A game's texts become numbered constants, and its names numbered identifiers."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

from cardgen.base import limits
from cardgen.base.findings import Findings, GameError, Problem, Span
from cardgen.play.language.program import FILE_NAME, Line

# Python nests no more than twenty loops.
_DEEPEST = 19


class Mistake(Exception):
    """A problem in the rules, at its place. With none, it follows from one that was reported."""

    def __init__(self, problem: Problem | None, span: Span) -> None:
        self.problem, self.span = problem, span


class Function:
    """It `asks` if it may stop for a decision, and is then a generator."""

    def __init__(self, name: str, parameters: str, span: Span) -> None:
        self.name, self.span = name, span
        self.texts = [f"def {name}({parameters}):"]
        self.lines = [Line(span, None)]
        self.asks = self.is_open = False
        self.loop: Span | None = None
        self._depth = 1

    def add(self, *texts: str) -> None:
        for text in texts:
            self.asks = self.asks or "yield" in text
            self.texts.append(" " * self._depth + text)
            self.lines.append(Line(self.span, self.loop))

    @contextmanager
    def block(self, header: str) -> Iterator[None]:
        """In the header, COST becomes the number of lines within."""
        if self._depth > _DEEPEST * 2:
            raise too_deep()
        self.add(header)
        at, self._depth = len(self.texts), self._depth + 1
        try:
            yield
        finally:
            if len(self.texts) == at:
                self.add("pass")
            self.texts[at - 1] = self.texts[at - 1].replace("COST", str(len(self.texts) - at))
            self._depth -= 1

    def call(self, other: "Function", arguments: str) -> None:
        # One that is still being written may yet turn out to ask.
        if other.is_open:
            self.add(f"yield from {other.name}({arguments}) or ()")
        else:
            self.add(f"{'yield from ' if other.asks else ''}{other.name}({arguments})")


def too_deep() -> Problem:
    return Problem(
        "limit", "this is nested too deeply", 'move a part of it to "phases" or "define"'
    )


class Source:
    def __init__(self, known: dict[str, Any]) -> None:
        self.globals = {**known, "__builtins__": {}}
        self._functions: list[Function] = []
        self._identifiers: dict[str, str] = {}
        self._numbers = count()
        self._size = 0

    def constant(self, value: Any) -> str:
        if value is None or type(value) in (bool, int):
            return f"({value!r})"
        name = self.fresh("k")
        self.globals[name] = value
        return name

    def identifier(self, name: str) -> str:
        """The attribute that holds a zone, a counter or a field."""
        return self._identifiers.setdefault(name, f"n{len(self._identifiers)}")

    def fresh(self, prefix: str = "v") -> str:
        return f"{prefix}{next(self._numbers)}"

    def spend(self, span: Span) -> None:
        """Steps that are used in many places are compiled for each."""
        self._size += 1
        if self._size > limits.RULE_LINES:
            findings = Findings()
            findings.add(limits.exceeded("the size of the rules", limits.RULE_LINES, "steps"), span)
            raise GameError(findings)

    @contextmanager
    def function(self, parameters: str, span: Span) -> Iterator[Function]:
        self.spend(span)
        function = Function(self.fresh("f"), parameters, span)
        self._functions.append(function)
        function.is_open = True
        try:
            yield function
        finally:
            function.is_open = False
            function.add("return None")
            whole = str(len(function.texts))
            function.texts = [text.replace("COST", whole) for text in function.texts]

    def run(self) -> list[Line]:
        """Defines the functions among the `globals`, and gives the place of each line."""
        lines = [line for function in self._functions for line in function.lines]
        text = "\n".join(text for function in self._functions for text in function.texts)
        try:
            code = compile(text, FILE_NAME, "exec")
        except (SyntaxError, RecursionError, MemoryError) as error:
            at = min(getattr(error, "lineno", None) or 1, len(lines))
            raise Mistake(too_deep(), lines[at - 1].span) from error
        exec(code, self.globals)
        return lines
