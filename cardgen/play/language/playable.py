"""A card as the rules read it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardgen.model.game import Card
from cardgen.model.vocabulary import Effect, Effects
from cardgen.play.language.tree.nodes import Expr


class Deed(NamedTuple):
    """One thing that a card's text does. `worth` says whether more of it is better."""

    kind: str
    amounts: Mapping[str, float] = {}
    worth: int = 0


class Assumption(NamedTuple):
    """A `note` on a card's text, which is due if the whole deck turns out in some way.

    That is: if nothing reads the `keyword`, nothing announces the `events`, or no card passes the
    `test`. With none of these, it is always due.
    """

    note: str
    keyword: str = ""
    events: tuple[str, ...] = ()
    test: Expr | None = None
    # Instead of a note: a keyword that the text itself asks about.
    reads: str = ""


@dataclass(frozen=True, slots=True, eq=False)
class BuiltEffect(Effect):
    """One that the grammar has built. Its `kind` names its definition, and its `text` is plain."""

    deeds: tuple[Deed, ...] = ()


@dataclass(eq=False)
class PlayableCard:
    """`id` is its index among the game's cards. That of a token comes after those."""

    card: Card
    values: dict[str, Any]
    id: int = -1
    effects: list[Effect] = field(default_factory=list)
    assumptions: list[Assumption] = field(default_factory=list)
    # Whether it stands for any card, which is given an ability in play.
    is_unknown: bool = False
    # Whether its text may turn out to give it some.
    may_have_keywords: bool = False


def deeds_of(effects: Iterable[Effect]) -> Iterator[Deed]:
    """Those of nested effects too. The worth of a declared effect is left to its kind."""
    for effect in Effects(effects).walk():
        if isinstance(effect, BuiltEffect):
            yield from effect.deeds
        else:
            yield Deed(
                effect.kind,
                {name: v for name, v in effect.fields.items() if isinstance(v, int | float)},
            )
