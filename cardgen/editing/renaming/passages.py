"""The texts of a game's files, and the places in them that would change."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from cardgen.editing.yaml_text import Path as Steps
from cardgen.editing.yaml_text import YamlText
from cardgen.model.game import Card


class Kind(Enum):
    """How a passage is read."""

    # Words with a card's markup; the same with Jinja in them; and a rulebook.
    WORDS = auto()
    TEMPLATE = auto()
    MARKDOWN = auto()
    # An expression with no braces.
    CODE = auto()
    # A value that may have Jinja in it, and is no text for players.
    SETTING = auto()
    # A value that is handed on, so it may be words, a name or a setting.
    ARGUMENT = auto()
    # A card's own name, the name of another, and that as `deck/Name`.
    OWN_NAME = auto()
    CARD = auto()
    REFERENCE = auto()
    DECK_LIST = auto()
    # One of the fixed values that a field allows.
    CHOICE = auto()
    DECK = auto()
    FIELD = auto()
    HEADER = auto()
    KEYWORD = auto()
    # A name that a template gives to a value.
    VARIABLE = auto()


class YamlScalar(NamedTuple):
    steps: Steps
    is_key: bool
    document: int = 0


class YamlStep(NamedTuple):
    """Adds or removes a setting, once the file's scalars have been rewritten."""

    take: Callable[[YamlText], None]


class CardValue(NamedTuple):
    """`steps` lead to the text within the field's value."""

    card: Card
    field: str
    steps: Steps


class Column(NamedTuple):
    """The header of a field, in the file that has this card."""

    card: Card
    field: str


class PoString(NamedTuple):
    start: int
    end: int


@dataclass(frozen=True, eq=False)
class Passage:
    """`path` is its place in the game, such as ("decks", "main", "front").

    With no `address` it is the whole of its file. `locked` says why it cannot be written.
    """

    kind: Kind
    text: str
    file: Path
    line: int
    path: tuple[str, ...]
    label: str
    address: YamlScalar | YamlStep | CardValue | Column | PoString | None = None
    locked: str = ""

    @property
    def is_translated(self) -> bool:
        return self.path[0] == "translations" and self.path[2:3] != ("strings",)

    @property
    def deck(self) -> str | None:
        """The id of the deck that it belongs to, or is a setting for."""
        match self.path:
            case (
                ("decks" | "cards", deck, *_)
                | ("check", "types" | "costs", deck, *_)
                | ("translations", _, "decks", deck, *_)
            ):
                return deck
        return None

    def place(self, start: int, end: int, new: str, choice: bool | None = None) -> "Place":
        return Place(self, start, end, new, choice, self.locked)

    def whole(self, new: str, choice: bool | None = None) -> "Place":
        return self.place(0, len(self.text), new, choice)


class Place(NamedTuple):
    """A stretch of a passage, and its new text.

    `choice` says whether it is ticked at first. It is None where the change cannot do without it.
    """

    passage: Passage
    start: int
    end: int
    new: str
    choice: bool | None = None
    locked: str = ""

    @property
    def old(self) -> str:
        return self.passage.text[self.start : self.end]

    @property
    def line(self) -> int:
        if self.passage.address:
            return self.passage.line
        return self.passage.text.count("\n", 0, self.start) + 1

    def refused(self, reason: str) -> "Place":
        return self._replace(locked=self.locked or reason)
