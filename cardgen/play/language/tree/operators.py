"""What can be worked out from values."""

from enum import Enum, auto


class Operator(Enum):
    """That of an `Operation`."""

    ADD = auto()
    SUBTRACT = auto()
    MULTIPLY = auto()
    DIVIDE = auto()
    FLOOR_DIVIDE = auto()
    REMAINDER = auto()
    POWER = auto()
    NEGATIVE = auto()
    POSITIVE = auto()
    ABSOLUTE = auto()
    WHOLE = auto()
    ROUND = auto()
    LESSER = auto()
    GREATER = auto()
    RANGE = auto()
    ROLL = auto()

    NOT = auto()
    AND = auto()
    OR = auto()
    DEFAULT = auto()
    IS_NONE = auto()
    IS_CARD = auto()
    IS_PLAYER = auto()
    IS_EVEN = auto()
    IS_ODD = auto()
    IS_SAME = auto()
    IS_AMONG = auto()

    LIST = auto()
    CONCATENATE = auto()
    ITEM = auto()
    SLICE = auto()
    LENGTH = auto()
    FIRST = auto()
    FIRST_FEW = auto()
    LAST = auto()
    LAST_FEW = auto()
    PICK = auto()
    PICK_FEW = auto()
    REVERSE = auto()
    UNIQUE = auto()
    COPY = auto()
    STARTING_WITH = auto()

    # A value of a row or a keyword, by name.
    PART = auto()
    NEW_TALLY = auto()
    TALLY_AT = auto()
    TALLY_WITH = auto()

    TEXT = auto()
    JOIN = auto()
    LOWER = auto()
    LETTERS = auto()
    # A value as it is put in order, and as it is told from others.
    ORDER_KEY = auto()
    LIKENESS_KEY = auto()
    # A filter of the templates. Its name and those of its keywords come before its arguments.
    SHARED_FILTER = auto()

    # The players who are still in, clockwise from one.
    AROUND = auto()
    CARDS_IN_PARTS = auto()
    VALUE_NAMED = auto()
    PARTS = auto()
    TOPS = auto()
    ON_TEAM = auto()

    # Cards that are outside the game until they are moved: one of each, a copy, and one by its key.
    BOX = auto()
    COPY_OF = auto()
    NEW_CARD = auto()
    # The events of one name, of this turn or of the whole game.
    HAPPENED = auto()
    # Whether a word is in the `does` of any card.
    SOME_CARD_DOES = auto()

    @property
    def is_random(self) -> bool:
        return self in (Operator.ROLL, Operator.PICK, Operator.PICK_FEW)


class ItemOperator(Enum):
    """That of an `OverItems`, which has a value for each item of a list."""

    WHERE = auto()
    MAP = auto()
    # Each value is a list, and all of them become one.
    GATHER = auto()
    COUNT = auto()
    ANY = auto()
    ALL = auto()
    SUM = auto()
    MAX = auto()
    MIN = auto()
    LAST_WORD = auto()
    FIRST_WORD = auto()
    LONGEST_RUN = auto()
    HIGHEST = auto()
    LOWEST = auto()
    SORT = auto()
    GROUPS = auto()
    UNIQUE = auto()


class Relation(Enum):
    """A link of a `Compare`."""

    EQUAL = auto()
    UNEQUAL = auto()
    LESS = auto()
    AT_MOST = auto()
    MORE = auto()
    AT_LEAST = auto()
    IN = auto()
    NOT_IN = auto()

    @property
    def is_membership(self) -> bool:
        return self in (Relation.IN, Relation.NOT_IN)
