"""A key of a ruleset, described once for the reader, the schema and the manual."""

from dataclasses import dataclass
from typing import Any

from cardgen.source.records import Field


@dataclass(frozen=True, slots=True)
class Key(Field):
    """`example` is a line of YAML for the manual's game, and `reads` is card text that it serves.

    A test plays each example in that game.
    """

    example: str = ""
    reads: str = ""


def by_name(*keys: Key) -> dict[str, Key]:
    return {key.name: key for key in keys}


def text(name: str, about: str, example: str, reads: str = "", **more: Any) -> Key:
    return Key(name, "text", about=about, example=example, reads=reads, **more)


def texts(name: str, about: str, example: str, reads: str = "") -> Key:
    return text(name, about, example, reads, many=True, default=())


def integer(name: str, about: str, example: str, reads: str = "", **more: Any) -> Key:
    return Key(name, "integer", about=about, example=example, reads=reads, **more)


def flag(name: str, about: str, example: str, reads: str = "", default: bool | None = False) -> Key:
    return Key(name, "boolean", about=about, example=example, reads=reads, default=default)


def section(name: str, about: str, example: str, reads: str = "") -> Key:
    """One whose value is left as it is written, for another part of the compiler to read."""
    return Key(name, "unchecked", about=about, example=example, reads=reads)
