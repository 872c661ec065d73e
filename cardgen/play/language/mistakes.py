"""A problem in the rules, with its place."""

from collections.abc import Iterator
from contextlib import contextmanager

from cardgen.base.findings import Findings, Problem, Span


class Mistake(Exception):
    """With no `problem`, it follows from one that has been reported."""

    def __init__(self, problem: Problem | None, span: Span) -> None:
        self.problem = problem
        self.span = span

    def report(self, findings: Findings) -> None:
        if self.problem:
            findings.add(self.problem, self.span)


def too_deep() -> Problem:
    hint = 'move a part of it to "phases" or "define"'
    return Problem("limit", "this is nested too deeply", hint)


@contextmanager
def at(span: Span) -> Iterator[None]:
    """A problem that has no place yet gets this one."""
    try:
        yield
    except Problem as problem:
        raise Mistake(problem, span) from None
    except RecursionError:
        raise Mistake(too_deep(), span) from None


@contextmanager
def reporting(findings: Findings) -> Iterator[None]:
    """So that one run finds a mistake in each step that has one."""
    try:
        yield
    except Mistake as mistake:
        mistake.report(findings)
