"""The changes that the studio has made to files, to undo and redo."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cardgen.base.files import overwrite, write_together
from cardgen.base.findings import Conflict, UsageError

_MOST_STEPS = 200


class Change(NamedTuple):
    """None stands for a file that is not there."""

    file: Path
    before: bytes | None
    after: bytes | None

    def reversed(self) -> "Change":
        return Change(self.file, self.after, self.before)


class Step(NamedTuple):
    """A later step has a greater number."""

    number: int
    label: str
    changes: Sequence[Change]

    def take(self) -> None:
        _make_all(self.changes)

    def take_back(self) -> None:
        _make_all([change.reversed() for change in self.changes])


@dataclass(frozen=True)
class History:
    """Each method changes the files and gives the new history. A refusal changes nothing."""

    done: tuple[Step, ...] = ()
    undone: tuple[Step, ...] = ()
    steps_taken: int = 0

    def do(self, label: str, changes: Sequence[Change]) -> "History":
        step = Step(self.steps_taken + 1, label, changes)
        step.take()
        return History((*self.done, step)[-_MOST_STEPS:], (), step.number)

    def undo(self) -> "History":
        if not self.done:
            raise UsageError("there is nothing to undo")
        self.done[-1].take_back()
        return History(self.done[:-1], (*self.undone, self.done[-1]), self.steps_taken)

    def redo(self) -> "History":
        if not self.undone:
            raise UsageError("there is nothing to redo")
        self.undone[-1].take()
        return History((*self.done, self.undone[-1]), self.undone[:-1], self.steps_taken)


def _make_all(changes: Sequence[Change]) -> None:
    for file, before, _ in changes:
        _require_as_it_was(file, before)
    for index, change in enumerate(changes):
        try:
            _make(change)
        except OSError:
            for made in changes[:index]:
                _make(made.reversed())
            raise


def _require_as_it_was(file: Path, data: bytes | None) -> None:
    if data is None:
        if file.exists():
            raise UsageError(f"{file.name} is already there")
    elif not file.is_file():
        raise Conflict(f"{file.name} is no longer there")
    elif file.read_bytes() != data:
        raise Conflict(f"{file.name} has been changed elsewhere")


def _make(change: Change) -> None:
    file, before, after = change
    if after is None:
        file.unlink()
    elif before is None:
        write_together(file.parent, {file.name: after})
    else:
        overwrite(file, after)
