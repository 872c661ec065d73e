"""The changes that the studio has made to files, to undo and redo."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.base.changes import Change, make_changes
from cardgen.base.findings import UsageError

_MOST_STEPS = 200


class Step(NamedTuple):
    """A later step has a greater number."""

    number: int
    label: str
    changes: Sequence[Change]

    def take(self) -> None:
        make_changes(self.changes)

    def take_back(self) -> None:
        make_changes([change.reversed() for change in self.changes])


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
