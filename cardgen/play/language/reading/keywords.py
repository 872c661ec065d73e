"""Keywords, which rules read from cards and from the rows of dice tables."""

from collections.abc import Iterable, Mapping
from typing import Any

from cardgen.model.game import Game
from cardgen.model.vocabulary import Effect, EffectKind, Row, Term
from cardgen.play.language.records import RowValues, keyword_value
from cardgen.play.language.tree.kinds import EFFECTS, NUMBER, TEXT, ValueKind, list_of
from cardgen.source.records import Field


def kind_of_field(field: Field, terms: Mapping[str, Mapping[str, Term]]) -> ValueKind:
    """For a field of an effect."""
    if field.type == "effect":
        return EFFECTS
    if field.type in ("integer", "number", "boolean"):
        kind = NUMBER
    else:
        words = tuple(map(str, field.choices or terms.get(field.type, ())))
        kind = ValueKind("text", words=words, named=field.type if field.type in terms else "")
    return list_of(kind) if field.many else kind


class Keywords:
    def __init__(self, game: Game, effects: Mapping[str, EffectKind]) -> None:
        self._game = game
        self.kinds = {
            name: self._kind(own) for name, own in effects.items() if "keyword" in own.source.values
        }
        holds = self.kinds | {"result": TEXT, "low": NUMBER, "high": NUMBER}
        self.row_kind = ValueKind("row", holds=holds)

    def _kind(self, effect: EffectKind) -> ValueKind:
        if getattr(effect.source.values["keyword"], "text", "") != "list":
            return NUMBER
        kinds = {name: kind_of_field(own, self._game.terms) for name, own in effect.fields.items()}
        holds = {name: kind for name, kind in kinds.items() if kind != EFFECTS}
        return list_of(ValueKind("keyword", named=effect.name, holds=holds))

    def value(self, name: str, effects: Iterable[Effect]) -> Any:
        uses = [effect for effect in effects if effect.kind == name]
        return keyword_value(uses, self.kinds[name] != NUMBER)

    def rows(self) -> dict[str, tuple[RowValues, ...]]:
        """By table."""
        return {name: tuple(map(self._row, own.rows)) for name, own in self._game.tables.items()}

    def _row(self, row: Row) -> RowValues:
        values = {name: self.value(name, row.effects) for name in self.kinds}
        own = {"result": row.result, "low": row.low, "high": row.high}
        return RowValues(row.result, values | own)
