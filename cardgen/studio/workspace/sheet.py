"""A bare file: how it was read, and how it would look in each design."""

import re
from collections import Counter
from dataclasses import replace
from typing import Any

from cardgen.base.findings import Findings, GameError, UsageError, require_known
from cardgen.expressions import to_text
from cardgen.graphics.frame import Frame
from cardgen.layout.faces import Faces
from cardgen.loading.answers import with_answers
from cardgen.loading.bare import described, is_of_pictures
from cardgen.loading.columns import headers_of
from cardgen.loading.description.card_list import Description
from cardgen.loading.description.purposes import read_headers
from cardgen.loading.description.wishes import FilePart
from cardgen.loading.roles import plain_name
from cardgen.model.game import Card, Deck, Game
from cardgen.model.reading import Reading, Topic
from cardgen.model.roles import DESIGNS, ROLES, SHARED_ROLES
from cardgen.report.reading import reading_line
from cardgen.studio.workspace.workspace import Workspace

_EXAMPLES = 3
_MOST_ROWS = 500


def _sheet_of(workspace: Workspace) -> Game:
    if not workspace.snapshot.game.is_bare or is_of_pictures(workspace.snapshot.game):
        raise UsageError("only a file of cards has rows and columns to choose")
    return workspace.snapshot.game


def how_it_was_read(workspace: Workspace) -> dict[str, Any]:
    game, reading = _sheet_of(workspace), workspace.reading
    description = described(game, game.reading)
    for sheet, cards in description.lists.items():
        description.turn_to(sheet)
        read_headers(headers_of(cards.entries), description)
    left_out = [
        {"kind": part.kind, "name": part.name, "line": part.span.line, "reason": reason}
        | {"wish": _wish_about(part, len(game.decks) > 1)}
        for part, reason in description.left_out.items()
    ]
    names = _names_in(game, description)
    return {
        "lists": [_list_json(deck, game, description, names) for deck in game.decks.values()],
        "left_out": left_out[:_MOST_ROWS],
        "wishes": {"use": reading.use, "keep": reading.keep, "skip": reading.skip}
        | {"design": reading.design or "", "columns": reading.columns},
        "line": reading_line(game) if game.cards else "",
        "doubts": [doubt._asdict() for doubt in game.doubts[:_MOST_ROWS]],
        "design": game.decks[game.cards[0].deck].front if game.cards else "",
        "designs": DESIGNS,
        "roles": ROLES,
        "shared": SHARED_ROLES,
    }


def _wish(sheet: str, line: int) -> str:
    return f"{sheet}!{line}" if sheet else str(line)


def _names_in(game: Game, description: Description) -> Counter[str]:
    """Of every card, column and sheet, as a wish could mean any of them."""
    names = [card.name for card in game.cards] + [part.name for part in description.left_out]
    for sheet, cards in description.lists.items():
        names += [sheet, *headers_of(cards.entries)]
    return Counter(map(plain_name, ["all", *names]))


def _wish_to_skip(card: Card, game: Game, names: Counter[str]) -> str:
    """By its name if that is its alone, since a new row above would give its number to another."""
    by_number = _wish(card.source.span.sheet, card.source.span.line)
    is_named = not game.decks[card.deck].is_nameless and re.match(r"[^\W\d][^!]*\Z", card.name)
    is_alone = names[plain_name(card.name)] == 1
    return card.name if is_named and is_alone and by_number not in game.reading.keep else by_number


def _wish_about(part: FilePart, has_several_decks: bool) -> str:
    if part.kind == "row":
        return _wish(part.span.sheet, part.span.line)
    is_of_one_sheet = part.kind == "column" and part.span.sheet and has_several_decks
    return f"{part.span.sheet}!{part.name}" if is_of_one_sheet else part.name


def _unheaded(description: Description) -> list[str]:
    """Names are given by position and for the whole file, so it must have just one table."""
    tables = [table for cards in description.lists.values() for table in cards.tables]
    if len(tables) != 1 or tables[0].header_line:
        return []
    names = tables[0].headers
    return [names.get(column, "") for column in range(max(names, default=-1) + 1)]


def _list_json(
    deck: Deck, game: Game, description: Description, names: Counter[str]
) -> dict[str, Any]:
    columns = []
    order = {h: n for n, h in enumerate(headers_of(description.lists[deck.sheet].entries))}
    for field in sorted(deck.fields, key=lambda each: order.get(deck.header(each), len(order))):
        values = dict.fromkeys(to_text(c.fields[field]) for c in deck.cards if c.is_given(field))
        if values:
            role, examples = deck.field_roles.get(field, ""), list(values)[:_EXAMPLES]
            columns.append({"header": deck.header(field), "role": role, "examples": examples})
    rows = [
        {"name": card.name, "line": card.source.span.line, "wish": _wish_to_skip(card, game, names)}
        for card in deck.cards[:_MOST_ROWS]
    ]
    return {"title": deck.title, "cards": len(deck.cards), "columns": columns, "rows": rows} | {
        "copies": deck.total,
        "prefix": f"{deck.sheet}!" if len(game.decks) > 1 else "",
        "unheaded": _unheaded(description),
    }


def read_again(workspace: Workspace, reading: Reading) -> None:
    """A reading that gives a sound file errors is refused."""
    old, was_sound = workspace.reading, not workspace.errors
    names = [plain_name(name) for name in reading.columns if name]
    if len(set(names)) < len(names):
        raise UsageError("each column needs a name of its own")
    if any("," in name for name in set(reading.columns) - set(old.columns)):
        raise UsageError("a column's name cannot have a comma in it")
    try:
        workspace.reading = reading
        workspace.reload()
        if was_sound and workspace.errors:
            raise GameError(workspace.errors)
    except (GameError, UsageError):
        workspace.reading = old
        workspace.reload()
        raise


def answer(workspace: Workspace, topic: Topic, is_so: bool) -> None:
    if topic not in (doubt.topic for doubt in _sheet_of(workspace).doubts):
        raise UsageError("that is no longer in doubt")
    workspace.write(f"Answer about {topic.name}", [with_answers(workspace.path, {topic: is_so})])


def design_sample(workspace: Workspace, design: str) -> Frame:
    """The first card, in this design."""
    game = _sheet_of(workspace)
    require_known("design", design, DESIGNS)
    if not game.cards:
        raise UsageError("this file has no cards")
    deck = replace(game.decks[game.cards[0].deck], front=design)
    faces = Faces(replace(game, decks={**game.decks, deck.id: deck}), Findings(), draft=True)
    return faces.face(deck.cards[0], "front") or Frame(*deck.size)
