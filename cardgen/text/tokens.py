"""The parts of a card's text."""

from enum import Enum, auto
from typing import NamedTuple


class Kind(Enum):
    # Words, numbers, signs and spaces that have not been divided.
    TEXT = auto()
    # Markup that starts or ends a style, and prints nothing.
    OPEN = auto()
    CLOSE = auto()
    BREAK = auto()
    ICON = auto()
    # A tag that is unknown or has no partner, and so prints as typed.
    TAG = auto()
    WORD = auto()
    NUMBER = auto()
    SIGN = auto()
    # That of a web page or a picture.
    ADDRESS = auto()


class Style(NamedTuple):
    """`names` are those of the tags round a text that name styles, from the outermost in."""

    bold: bool = False
    italic: bool = False
    names: tuple[str, ...] = ()


class Token(NamedTuple):
    """`text` is what it reads as: a newline for any break, and an icon with its brackets.

    `start` and `end` are offsets into the text as it was typed. The `style` of an OPEN or a CLOSE
    is the one that holds after it.
    """

    kind: Kind
    text: str
    start: int
    end: int
    style: Style = Style()

    @property
    def icon_name(self) -> str:
        return self.text[1:-1]

    @property
    def is_a_mark(self) -> bool:
        return self.kind is Kind.OPEN or self.kind is Kind.CLOSE
