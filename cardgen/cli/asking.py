"""Asking the person at the terminal what a bare file left in doubt."""

import re
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import click

from cardgen import api
from cardgen.base.findings import GameError, Problem
from cardgen.model.reading import Doubt, Reading, Topic
from cardgen.report.terminal import printable

# In this order, since leaving a sheet out settles its rows. So there are three at most.
_QUESTIONS = {
    "sheet": ("Does this hold cards?", "Which of these hold cards?"),
    "count": ("Is this the number of copies?", "Which of these give the number of copies?"),
    "row": ("Is this a card?", "Which of these are cards?"),
}
_MOST_SHOWN = 15


def has_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and sys.stderr.isatty()


def settled(game: str | Path, reading: Reading) -> Reading:
    """The reading, with the person's answers. With no terminal, nothing is asked."""
    if not has_a_terminal() or not api.is_bare(game):
        return reading
    doubts = _doubts(game, reading)
    for kind, questions in _QUESTIONS.items():
        if own := [doubt for doubt in doubts if doubt.topic.kind == kind]:
            answers = _ask_one(questions[0], own[0]) if len(own) == 1 else _ask(questions[1], own)
            reading = replace(reading, answers={**reading.answers, **answers})
            doubts = _doubts(game, reading) if answers else doubts
    if reading.answers:
        try:
            _say(f"Your answers are kept in {api.keep_answers(game, reading.answers)}.\n")
        except (OSError, Problem) as error:
            _say(f"Your answers hold for this run alone, as they cannot be kept: {error}\n")
    return reading


def _doubts(game: str | Path, reading: Reading) -> tuple[Doubt, ...]:
    # The command itself will report the errors.
    with suppress(GameError):
        return api.read(game, reading=reading).doubts
    return ()


def _say(text: str) -> None:
    click.echo("\n".join(map(printable, text.split("\n"))), err=True)


def _typed(prompt: str) -> str:
    typed: str = click.prompt(prompt, "", show_default=False, err=True)
    return typed.strip().casefold()


def _ask_one(question: str, doubt: Doubt) -> dict[Topic, bool]:
    _say(f"{question}\n  {doubt.place} ({doubt.reason})\n    {doubt.sample}")
    guess = "yes" if doubt.guess else "no"
    while typed := _typed(f"Type y or n, or press Enter to go on with {guess} for now"):
        if typed in ("y", "yes", "n", "no"):
            return {doubt.topic: typed.startswith("y")}
    return {}


def _ask(question: str, doubts: list[Doubt]) -> dict[Topic, bool]:
    shown = doubts[:_MOST_SHOWN]
    _say(question)
    for number, doubt in enumerate(shown, 1):
        _say(f"{number:>3}  {doubt.place} ({doubt.reason})\n       {doubt.sample}")
    if len(doubts) > len(shown):
        _say(f"     and {len(doubts) - len(shown)} more, which all or none answers for too")
    prompt = "Type their numbers, all or none, or press Enter to go on with the guesses for now"
    while typed := _typed(prompt):
        if typed in ("all", "none"):
            return {doubt.topic: typed == "all" for doubt in doubts}
        numbers = set(re.split(r"[,\s]+", typed))
        if numbers <= {str(number + 1) for number in range(len(shown))}:
            return {doubt.topic: str(at) in numbers for at, doubt in enumerate(shown, 1)}
    return {}
