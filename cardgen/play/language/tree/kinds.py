"""The kinds of value, which let most mistakes be found before play."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class ValueKind:
    """A list or a zone has the kind of its `item`.

    A text may be known to be one of some `words`, to come from a `column` of the cards, or to be in
    the set of terms that is `named`. An event is `named` too. It `holds` values, as a row does.
    """

    name: str
    item: "ValueKind | None" = None
    words: tuple[str, ...] = ()
    named: str = ""
    column: str = ""
    # Whether each of its words has one spelling, so that capitals tell none apart.
    ignores_capitals: bool = False
    holds: Mapping[str, "ValueKind"] = field(default_factory=dict, compare=False)
    # Why it is of this kind, where that may surprise.
    note: str = field(default="", compare=False)

    def __str__(self) -> str:
        if self.name == "list" and self.item:
            return f"a list of {'values' if self.item == ANYTHING else self.item.name + 's'}"
        return {"nothing": "none", "effects": "effects"}.get(self.name, f"a {self.name}")


NUMBER = ValueKind("number")
TEXT = ValueKind("text")
CARD = ValueKind("card")
PLAYER = ValueKind("player")
ZONE = ValueKind("zone", CARD)
EFFECTS = ValueKind("effects")
# A number for each term of a set. The kind of a counter has that set as its `words`.
TALLY = ValueKind("tally")
NOTHING = ValueKind("nothing")
# It is not known until play.
ANYTHING = ValueKind("value")


def list_of(item: ValueKind) -> ValueKind:
    return ValueKind("list", item)


def common(kinds: Iterable[ValueKind]) -> ValueKind:
    """The kind of a value that may be of any of these."""
    different = list(dict.fromkeys(kind for kind in kinds if kind != NOTHING))
    if len(different) < 2:
        return different[0] if different else NOTHING
    if all(kind.item for kind in different):
        return list_of(common(kind.item for kind in different if kind.item))
    if any(kind.name != "text" for kind in different):
        return ANYTHING
    sets_of_terms = {kind.named for kind in different}
    return ValueKind("text", named=min(sets_of_terms)) if len(sets_of_terms) == 1 else TEXT
