"""What the parts of a sentence mean, before they become steps. Each has its plain `words`."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, NamedTuple

from cardgen.play.language.grammar.lexicon import Entry
from cardgen.play.language.grammar.parser import Phrase
from cardgen.play.language.tree.expressions import Constant
from cardgen.play.language.tree.kinds import NUMBER
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.steps import Expiry
from cardgen.text.english import plural_of

# Whether something can be a "card", a "player" or either.
Holders = frozenset[str]
CARDS: Holders = frozenset(["card"])
PLAYERS: Holders = frozenset(["player"])
EITHER: Holders = CARDS | PLAYERS
Test = Callable[[Expr], Expr]


class Amount(NamedTuple):
    value: Expr
    words: str

    @classmethod
    def of(cls, number: float) -> "Amount":
        return cls(Constant(NUMBER, number), str(number))

    @property
    def fixed(self) -> Any:
        """The number, if it is written out."""
        return self.value.value if isinstance(self.value, Constant) else None


class Condition(NamedTuple):
    test: Expr
    words: str


class Comparison(NamedTuple):
    """Such as "3 or less". Its `holds` is given a number."""

    holds: Test
    words: str


class Duration(NamedTuple):
    expiry: Expiry
    words: str


@dataclass(eq=False)
class Referent:
    """Cards or players that have been named, as a list. `one` is its item, if it always has one.

    `words` are for this mention, and `again` for any later one. `zones` are those that its cards
    lie in, if that is known. `origin` is the place among the steps at which it was named.
    """

    items: Expr
    holders: Holders
    words: str
    again: str
    one: Expr | None = None
    is_plural: bool = False
    zones: frozenset[str] | None = None
    noun: str = "card"
    participles: set[str] = field(default_factory=set)
    origin: list[Any] | None = None
    # Whether a step has moved or destroyed it since.
    is_gone: bool = False
    # Whether it was picked out by a player or by chance, and in which sentence.
    picked_in: int | None = None
    # Whether it is all that fit a description.
    is_described: bool = False
    # For cards that have been revealed or looked at: those that have since been taken from them.
    taken: list[Expr] | None = None
    # And those that were looked for.
    sought: tuple[Expr, ...] = ()
    place: "Place | None" = None
    kind: "Description | None" = None
    # The cards whose owners these players are.
    owned: "Referent | None" = None
    # The referent of which this is a later mention.
    source: "Referent | None" = None
    # It adds the steps that find it, which most cards do not need.
    when_recalled: Callable[[], None] | None = None
    loop: Any = None

    @property
    def original(self) -> "Referent":
        return self.source.original if self.source else self

    @property
    def possessive(self) -> str:
        if self.loop and self.loop.player is self:
            return "their"
        return (
            "your"
            if self.words == "you"
            else f"{self.words}'s".replace("s's", "s'").replace("this'", "this card's")
        )


@dataclass(frozen=True)
class Place:
    """Zones, or lists of cards that the rules define. `whose` is None if that is unsaid."""

    names: tuple[str, ...]
    noun: str
    whose: Referent | None = None
    end: str = ""
    # Whether something is taken from each player's.
    is_each: bool = False


class How(Enum):
    """The way in which some are taken from all that fit."""

    UNSAID = auto()
    ALL = auto()
    CHOSEN = auto()
    UP_TO = auto()
    RANDOM = auto()
    TOP = auto()
    BOTTOM = auto()
    # Only for a condition, as in "two or more".
    COUNTED = auto()


@dataclass(frozen=True)
class Description:
    """Some cards or players, as a text asks for them."""

    noun: str = "card"
    holders: Holders = CARDS
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    card_tests: tuple[Test, ...] = ()
    player_tests: tuple[Test, ...] = ()
    nouns: frozenset[Entry] = frozenset()
    # The zones that its nouns imply.
    home: tuple[str, ...] = ()
    # Whether it is called a "card", so that its nouns imply no zone.
    is_out_of_play: bool = False
    # Whether its tests already say where it is.
    is_placed: bool = False
    # Whether it has no noun, as in "discard 2".
    is_a_bare_number: bool = False
    # The one card that it names.
    name: str = ""
    place: Place | None = None
    whose: Referent | None = None
    # A list that takes the place of any zone.
    among: Referent | None = None
    # For a pronoun: it is told what may be meant.
    same_as: Callable[[Holders], Referent] | None = None
    # Given the kind that is wanted, it makes one card or a list of them, and describes that.
    make: Callable[["Description"], tuple[Expr, "Description"]] | None = None
    # Whether no word of the text names it.
    is_implied: bool = False
    how: How = How.UNSAID
    count: Amount | None = None
    comparison: Comparison | None = None
    is_plural: bool = False
    is_random: bool = False
    # It narrows down those that fit, as "with the highest cost" does.
    narrow: Callable[[Expr], Expr] | None = None
    chooser: Referent | None = None
    destination: Phrase[Place] | None = None
    # What is joined to it by "and" or "or".
    joined: tuple[str, Phrase["Description"]] | None = None
    own_words: str = ""
    # Its nouns alone.
    kind: "Description | None" = None

    def having(self, test: Test, before: str = "", after: str = "") -> "Description":
        return replace(
            self,
            card_tests=(*self.card_tests, test),
            player_tests=(*self.player_tests, test),
            before=(before, *self.before) if before else self.before,
            after=(*self.after, after) if after else self.after,
        )

    def noun_for(self, is_plural: bool) -> str:
        nouns = self.noun.split(" or ")
        return " or ".join(map(plural_of, nouns) if is_plural else nouns)

    def called_again(self, is_plural: bool) -> str:
        noun = "target" if " or " in self.noun and "player" in self.holders else self.noun
        noun = "card" if " or " in noun else noun
        return f"those {plural_of(noun)}" if is_plural else f"that {noun}"

    def kind_words(self, is_plural: bool = False) -> str:
        return " ".join((*self.before, self.noun_for(is_plural), *self.after))


class Want(NamedTuple):
    """What a verb can take. Without a `source`, a card must be where its noun says that it lies.

    `verb` is for the words of the move, and `name` is that of what is chosen.
    """

    kind: Description = Description(holders=EITHER)
    source: Place | None = None
    test: Test | None = None
    verb: str = "choose"
    name: str = "card"
    can_look: bool = False
    is_anywhere: bool = False
