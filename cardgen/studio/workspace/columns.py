"""A deck's columns, as its file has them."""

from pathlib import Path
from typing import NamedTuple

from cardgen.base.findings import Findings
from cardgen.loading.card_files import describe_file
from cardgen.loading.columns import is_table
from cardgen.loading.entries import reading_of
from cardgen.model.game import Deck
from cardgen.source import nodes
from cardgen.source.folder import reading_from
from cardgen.studio.workspace.snapshot import Snapshot


class Column(NamedTuple):
    """One with no `field` is in the file, but is not read."""

    header: str
    field: str | None


def columns_of(snapshot: Snapshot, deck: Deck) -> list[Column]:
    """All of the file's, so that a row pasted from it lines up, and then the other fields."""
    fields = {deck.header(name): name for name in deck.fields}
    fields |= {spec.header: name for name, spec in deck.fields.items() if spec.header}
    headers = _headers(snapshot, deck) or [deck.header(name) for name in _keys(deck)]
    given = [Column(header, fields.get(header)) for header in headers]
    placed = {column.field for column in given}
    return given + [Column(deck.header(name), name) for name in deck.fields if name not in placed]


def _headers(snapshot: Snapshot, deck: Deck) -> list[str]:
    game, sources = snapshot.game, [card.source for card in deck.cards]
    if not (sources and is_table(sources)) and not (game.is_bare and game.path.is_file()):
        return []
    span = sources[0].span if sources else game.source.span._replace(sheet=deck.sheet)
    options = nodes.as_mapping(deck.source, Findings())
    reading = game.reading if game.is_bare else reading_of(options, Findings(), deck.fields)
    folder = game.folder.owner(span)
    name = Path(span.file).relative_to(folder.path).as_posix()
    with reading_from(dict(snapshot.files)):
        cards = describe_file(folder, name, span, reading, Findings()).lists.get(span.sheet)
    headers = cards.tables[0].headers if cards and cards.tables else {}
    return [headers.get(at, "") for at in range(min(headers), max(headers) + 1)] if headers else []


def _keys(deck: Deck) -> list[str]:
    """A key that only some cards have comes after the one that it follows on them."""
    order: list[str] = []
    sources = (nodes.as_mapping(card.source, Findings()) for card in deck.cards)
    for keys in dict.fromkeys(tuple(source.key_spans) for source in sources):
        place = 0
        for key in filter(deck.fields.__contains__, keys):
            if key not in order:
                order.insert(place, key)
            place = order.index(key) + 1
    return order
