"""A game, as the page wants it."""

import base64
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from cardgen.expressions import expression_for, to_text
from cardgen.model.game import IGNORE_CHECKS, Deck, Game
from cardgen.report.findings_text import short_path
from cardgen.studio.faults import findings_json
from cardgen.studio.workspace import Field, Workspace
from cardgen.studio.workspace.locks import Locks


def game_json(workspace: Workspace) -> dict[str, Any]:
    game, locks = workspace.snapshot.game, Locks(workspace)
    done, undone = workspace.history.done, workspace.history.undone
    drawing = [finding for finding in workspace.snapshot.drawing if finding.severity == "error"]
    return {
        "title": game.title,
        "path": short_path(workspace.path.absolute()),
        "name": game.id,
        "bundled": workspace.is_bundled,
        "bare": game.is_bare,
        "expansion": bool(game.folder.bases),
        "rulebook": game.rulebook is not None,
        "playable": game.ruleset is not None,
        "parameters": {name: to_text(value) for name, value in game.parameters.items()},
        "step": done[-1].number if done else 0,
        "undo": done[-1].label if done else None,
        "redo": undone[-1].label if undone else None,
        "errors": findings_json([*workspace.errors, *drawing]),
        "decks": [
            _deck_json(deck, game) | {"locked": locks.on_adding(deck)}
            for deck in game.decks.values()
        ],
        "effects": {
            name: [_field_json(spec, game) for spec in kind.fields.values()]
            for name, kind in game.effects.items()
        },
        "cards": [
            {
                "key": key,
                "deck": card.deck,
                "name": card.name,
                "count": card.count,
                "fields": {n: text for n, value in card.fields.items() if (text := to_text(value))},
                "values": workspace.snapshot.values[card],
                "file": _file_name(card.source.span.file),
                "line": card.source.span.line,
                **locks.on(card),
            }
            for key, card in workspace.snapshot.cards.items()
        ],
    }


@cache
def _file_name(path: str) -> str:
    return Path(path).name


def _deck_json(deck: Deck, game: Game) -> dict[str, Any]:
    hidden = {IGNORE_CHECKS, "name"} if deck.is_nameless else {IGNORE_CHECKS}
    fields = [_field_json(spec, game) for spec in deck.fields.values() if spec.name not in hidden]
    for field in fields:
        field["type"] = "image" if field["name"] == deck.roles.get("art") else field["type"]
        field["role"] = deck.field_roles.get(field["name"])
    width, height = deck.size
    facts = {"shape": "net" if deck.net else deck.shape, "back": bool(deck.back), "fields": fields}
    return {"id": deck.id, "title": deck.title, "width": width, "height": height, **facts}


def _field_json(spec: Field, game: Game) -> dict[str, Any]:
    choices: Iterable[Any] = spec.choices or game.terms.get(spec.type, ())
    if spec.type == "effect":
        choices = choices or game.effects
    elif spec.type == "card":
        choices = dict.fromkeys(c.name for c in game.cards if spec.admits(c.deck, c.fields))
    elif spec.type == "boolean":
        choices = "true", "false"
    return {
        "name": spec.name,
        "label": spec.header or spec.name,
        "expression": expression_for(spec.name),
        "type": spec.type,
        "many": spec.many,
        "required": spec.required,
        "default": to_text(spec.default),
        "choices": list(map(to_text, choices)),
        "about": spec.about,
    }


def data_url(png: bytes) -> str:
    return f"data:image/png;base64,{base64.b64encode(png).decode()}"
