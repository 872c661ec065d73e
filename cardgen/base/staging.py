"""Writing files so that neither a failure nor another run spoils what was there before."""

import contextlib
import errno
import os
import re
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

_LOCK = ".cardgen.lock"
# A run holds the lock on `.TOKEN.part` for as long as it needs its `.TOKEN-1.part` and so on.
_CLAIM = re.compile(r"\.[0-9a-f]{12}\.part")

Move = tuple[Path, Path]


@contextlib.contextmanager
def _holding(path: Path, waits: bool = True) -> Iterator[None]:
    """A lock that leaves no file behind. Raises TimeoutError if it is taken and may not wait."""
    from filelock import FileLock

    lock = FileLock(path, blocking=waits)
    try:
        lock.acquire()
    except TimeoutError:
        raise
    except OSError as error:
        # Some network drives have no locks. There, one run at a time must still work.
        if not (waits and error.errno in (errno.ENOLCK, errno.ENOTSUP)):
            raise OSError(error.errno, error.strerror, str(path.parent)) from None
    try:
        yield
    finally:
        # Only the holder may remove it. One who waited on the removed file then tries again.
        with contextlib.suppress(OSError):
            path.unlink()
        lock.release()


def locked(folder: Path) -> contextlib.AbstractContextManager[None]:
    """Meanwhile, no other run of cardgen changes this folder."""
    return _holding(folder / _LOCK)


class Staging:
    """Files that wait, hidden, in the folder that they are for."""

    def __init__(self, claim: Path) -> None:
        self.folder, self._claim = claim.parent, claim
        self._paths: set[Path] = set()

    def spare_path(self) -> Path:
        path = self._claim.with_stem(f"{self._claim.stem}-{len(self._paths)}")
        self._paths.add(path)
        return path

    def stage(
        self, name: str, data: bytes, is_synced: bool = True, like: Path | None = None
    ) -> Path:
        """The file gets the owner and permissions of the one that it is `like`."""
        path = self.spare_path()
        try:
            with path.open("xb") as file:
                if like:
                    _copy_access(like, path)
                file.write(data)
                if is_synced:
                    file.flush()
                    os.fsync(file.fileno())
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(self.folder / name)) from None
        return path

    def move(self, moves: Sequence[Move]) -> None:
        """Make each move, from one path to another, or else none of them."""
        undoing: list[Move] = []
        try:
            for source, target in moves:
                # A copy, so that even a kill leaves no place empty.
                backup = self._copy_of(target) if len(moves) > 1 else None
                self._move(source, target)
                undoing += [(backup, target), (target, source)] if backup else [(target, source)]
        except BaseException:
            for source, target in reversed(undoing):
                with contextlib.suppress(OSError):
                    source.replace(target)
            raise

    def _copy_of(self, path: Path) -> Path | None:
        try:
            return Path(shutil.copy2(path, self.spare_path()))
        except FileNotFoundError:
            return None
        except OSError as error:
            raise explained(error, path) from None

    def _move(self, source: Path, target: Path) -> None:
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            source.replace(target)
        except OSError as error:
            raise explained(error, target if source in self._paths else source) from None


def _copy_access(model: Path, path: Path) -> None:
    # Only root may give a file away, and some file systems keep none of this.
    with contextlib.suppress(OSError):
        if hasattr(os, "chown"):
            facts = model.stat()
            os.chown(path, -1, facts.st_gid)
            os.chown(path, facts.st_uid, -1)
    with contextlib.suppress(OSError):
        shutil.copystat(model, path)
        os.utime(path)


def explained(error: OSError, path: Path) -> OSError:
    reason = str(error.strerror)
    if isinstance(error, PermissionError):
        reason += "; if it is open in a viewer or an editor, close that and try again"
    return OSError(error.errno, reason, str(path))


@contextlib.contextmanager
def _claimed(claim: Path, waits: bool) -> Iterator[None]:
    with _holding(claim, waits):
        try:
            yield
        finally:
            for path in list(claim.parent.glob(f"{claim.stem}-*.part")):
                with contextlib.suppress(OSError):
                    path.unlink()


@contextlib.contextmanager
def staging(folder: Path) -> Iterator[Staging]:
    """It first clears away what any killed run has left in the folder."""
    folder.mkdir(parents=True, exist_ok=True)
    for path in list(folder.glob(".*.part")):
        if _CLAIM.fullmatch(path.name):
            with contextlib.suppress(OSError), _claimed(path, waits=False):
                pass
    claim = folder / f".{os.urandom(6).hex()}.part"
    with _claimed(claim, waits=True):
        yield Staging(claim)
