"""Folders as they were at a git revision."""

import os
import subprocess
import tarfile
import tempfile
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from cardgen.base.findings import UsageError


def _command(folder: Path, *arguments: str) -> list[str]:
    return ["git", "--literal-pathspecs", "-C", str(folder), *arguments]


def _git(folder: Path, *arguments: str) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(_command(folder, *arguments), capture_output=True)


def _refusal(said: bytes) -> UsageError:
    return UsageError(f"git cannot give that revision: {' '.join(os.fsdecode(said).split())}")


class Revision(NamedTuple):
    root: Path
    commit: str

    def copy(self, folder: Path, to: Path) -> None:
        """With its files as a checkout would give them, through LFS and any other filter."""
        inside = folder.relative_to(self.root).as_posix()
        listing = _git(self.root, "ls-tree", "-rz", self.commit, "--", inside).stdout
        modes = {
            os.fsdecode(name): facts.split()[0]
            for facts, _, name in (row.partition(b"\t") for row in listing.split(b"\0") if row)
        }
        places = {
            name: to / PurePosixPath(name).relative_to(inside)
            for name in modes
            if ".." not in Path(name).parts
        }
        files = {name: place for name, place in places.items() if modes[name].startswith(b"100")}
        for place in files.values():
            place.parent.mkdir(parents=True, exist_ok=True)
        # An archive lacks what is marked export-ignore.
        for name in files.keys() - (self._unpack(inside, files) if files else set()):
            files[name].write_bytes(self._shown(name, "--filters"))
        # Links come last, so that nothing is written through one.
        for name, place in places.items():
            if modes[name] == b"120000" and place.parent.resolve().is_relative_to(to.resolve()):
                with suppress(OSError):
                    place.parent.mkdir(parents=True, exist_ok=True)
                    place.symlink_to(os.fsdecode(self._shown(name, "blob")))

    def _unpack(self, inside: str, places: dict[str, Path]) -> set[str]:
        """Only an archive of the whole commit heeds the .gitattributes above the folder."""
        command, found = _command(self.root, "archive", self.commit, "--", inside), set()
        with tempfile.TemporaryFile() as archive:
            done = subprocess.run(command, stdout=archive, stderr=subprocess.PIPE)
            if done.returncode:
                raise _refusal(done.stderr)
            archive.seek(0)
            with tarfile.open(fileobj=archive, encoding="utf-8") as members:
                for member in members:
                    if member.name in places and (content := members.extractfile(member)):
                        places[member.name].write_bytes(content.read())
                        found.add(member.name)
        return found

    def _shown(self, name: str, how: str) -> bytes:
        done = _git(self.root, "cat-file", how, f"{self.commit}:{name}")
        if done.returncode:
            raise _refusal(done.stderr)
        return done.stdout


def find_revision(name: str, path: Path) -> Revision | None:
    """In the repository that holds `path`, which itself need no longer be there."""
    folder = next(place for place in (path, *path.parents) if place.is_dir())
    try:
        top = _git(folder, "rev-parse", "--show-toplevel")
    except FileNotFoundError:
        return None
    if b"safe.directory" in top.stderr:
        raise _refusal(top.stderr)
    commit = _git(folder, "rev-parse", "--verify", "--end-of-options", f"{name}^{{commit}}")
    if top.returncode or commit.returncode:
        return None
    return Revision(Path(os.fsdecode(top.stdout.strip())).resolve(), commit.stdout.decode().strip())
