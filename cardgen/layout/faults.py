"""Reporting a frame's faults at the data that caused them."""

from collections.abc import Iterator

from cardgen.base.advice import advice
from cardgen.base.findings import Findings, Problem, Severity, Span
from cardgen.expressions import to_text
from cardgen.graphics.frame import Fault, Frame, Text
from cardgen.graphics.visiting import walk
from cardgen.model.game import Card, Game
from cardgen.model.vocabulary import Effects
from cardgen.source.nodes import Mapping

# Faults of content, which a draft marks and goes on from. The others are faults of the template.
CONTENT_RULES = frozenset(
    (
        "text-overflow",
        "outside-trim",
        "missing-glyph",
        "unknown-icon",
        "missing-art",
        "unreadable-art",
    )
)
# A field of a letter or two is found in any text by chance.
_FEWEST_TELLING_LETTERS = 3
_LONG_TEXT = 400


class Excused(Problem):
    """A fault that the template has a stand-in for, so it is only a warning."""


def overflows(frame: Frame) -> bool:
    return any(fault.problem.rule == "text-overflow" for fault in frame.faults)


class FaultReporter:
    def __init__(self, game: Game, findings: Findings, draft: bool) -> None:
        self._game = game
        self._findings = findings
        self._draft = draft
        self._template_faults: set[tuple[str, Span]] = set()

    def at_card(self, frame: Frame, card: Card) -> None:
        """A fault that no field of the card caused is the template's, and is reported once."""
        for fault in _faults(frame):
            problem = fault.problem
            findings = self._findings.about(deck=card.deck, card=card.name)
            blamed = _blame(card, fault.value) if fault.value else None
            if blamed or problem.rule == "text-overflow":
                field, span = blamed or (None, card.span)
                if problem.rule == "text-overflow" and len(fault.value or "") > _LONG_TEXT:
                    problem = self._with_the_back_in_mind(problem, card)
                drawn = (("drawn by the template", fault.span),)
                findings.about(field=field and self._game.decks[card.deck].header(field)).add(
                    problem, span, self._severity(problem), drawn
                )
            elif (problem.message, fault.span) not in self._template_faults:
                self._template_faults.add((problem.message, fault.span))
                met = (("first met by this card", card.span),)
                findings.add(problem, fault.span, self._severity(problem), met)

    def _with_the_back_in_mind(self, problem: Problem, card: Card) -> Problem:
        if self._game.decks[card.deck].continues:
            return problem
        how = 'the deck\'s "long_text: back"'
        if self._game.is_bare:
            how = advice("--long-text back", f"{how}, once you have saved this as a game")
        hint = f"{problem.hint}; or let it go on to the back, with {how}"
        return Problem(problem.rule, problem.message, hint)

    def at_source(self, frame: Frame, span: Span | None = None) -> None:
        """For pages: `span` is where the content came from, if that is not the template."""
        for fault in _faults(frame):
            # A card that failed to load is no fault of the page that shows it.
            if fault.problem.rule == "dangling-reference" and self._game.has_errors:
                continue
            severity = self._severity(fault.problem)
            if span and (fault.value or fault.problem.rule in CONTENT_RULES):
                self._findings.add(fault.problem, span, severity)
            else:
                self._findings.add(fault.problem, fault.span, severity)

    def _severity(self, problem: Problem) -> Severity:
        is_excused = isinstance(problem, Excused)
        return (
            "warning" if is_excused or (self._draft and problem.rule in CONTENT_RULES) else "error"
        )


def _faults(frame: Frame) -> Iterator[Fault]:
    overflowing = set()
    # Inner faults come last. Text that overflows also overflows what holds it: keep the cause.
    for fault in reversed(frame.faults):
        if fault.problem.rule == "text-overflow":
            if fault.value in overflowing:
                continue
            overflowing.add(fault.value)
        yield fault
    if frame.spills and not frame.faults:
        yield from _cut_text(frame)


def _cut_text(frame: Frame) -> Iterator[Fault]:
    for item, matrix, holder in walk(frame):
        if isinstance(item, Text) and holder.span:
            # A line's box is taller than its letters.
            slack = item.size * 0.2
            if not frame.box.holds(matrix.bounds(item.box), slack):
                words = "".join(word.text for word in item.runs[0].words).strip()
                message = f'"{words[:40]}" runs past the edge, and would be cut off'
                yield Fault(Problem("outside-trim", message, "move it in"), holder.span, words)


def _blame(card: Card, value: str) -> tuple[str, Span] | None:
    """The field that is this value, or holds it, or is the largest part of it."""
    best = None
    best_score = 0.0
    given = card.source.values if isinstance(card.source, Mapping) else ()
    for name, content in card.fields.items():
        if name not in given:
            continue
        parts = content if isinstance(content, tuple) else ()
        candidates = [(to_text(part), (name, index)) for index, part in enumerate(parts)]
        if not parts or isinstance(content, Effects):
            candidates.append((to_text(content), (name,)))  # type: ignore[arg-type]
        for text, path in candidates:
            short, long = sorted((text.strip().casefold(), value.casefold()), key=len)
            by_chance = len(short) < _FEWEST_TELLING_LETTERS and len(text.strip()) < len(value)
            if short and short in long and not by_chance and len(short) / len(long) > best_score:
                best, best_score = (name, card.span_of(*path)), len(short) / len(long)
    return best
