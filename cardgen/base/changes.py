"""Changing a user's files. Every edit, by any command, is made here."""

import contextlib
import errno
import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.base.findings import Conflict
from cardgen.base.staging import explained, locked, staging


class Change(NamedTuple):
    """`before` has the bytes that the edit was worked out from. None stands for no file."""

    file: Path
    before: bytes | None
    after: bytes | None

    def reversed(self) -> "Change":
        return Change(self.file, self.after, self.before)


def changed_elsewhere(file: Path) -> Conflict:
    return Conflict(f"{file.name} has been changed elsewhere")


def make_changes(changes: Sequence[Change]) -> None:
    """Make them all, or none. Raises Conflict if a file is no longer as it was read."""
    for change in changes:
        _require_as_it_was(change)
    real = [change for change in changes if change.before != change.after]
    begun = 0
    try:
        for change in real:
            begun += 1
            _make(change)
    except BaseException as error:
        # An interruption may come just after the last was made. If it was not, this is refused.
        made = begun - 1 if isinstance(error, Conflict) else begun
        for change in reversed(real[:made]):
            with contextlib.suppress(OSError):
                _make(change.reversed())
        raise


def _require_as_it_was(change: Change) -> None:
    file, before, _ = change
    if before is None:
        if os.path.lexists(file):
            raise Conflict(f"{file.name} is already there")
    elif not file.is_file():
        raise Conflict(f"{file.name} is no longer there")
    elif file.read_bytes() != before:
        raise changed_elsewhere(file)


def _make(change: Change) -> None:
    """A link to the file stays a link, and the file keeps its owner and permissions."""
    file, before, after = change
    target = file.resolve()
    facts = target.stat() if before is not None and target.exists() else None
    # Replacing a file asks only for leave to write in its folder.
    if facts and not (facts.st_mode & 0o222 and os.access(target, os.W_OK)):
        raise PermissionError(errno.EACCES, "the file is read-only", str(file))
    with staging(target.parent) as own:
        staged = own.stage(target.name, after or b"", like=target if facts else None)
        with locked(target.parent):
            _require_as_it_was(change)
            if after is None:
                file.unlink()
            elif before is not None and facts and facts.st_nlink > 1:
                # A kill during the write leaves this whole copy, which no later run clears away.
                copy = target.with_name(f"{target.name}{staged.stem}.copy")
                own.move([(staged, copy)])
                try:
                    _write_in_place(target, before, after)
                except OSError:
                    copy.unlink()
                    raise
                copy.unlink()
            else:
                own.move([(staged, target)])


def _write_in_place(path: Path, before: bytes, after: bytes) -> None:
    """For a file with several names, which a new file would part."""

    def write(data: bytes) -> None:
        with path.open("r+b") as file:
            file.write(data)
            file.truncate()

    try:
        write(after)
    except OSError as error:
        with contextlib.suppress(OSError):
            write(before)
        raise explained(error, path) from None
