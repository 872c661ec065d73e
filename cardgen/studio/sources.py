"""All that a piece of work was made from, to tell later whether any of it has changed."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from cardgen.base.record import digest_of
from cardgen.source.folder import reading_from
from cardgen.source.lookups import Lookups, have_the_same_answers, noting_lookups


class _Read(NamedTuple):
    stamp: tuple[int, int]
    digest: str


def _stamp(file: Path) -> tuple[int, int]:
    facts = file.stat()
    return facts.st_mtime_ns, facts.st_size


class Sources(NamedTuple):
    """The templates, art and fonts that were read, and the files that were looked for."""

    files: dict[Path, _Read]
    lookups: Lookups

    def are_unchanged(self) -> bool:
        try:
            # A file that was saved again, or put back by Undo, may well be the same.
            are_the_same = all(
                _stamp(file) == read.stamp or digest_of(file.read_bytes()) == read.digest
                for file, read in self.files.items()
            )
        except OSError:
            return False
        return are_the_same and have_the_same_answers(self.lookups)


class _Digests(dict[Path, bytes]):
    """It keeps no bytes, as a game's art may be more than the memory holds."""

    def __init__(self) -> None:
        self.files: dict[Path, _Read] = {}

    def __setitem__(self, file: Path, data: bytes) -> None:
        if file not in self.files:
            self.files[file] = _Read(_stamp(file), digest_of(data))


@contextmanager
def noting_sources() -> Iterator[Sources]:
    with reading_from(digests := _Digests()), noting_lookups() as lookups:
        yield Sources(digests.files, lookups)
