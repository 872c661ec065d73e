"""What commands print: findings, JSON, progress, and what became of the files that they write."""

import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import click

from cardgen import api
from cardgen.base.changes import Change
from cardgen.base.findings import Conflict, Finding
from cardgen.model.results import Progress
from cardgen.report.findings_text import count_text, findings_text
from cardgen.report.terminal import json_text, printable

# Quick work shows no bar, and does not pay for loading one.
_PATIENCE = 0.7


def show_findings(findings: Sequence[Finding]) -> None:
    if findings:
        click.echo(f"{findings_text(findings)}\n\nFound {count_text(findings)}.", err=True)


def save(folder: Path, files: Mapping[str, bytes]) -> None:
    show_findings(api.save(folder, files))


def write_changes(changes: Sequence[Change]) -> None:
    try:
        api.make_changes(changes)
    except Conflict as error:
        raise Conflict(f"{error}, so it was not written; run the command again") from None


def show_json(document: Any) -> None:
    click.echo(json_text(document))


class _Bar:
    """It appears only if the work goes on for a while."""

    def __init__(self, label: str, stack: ExitStack) -> None:
        self._label, self._stack, self._started = label, stack, time.monotonic()
        self._shown: Any = None

    def name(self, label: str) -> None:
        self._label = label

    def __call__(self, done: int, total: int) -> None:
        if not self._shown and time.monotonic() - self._started > _PATIENCE:
            self._shown = self._stack.enter_context(_bar())
            self._shown.add_task("")
        if self._shown:
            self._shown.update(0, completed=done, total=total, description=printable(self._label))


@contextmanager
def progress_bar(label: str) -> Iterator[Progress | None]:
    """A bar on standard error, if that is a terminal. The work may give it another label."""
    with ExitStack() as stack:
        yield _Bar(label, stack) if sys.stderr.isatty() else None


def _bar() -> Any:
    from rich import console, progress

    return progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
        console=console.Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )
