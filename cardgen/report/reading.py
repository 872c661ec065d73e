"""One line that says how a bare file's cards were counted."""

from pathlib import PurePath

from cardgen.expressions.filters import plural
from cardgen.model.game import Deck, Game
from cardgen.source.nodes import Mapping, Scalar


def reading_line(game: Game) -> str:
    decks = [deck for deck in game.decks.values() if deck.cards]
    total = plural(sum(deck.total for deck in decks), "card")
    if len(decks) == 1:
        line = f"Read {total} {_origin(decks[0])}"
    else:
        line = f"Read {total}: " + "; ".join(f"{d.total} {_origin(d)}" for d in decks)
    return f"{line}. That number is unsure." if game.doubts else f"{line}."


def _origin(deck: Deck) -> str:
    if not deck.field_roles:
        return f"from {plural(len(deck.cards), 'picture')}, counted by their names"
    sheet = f' of "{deck.sheet}"' if deck.sheet else ""
    has_counts = "count" in deck.field_roles
    counted = f'counted by "{deck.header("count")}"' if has_counts else "one copy each"
    return f"from {_rows(deck)}{sheet}, {counted}"


def _rows(deck: Deck) -> str:
    sources = [card.source for card in deck.cards]
    if len(files := {PurePath(source.span.file) for source in sources}) > 1:
        return plural(len(files), "file")
    cells = sources[0].values.values() if isinstance(sources[0], Mapping) else ()
    if not any(isinstance(cell, Scalar) and cell.is_cell for cell in cells):
        return plural(len(sources), "entry")
    lines = sorted({source.span.line for source in sources})
    if len(lines) == 1:
        return f"row {lines[0]}"
    span = f"rows {lines[0]}-{lines[-1]}"
    return span if lines[-1] - lines[0] < len(lines) else f"{len(lines)} of {span}"
