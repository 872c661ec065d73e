"""A game's card list."""

from collections.abc import Sequence
from typing import Any

from cardgen.expressions.filters import plural
from cardgen.model.game import INSTRUCTIONS, Card
from cardgen.model.playtests import Understanding
from cardgen.model.vocabulary import Effect
from cardgen.report.findings_text import short_path
from cardgen.report.terminal import table
from cardgen.report.understanding import understanding_json


def cards_json(cards: Sequence[Card], understanding: Understanding | None = None) -> dict[str, Any]:
    return {
        "cards": [
            {
                "deck": card.deck,
                "name": card.name,
                "count": card.count,
                "file": short_path(card.source.span.file),
                "line": card.source.span.line,
                "fields": {
                    name: as_json(value)
                    for name, value in card.fields.items()
                    if name not in INSTRUCTIONS or value
                },
            }
            | ({"reading": understanding.readings.get(card)} if understanding else {})
            for card in cards
        ]
    } | understanding_json(understanding)


def as_json(value: Any) -> Any:
    if isinstance(value, Effect):
        fields = {name: as_json(item) for name, item in value.fields.items()}
        return {"kind": value.kind, **fields, "text": value.text}
    return list(map(as_json, value)) if isinstance(value, tuple) else value


def cards_text(cards: Sequence[Card]) -> str:
    rows: list[tuple[object, ...]] = [("Deck", "Count", "Id", "Name", "Type")]
    for card in cards:
        fields = card.fields
        rows.append((card.deck, card.count, fields["id"] or "", card.name, fields["type"] or ""))
    total = plural(sum(card.count for card in cards), "card")
    decks = plural(len({card.deck for card in cards}), "deck")
    summary = f"{total}, {len(rows) - 1} different, in {decks}."
    return "\n".join([*table(rows, "<><<<"), "", summary])
