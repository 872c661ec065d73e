"""The work that one card, page or phrase may cause. Steps are counted, not seconds, so that a
game is accepted or refused alike on every machine."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import TypeVar

from cardgen.base import limits
from cardgen.base.findings import Findings, GameError, Span

Result = TypeVar("Result")

_left: ContextVar[list[int] | None] = ContextVar("steps left", default=None)
_HINT = "look for loops inside loops, or for a value that is doubled again and again"


class Overrun(Exception):
    """No Problem, so that it passes the handlers that would go on to the next element or card."""

    def __init__(self, limit: int, unit: str) -> None:
        self.problem = limits.exceeded("the work asked for here", limit, unit, _HINT)
        self.span: Span | None = None


def spend(steps: int) -> None:
    if left := _left.get():
        left[0] -= steps
        if left[0] < 0:
            raise Overrun(limits.STEPS, "steps")


@contextmanager
def budgeted(span: Span, card: str | None = None, left: list[int] | None = None) -> Iterator[None]:
    """Work inside other work shares its budget. An overrun is a GameError, at `span` if the
    overrun has no place of its own."""
    if _left.get():
        yield
        return
    token = _left.set(left or [limits.STEPS])
    try:
        yield
    except Overrun as overrun:
        findings = Findings()
        findings.about(card=card).add(overrun.problem, overrun.span or span)
        raise GameError(findings) from None
    finally:
        _left.reset(token)


@contextmanager
def drawing_on(left: list[int]) -> Iterator[None]:
    """For a caller that counts its own steps, and has these left. An overrun is its to report."""
    token = _left.set(left)
    try:
        yield
    finally:
        _left.reset(token)


class SharedBudget:
    """For pieces that reuse one another's work, which must not let a costly one through.

    They draw on one budget, so all that a piece reuses has been paid for from it. When it runs out,
    the remembered work is forgotten, and the piece is tried by itself on a full one.
    """

    def __init__(self, forget: Callable[[], None]) -> None:
        self._forget = forget
        self._left = [limits.STEPS]

    def run(self, work: Callable[[], Result], span: Span, card: str | None = None) -> Result:
        if _left.get():
            return work()
        if self._left[0] < limits.STEPS:
            with suppress(GameError), budgeted(span, card, self._left):
                return work()
            self._forget()
            self._left[0] = limits.STEPS
        with budgeted(span, card, self._left):
            return work()
