"""Writing files so that a failure leaves what was there before."""

import contextlib
import errno
import os
import re
import secrets
import shutil
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from cardgen.base.signatures import is_like

_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def safe_name(name: str) -> str:
    """Windows keeps some names for devices, whatever their suffix."""
    return f"_{name}" if _RESERVED.fullmatch(name) else name


def not_ours(path: Path) -> FileExistsError:
    reason = "cardgen did not make this file, or it has been changed since"
    advice = "nothing was written: move the file away, or write somewhere else"
    return FileExistsError(errno.EEXIST, f"{reason}, so {advice}", str(path))


class Staging:
    """Files that wait, hidden, in the folder that they are for."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._paths: list[Path] = []

    def spare_path(self) -> Path:
        self._paths.append(self._folder / f".{secrets.token_hex(6)}.part")
        return self._paths[-1]

    def stage(self, name: str, data: bytes, is_synced: bool = True) -> Path:
        path = self.spare_path()
        try:
            with path.open("xb") as file:
                file.write(data)
                if is_synced:
                    file.flush()
                    os.fsync(file.fileno())
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(self._folder / name)) from None
        return path

    def move(self, moves: Sequence[tuple[Path, Path]]) -> None:
        """Make each move, from one path to another, or else none of them."""
        undoing: list[tuple[Path, Path]] = []
        try:
            for source, target in moves:
                # A copy, so that even a kill leaves no place empty.
                backup = self._copy_of(target) if len(moves) > 1 else None
                try:
                    self._move(source, target)
                except FileNotFoundError:
                    # Another run may have cleared an earlier file away first.
                    if source in self._paths:
                        raise
                    continue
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
            raise _explained(error, path) from None

    def _move(self, source: Path, target: Path) -> None:
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            source.replace(target)
        except OSError as error:
            raise _explained(error, target if source in self._paths else source) from None

    def clear(self) -> None:
        for path in self._paths:
            with contextlib.suppress(OSError):
                path.unlink(missing_ok=True)


def _explained(error: OSError, path: Path) -> OSError:
    reason = str(error.strerror)
    if isinstance(error, PermissionError):
        reason += "; if it is open in a viewer, close that and try again"
    return OSError(error.errno, reason, str(path))


@contextlib.contextmanager
def staging(folder: Path) -> Iterator[Staging]:
    folder.mkdir(parents=True, exist_ok=True)
    own = Staging(folder)
    try:
        yield own
    finally:
        own.clear()


def write_together(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write all the files beside their places, and only then move them in."""
    with staging(folder) as own:
        own.move([(own.stage(name, data), folder / name) for name, data in files.items()])


def write_output(folder: Path, files: Mapping[str, bytes]) -> None:
    """Each may replace only a file of its own kind that cardgen made, or an empty one."""
    for name, data in files.items():
        path = folder / name
        if path.exists() and path.stat().st_size and not is_like(path.read_bytes(), data):
            raise not_ours(path)
    write_together(folder, files)


def overwrite(path: Path, data: bytes) -> None:
    """Replace a source file whole, keeping its permissions and any link to it."""
    target = path.resolve()
    mode = target.stat().st_mode
    if not mode & 0o222:
        raise PermissionError(errno.EACCES, "the file is read-only", str(path))
    write_together(target.parent, {target.name: data})
    target.chmod(mode)
