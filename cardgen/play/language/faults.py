"""A fault in play, traced back to its step and its card."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from traceback import walk_tb

from cardgen.base.findings import Findings, GameError
from cardgen.play.breaches import Breach, Endless
from cardgen.play.language.pieces import Piece
from cardgen.play.language.program import FILE_NAME, LinePlace, Program
from cardgen.play.language.table import EndlessLoop


def traced(error: Exception, lines: Sequence[LinePlace]) -> Exception:
    """A fault that did not pass through the rules is left as it is."""
    frames = [(f, n) for f, n in walk_tb(error.__traceback__) if f.f_code.co_filename == FILE_NAME]
    if not frames:
        return error
    places = [lines[number - 1] for _, number in reversed(frames)]
    held = (
        frame.f_locals.get(name) for frame, _ in reversed(frames) for name in ("this", "subject")
    )
    card = next((piece.face.card for piece in held if isinstance(piece, Piece)), None)
    breach = error if isinstance(error, Breach) else _explained(error)
    loops = [place.loop for place in places if place.loop and isinstance(error, EndlessLoop)]
    breach.span, breach.card = (*loops, places[0].span)[0], card
    return breach


@contextmanager
def tracing(program: Program) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise traced(error, program.lines) from None


@contextmanager
def reporting_failures(program: Program) -> Iterator[None]:
    """An expression that fails outside a game is an error at its place in the rules."""
    try:
        yield
    except GameError:
        raise
    except Exception as error:
        breach, findings = traced(error, program.lines), Findings()
        if not (isinstance(breach, Breach) and breach.span):
            raise
        card = findings.about(card=breach.card.name if breach.card else None)
        card.error("expression-failed", str(breach), breach.span)
        findings.raise_errors()


def _explained(error: Exception) -> Breach:
    if isinstance(error, RecursionError):
        return Endless("this goes on without end: a phase, an effect or a trigger causes itself")
    if isinstance(error, ZeroDivisionError):
        return Breach("this divides by 0")
    if "NoneType" in str(error):
        return Breach(
            'a value here is none, as the top of an empty zone is; test it first with "if"'
        )
    reason = re.sub(r"'n\d+'", "of that name", str(error))
    return Breach(f"this cannot be worked out: {reason}")
