"""What is wrong or doubtful in a game once a fetched table is read as a part of it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from cardgen.base.findings import Finding, Problem, Span
from cardgen.expressions.filters import plural
from cardgen.model.game import Card, Game
from cardgen.source.download import Answer
from cardgen.source.folder import decode
from cardgen.source.nodes import Scalar, every_node

# In English, German, French, Spanish and Portuguese. LibreOffice also has errors with numbers.
_ERRORS = (
    r"#¡?(?:REF|VALUE|DIV/0|NUM|NULL|ERROR|SPILL|CALC|BUSY|BEZUG|WERT|ZAHL|VALEUR|NOMBRE|VALOR)!"
    r"|#¿?(?:NAME|NOM|NOMBRE|NOME)\?|#(?:N/A|N/D|NV)\b|\bErr:5\d\d"
)
_WAITING = r"(?:Loading|Wird geladen|Chargement en cours|Cargando|Carregando) ?(?:\.\.\.|…)"
# What a spreadsheet shows in place of a value that it has not worked out.
_NO_VALUE = re.compile(rf"{_ERRORS}|^\s*{_WAITING}\s*$")
_STARTS_A_ROW = re.compile(rf'(?m)^"?({_ERRORS}|{_WAITING})"?(?:[,;\t]|$)')

# To lose so many cards, or more than this share of a deck's, needs a yes. One card never does.
_MANY_CARDS = 20
_LARGE_SHARE = 0.2
_MOST_NAMED = 3


def _cards_in(game: Game, file: Path) -> list[Card]:
    places = {card.source.span.file for card in game.cards}
    own = {place for place in places if Path(place).resolve() == file.resolve()}
    return [card for card in game.cards if card.source.span.file in own]


def new_errors(before: Game, after: tuple[Finding, ...], links: dict[Path, Span]) -> list[Finding]:
    """One in a fetched table is told at its link, since the file does not have that line."""
    known = {(each.rule, each.message, each.card) for each in before.findings}
    errors = []
    for each in after:
        if each.severity == "error" and (each.rule, each.message, each.card) not in known:
            link = links.get(Path(each.span.file).resolve())
            message = f"in the fetched table, at {_place(each.span)}: {each.message}"
            errors.append(replace(each, message=message, span=link, related=()) if link else each)
    return errors


def _place(span: Span) -> str:
    return f"{span.sheet}!{span.cell}" if span.sheet else f"line {span.line}"


def require_values(before: Game, after: Game, file: Path, old: bytes | None, new: bytes) -> None:
    """Raises Problem for a table with no cards, or with cells that the sheet has not worked out."""
    known = {(name, text) for name, text, _ in _gaps(before, file, old or b"")}
    for name, text, span in _gaps(after, file, new):
        if (name, text) not in known:
            is_an_error = text.startswith(("#", "Err"))
            hint = "mend that formula in the sheet" if is_an_error else "try again in a moment"
            raise Problem("pull-failed", f'the fetched table has "{text}" at {_place(span)}', hint)
    if not _cards_in(after, file):
        hint = "check that the link is to the tab with the cards"
        raise Problem("pull-failed", "the answer is no table of cards", hint)


def _gaps(game: Game, file: Path, data: bytes) -> Iterator[tuple[str, str, Span]]:
    for card in _cards_in(game, file):
        for node in every_node(card.source):
            if isinstance(node, Scalar) and (found := _NO_VALUE.search(node.text)):
                yield card.name, found[0], node.span
    if _is_delimited(file) and not data.startswith(b"PK"):
        # Such a row may have been passed over as a comment or a heading.
        for found in _STARTS_A_ROW.finditer(text := decode(data)):
            yield "", found[1], Span(str(file), text.count("\n", 0, found.start()) + 1)


def _is_delimited(file: Path) -> bool:
    return file.suffix.lower() in (".csv", ".tsv")


def doubt(before: Game, after: Game, file: Path, old: bytes | None, new: Answer) -> str | None:
    """Why this sound table may still be the wrong one, or only a part of the right one."""
    had, has = _cards_in(before, file), _cards_in(after, file)
    for deck in dict.fromkeys(card.deck for card in had):
        were, are = ([card for card in cards if card.deck == deck] for cards in (had, has))
        lost = _lost(were, are)
        is_many = len(lost) >= _MANY_CARDS or len(lost) > max(1, len(were) * _LARGE_SHARE)
        if is_many or (lost and not (are and new.is_whole)):
            names = ", ".join([*lost[:_MOST_NAMED], *["…"] * (len(lost) > _MOST_NAMED)])
            share = f"{len(lost)} of its {plural(len(were), 'card')}"
            return f'the deck "{deck}" would lose {share} ({names})'
        for field in sorted(before.decks[deck].fields.keys() & after.decks[deck].fields.keys()):
            if sum(c.is_given(field) for c in were) > 1 and not any(c.is_given(field) for c in are):
                return f'no card of the deck "{deck}" would have its "{field}" any more'
    if old and _is_delimited(file) and not new.is_whole and _seems_cut(old, new.data):
        return "the answer may have broken off in its last row"
    return None


def _lost(were: list[Card], are: list[Card]) -> list[str]:
    """A renamed card counts too, unless it has an id: a wrong tab may be much like the right."""
    printed = [card for card in are if card.count]
    names, ids = {card.name for card in printed}, {card.fields.get("id") for card in printed}
    return [
        card.name
        for card in were
        if card.count
        and card.name not in names
        and not (card.fields.get("id") and card.fields["id"] in ids)
    ]


def _seems_cut(old: bytes, new: bytes) -> bool:
    if new.endswith((b"\n", b"\r")):
        return False
    last = new.splitlines()[-1]
    is_a_start = any(row.startswith(last) and row != last for row in old.splitlines())
    return last not in old.splitlines() and (is_a_start or old.endswith(b"\n"))
