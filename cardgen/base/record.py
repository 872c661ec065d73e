"""A folder's record of which files cardgen made, each with its digest and its kind of run."""

import hashlib
import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardgen.base.version import FORMAT

RECORD = ".made-by-cardgen.json"

_PLAIN_VALUE = re.compile(r"[\w.-]{1,20}", re.ASCII)
_LONGEST_NAME = 60
_PIECE = 1 << 20


def digest_of(data: bytes) -> str:
    """Git may change line ends, which is no edit."""
    digest, start = hashlib.sha256(), 0
    # In pieces that end with a line, so that a large PDF is not held twice.
    while start < len(data):
        end = data.find(b"\n", start + _PIECE) + 1 or len(data)
        digest.update(data[start:end].replace(b"\r\n", b"\n"))
        start = end
    return digest.hexdigest()[:16]


def recorded_options(options: Mapping[str, object]) -> tuple[tuple[str, str], ...]:
    """The record may be shared, so it holds only the digest of a value that could be a path."""
    texts = {name: str(value) for name, value in options.items()}
    return tuple(
        (name, text if _PLAIN_VALUE.fullmatch(text) else f"#{digest_of(os.fsencode(text))}")
        for name, text in sorted(texts.items())
    )


class RunKind(NamedTuple):
    """`maker` is a command or an export target, and `game` a digest of where the game lies.

    `part` is empty for the whole game.
    """

    maker: str
    game: str = ""
    language: str = ""
    part: str = ""
    options: tuple[tuple[str, str], ...] = ()

    def name_beside(self, other: "RunKind") -> str:
        """A name for a folder, such as "de-a4-low", with the options that `other` lacks."""
        words = ["-".join(filter(None, (self.language, self.part))) or "whole"]
        if self.game not in ("", other.game):
            words.insert(0, f"other-game-{self.game[:4]}")
        words += (_in_words(*option) for option in self.options if option not in other.options)
        return re.sub(r"[\W_]+", "-", " ".join(words))[:_LONGEST_NAME].strip("-") or "whole"


def _in_words(name: str, value: str) -> str:
    if value == "True" or value.startswith("#"):
        return name
    return value if value[:1].isalpha() and value not in ("False", "none") else f"{name} {value}"


class Entry(NamedTuple):
    kind: RunKind
    digest: str


Entries = dict[str, Entry]


def read_record(folder: Path) -> Iterator[tuple[str, Entry]]:
    """The latest run comes first. A damaged record is as good as none."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        if (folder / RECORD).is_file():
            for run in json.loads((folder / RECORD).read_bytes())["runs"]:
                maker, game, language, part = (str(run[key]) for key in RunKind._fields[:-1])
                options = tuple((name, str(value)) for name, value in run["options"].items())
                kind = RunKind(maker, game, language, part, options)
                yield from ((name, Entry(kind, str(own))) for name, own in run["files"].items())


def record_of(*states: Entries) -> bytes:
    """With several `states`, a file may be as any of them has it."""
    runs = []
    for entries in states:
        by_kind: dict[RunKind, dict[str, str]] = {}
        for name, entry in entries.items():
            by_kind.setdefault(entry.kind, {})[name] = entry.digest
        for kind, files in by_kind.items():
            runs.append(kind._asdict() | {"options": dict(kind.options), "files": files})
    return (json.dumps({"format": FORMAT, "runs": runs}, indent=1) + "\n").encode()
