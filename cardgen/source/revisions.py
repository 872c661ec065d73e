"""A game as it was at a git revision."""

import io
import subprocess
import tarfile
from pathlib import Path

from cardgen.base.findings import UsageError


def _git(folder: Path, *arguments: str) -> bytes | None:
    try:
        done = subprocess.run(["git", "-C", str(folder), *arguments], capture_output=True)
    except FileNotFoundError:
        return None
    return None if done.returncode else done.stdout


def checked_out(revision: str, path: Path, scratch: Path) -> Path | None:
    """A copy of `path` at the revision, under its own name. None if there is no such revision."""
    path = path.resolve()
    folder = path.parent if path.is_file() or path.suffix else path
    repository = next(parent for parent in (folder, *folder.parents) if parent.is_dir())
    commit = _git(repository, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    top = _git(repository, "rev-parse", "--show-toplevel")
    if not (commit and top):
        return None
    root = Path(top.decode().strip()).resolve()
    inside = "/".join(folder.relative_to(root).parts)
    archive = _git(root, "archive", f"{commit.decode().strip()}:{inside}")
    copy = scratch / folder.name
    with tarfile.open(fileobj=io.BytesIO(archive or bytes(1024))) as files:
        for member in files:
            content = files.extractfile(member) if member.isfile() else None
            if content and ".." not in Path(member.name).parts:
                (copy / member.name).parent.mkdir(parents=True, exist_ok=True)
                (copy / member.name).write_bytes(content.read())
    wanted = copy if folder == path else copy / path.name
    if not wanted.exists():
        raise UsageError(f'"{path.name}" is not there at the revision {revision}')
    return wanted
