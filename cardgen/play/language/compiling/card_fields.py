"""A card's printed fields and keywords, as compiled rules reach them."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from cardgen.base.findings import Problem
from cardgen.model.game import Game
from cardgen.model.vocabulary import Effect, EffectKind, Effects
from cardgen.play.language.compiling.code import Source
from cardgen.play.language.compiling.kinds import (
    EFFECTS,
    NUMBER,
    TEXT,
    Kind,
    Value,
    common,
    kind_of,
    list_of,
)
from cardgen.play.language.declaration import Declaration
from cardgen.play.language.fields import Cards
from cardgen.source import nodes

_DECLARED = {"number": NUMBER, "text": TEXT, "effects": EFFECTS}


class CardFields:
    """A field that a step may change is kept on each copy, and the others on the face."""

    def __init__(
        self,
        game: Game,
        declaration: Declaration,
        cards: Cards,
        kinds: Mapping[str, EffectKind],
        source: Source,
    ) -> None:
        self._game, self._declaration, self._cards, self._source = game, declaration, cards, source
        self._kinds = kinds
        self.keywords = [name for name, kind in kinds.items() if "keyword" in kind.source.values]
        self.names = dict.fromkeys((*cards.names, *self.keywords, "effects", "blank", "does"))
        trees = declaration.tree, *(kind.source for kind in kinds.values())
        self.changed = {name for name in _targets(trees) if name in self.names}
        self.used: dict[str, Kind] = {}
        # The functions of definitions that read only what is printed.
        self.derived: dict[str, str] = {}

    def of(self, card: str, name: str) -> Value:
        if name not in self.used:
            self.used[name] = self._kind(name)
        kind, attribute = self.used[name], self._source.identifier(name)
        if name == "effects" and name not in self._cards.names:
            return Value(f"{card}.face.calls", EFFECTS, card)
        code = f"{card}.{attribute}" if name in self.changed else f"{card}.face.{attribute}"
        return Value(code, kind, card, self._why_text(name) if kind.name == "text" else "")

    def _kind(self, name: str) -> Kind:
        values, declared = self._cards.column(name).values(), self._declaration.fields.get(name)
        kind = common(map(kind_of, values))
        if name in self.keywords or declared:
            kind = _DECLARED.get(declared.options["type"], TEXT) if declared else NUMBER
        if name == "does" and not values:
            return list_of(Kind("text", None, tuple(self._kinds)))
        if name in ("labels", "blank"):
            return list_of(TEXT) if name == "labels" else NUMBER
        if kind.item or kind in (NUMBER, EFFECTS):
            return kind
        specs = [deck.fields[name] for deck in self._game.decks.values() if name in deck.fields]
        if not values and any(spec.type in ("integer", "number", "boolean") for spec in specs):
            return NUMBER
        terms = {spec.type for spec in specs} & self._game.terms.keys()
        words = (
            *map(str, values),
            *self._cards.choices(name),
            *(str(c) for s in specs for c in s.choices),
        )
        words += tuple(word for own in terms for word in self._game.terms[own])
        is_open = name in self.changed
        return Kind(
            "text", None, () if is_open else tuple(dict.fromkeys(words)), min(terms, default="")
        )

    def _why_text(self, name: str) -> str:
        column = self._cards.column(name)
        odd = [card for card, value in column.items() if isinstance(value, str)]
        if odd and len(odd) < len(column):
            return f'"{name}" is a text, since {odd[0].name} has "{column[odd[0]]}" for it'
        return ""

    def is_a_value(self, word: str) -> bool:
        return any(word in entry.values["labels"] for entry in self._cards.entries)

    def value(self, name: str, values: Mapping[str, Any], effects: Iterable[Effect]) -> Any:
        """An empty cell is 0, or an empty text or list. A keyword is its number, or else true."""
        if name in self.keywords:
            own = [e.fields for e in effects if e.kind == name]
            numbers = [
                next((v for v in each.values() if kind_of(v) == NUMBER), True) for each in own
            ]
            return numbers[0] if len(numbers) == 1 else sum(numbers)
        value, kind = values.get(name), self.used[name]
        if name == "does" and value is None:
            return tuple(effect.kind for effect in Effects(effects).walk())
        if kind.name == "text":
            return value if isinstance(value, str) else "" if value is None else str(value)
        return (0 if kind == NUMBER else ()) if value is None else value


def refuse_words(name: str) -> None:
    if name in ("text", "effects"):
        hint = '"card.blank" turns a card\'s effects off, and "resolve" does those of another'
        raise Problem("wrong-type", f"a card's {name} cannot be changed", hint)


def _targets(trees: Iterable[nodes.Node]) -> Iterable[str]:
    """The name after the last dot of each `set` and `change`."""
    for node in (node for tree in trees for node in nodes.every_node(tree)):
        for verb in ("set", "change") if isinstance(node, nodes.Mapping) else ():
            target = node.values.get(verb)  # type: ignore[union-attr]
            if isinstance(target, nodes.Scalar):
                yield from re.findall(r"\.(\w+)\s*$", target.text)
