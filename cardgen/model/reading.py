"""How to read a game, where that cannot be worked out."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cardgen.source.records import Field


class Topic(NamedTuple):
    """A "sheet" or "row" that may hold cards, or a column that may be the "count"."""

    kind: str
    name: str


class Doubt(NamedTuple):
    """A question to be answered with yes or no. Until it is, the `guess` stands."""

    topic: Topic
    place: str
    reason: str
    sample: str
    guess: bool


@dataclass(frozen=True, slots=True)
class Reading:
    """`header` is a row's number. `use` maps a role, such as name or cost, to its column.

    A role that is written `Spells!cost` is about that sheet alone.
    """

    encoding: str | None = None
    separator: str | None = None
    sheet: str | None = None
    header: int | None = None
    columns: tuple[str, ...] = ()
    use: Mapping[str, str] = field(default_factory=dict)
    language: str | None = None
    # Folders outside its own that a game may extend, or that hold a bare file's art.
    allowed: tuple[str, ...] = ()
    # Rows, columns and sheets to read or to leave out, whatever would be guessed.
    keep: tuple[str, ...] = ()
    skip: tuple[str, ...] = ()
    # Whether a row that looks like a heading, a comment or a total is left out though in doubt.
    tidy: bool = False
    # A kit or a ruleset's file to play by, in place of the game's own.
    rules: str | None = None
    # The fields of the deck whose file this is. A bare file has none.
    fields: Mapping[str, Field] = field(default_factory=dict)
    # For a bare file: one of the designs, and the size of its cards.
    design: str | None = None
    size: str | None = None
    # For a bare file: "back", if text that does not fit goes on there.
    long_text: str | None = None
    # To its doubts. Those that are kept beside the file are added when it is read.
    answers: Mapping[Topic, bool] = field(default_factory=dict)

    def on_sheet(self, sheet: str) -> "Reading":
        """A sheet's own choice of a column overrules any other use of it."""
        parts = [(*key.rpartition("!"), column) for key, column in self.use.items()]
        own = {role: column for name, mark, role, column in parts if mark and name == sheet}
        taken = set(own.values()) - {"none"}
        shared = {role: column for _, mark, role, column in parts if not (mark or column in taken)}
        return replace(self, use=shared | own)

    @property
    def takes_art(self) -> bool:
        return self.use.get("art") not in ("none", "")

    @property
    def is_strict(self) -> bool:
        """Whether YAML or JSON was written for its game, so that a value of odd shape is a slip."""
        return bool(self.fields) and not (self.use or self.tidy)

    @property
    def flags(self) -> list[str]:
        """As a command line would give it."""
        once = {
            name: getattr(self, name)
            for name in ("rules", "encoding", "separator", "sheet", "header", "design", "size")
        }
        once |= {"lang": self.language, "columns": ",".join(self.columns)}
        once |= {"long-text": self.long_text}
        uses = [f"{role}={column}" for role, column in self.use.items()]
        repeated = {"use": uses, "keep": self.keep, "skip": self.skip, "allow-path": self.allowed}
        flags = [f"--{name}={value}" for name, value in once.items() if value]
        return flags + [
            f"--{name}={value}" for name, values in repeated.items() for value in values
        ]
