"""Changes to game.yaml: decks, fields, backs, sizes, the kit and accepted words."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from cardgen.base.changes import Change
from cardgen.base.findings import Findings, Span, UsageError
from cardgen.base.shipped_files import ASSETS, TEMPLATES
from cardgen.editing.yaml_text import YamlText
from cardgen.layout.palette import Palette
from cardgen.loading.bare import deck_id
from cardgen.loading.cards import CARD_FIELDS
from cardgen.loading.roles import plain_name
from cardgen.model.game import Deck, Game
from cardgen.model.sizes import CARD_SIZES
from cardgen.source.nodes import Scalar, as_mapping, every_node, items_of
from cardgen.studio.workspace.pending import PendingFiles
from cardgen.studio.workspace.pictures import context_of
from cardgen.studio.workspace.snapshot import Snapshot
from cardgen.studio.workspace.workspace import Workspace

SHIPPED_BACK = "plain-back"


def settings_json(snapshot: Snapshot) -> dict[str, Any]:
    """The sizes on offer, the theme's colours, and what this game itself declares."""
    game, names = snapshot.game, {size: name for name, size in CARD_SIZES.items()}
    decks, words = game.decks, items_of(as_mapping(game.checking, Findings()).given("words"))
    palette = context_of(snapshot, next(iter(decks))).theme.palette if decks else Palette({})
    shades = {
        role: [round(part * 255) for part in palette.color(role)[:3]] for role in palette.roles
    }
    return {
        "sizes": {name: str(size) for name, size in CARD_SIZES.items()},
        "decks": {
            deck.id: {"size": names.get(deck.size, str(deck.size))} | _own_parts(deck, game)
            for deck in decks.values()
        },
        "keywords": [name for name, own in game.keywords.items() if _is_own(own.span, game)],
        "words": [
            word.text for word in words if isinstance(word, Scalar) and _is_own(word.span, game)
        ],
        "colors": {role: f"#{bytes(shade).hex()}" for role, shade in shades.items()},
    }


def _is_own(span: Span, game: Game) -> bool:
    return game.folder.owner(span).path == game.folder.path


def _own_parts(deck: Deck, game: Game) -> dict[str, Any]:
    options = as_mapping(deck.source, Findings())
    fields, back = as_mapping(options.given("fields"), Findings()), options.given("back")
    return {
        "is_own": all(_is_own(node.span, game) for node in every_node(options)),
        "has_own_back": bool(back and _is_own(back.span, game)),
        "fields": [
            name
            for name, span in fields.key_spans.items()
            if name not in CARD_FIELDS and _is_own(span, game)
        ],
    }


@contextmanager
def _editing(
    workspace: Workspace, label: str, added: Mapping[str, bytes] | None = None
) -> Iterator[YamlText]:
    """What is changed in the text is written, with the `added` files, as one step."""
    if workspace.snapshot.game.is_bare:
        raise UsageError("save this sheet as a game first, under Decks")
    with (pending := PendingFiles(workspace)).game_file() as text:
        yield text
    changes = [Change(workspace.folder / name, None, data) for name, data in (added or {}).items()]
    workspace.write_if_sound(label, [*changes, *pending.changes])


def _free_name(game: Game, pattern: str, stem: str) -> str:
    stems = (stem if number == 1 else f"{stem}-{number}" for number in range(1, 10**6))
    return next(each for each in stems if not game.folder.has(pattern.format(each)))


def add_deck(workspace: Workspace, title: str) -> str:
    """With one card, and a front of its own to design."""
    game, title = workspace.snapshot.game, title.strip()
    if not (title and game.decks):
        raise UsageError("name the deck" if game.decks else "mend the game's errors first")
    name = deck_id(title, game.decks)
    cards = f"{_free_name(game, '{}.csv', name)}.csv"
    front = _free_name(game, "templates/{}.yaml", f"{name}-front")
    design = (ASSETS / "new-deck.yaml").read_bytes()
    added = {cards: b"name,count,text\nFirst card,1,\n", f"templates/{front}.yaml": design}
    with _editing(workspace, f"Add the deck {title}", added) as text:
        text.set(("decks", name), {"title": title, "cards": cards, "front": front})
    return name


def add_field(workspace: Workspace, deck: str, name: str, kind: str) -> None:
    from cardgen.editing.renaming.removing import remove_setting

    found, field = workspace.snapshot.deck(deck), re.sub(r"\W+", "_", name.lower()).strip("_")
    if not field:
        raise UsageError("name the field")
    if plain_name(field) in {plain_name(own) for f in found.fields for own in (f, found.header(f))}:
        raise UsageError(f'the deck already has a field "{name}"')
    with _editing(workspace, f"Add the field {field}") as text:
        text.set(("decks", deck, "fields", field), f"optional {kind}")
        # A field that was removed has left its column behind, to be skipped.
        skipped = text.get(path := ("decks", deck, "read", "skip"))
        for index, header in enumerate(skipped if isinstance(skipped, list) else [skipped]):
            if plain_name(str(header)) == plain_name(field):
                remove_setting(text, (*path, index) if isinstance(skipped, list) else path)
                break


def add_back(workspace: Workspace, deck: str) -> None:
    """A template of the deck's own, ready to change."""
    title = workspace.snapshot.deck(deck).title
    name = _free_name(workspace.snapshot.game, "templates/{}.yaml", f"{deck}-back")
    added = {f"templates/{name}.yaml": (TEMPLATES / f"{SHIPPED_BACK}.yaml").read_bytes()}
    with _editing(workspace, f"Give {title} a back", added) as text:
        text.set(("decks", deck, "back"), name)


def set_size(workspace: Workspace, deck: str, size: str) -> None:
    with _editing(workspace, f"Change the size of {workspace.snapshot.deck(deck).title}") as text:
        text.set(("decks", deck, "size"), size)


def set_color(workspace: Workspace, role: str, color: str) -> None:
    with _editing(workspace, f"Change the colour {role}") as text:
        text.set(("theme", "colors", role), color)


def set_kit(workspace: Workspace, kit: str) -> None:
    with _editing(workspace, f"Play by {kit}") as text:
        text.set(("ruleset",), kit)


def accept_word(workspace: Workspace, word: str) -> None:
    with _editing(workspace, f"Accept {word}") as text:
        text.insert(("check", "words"), word)
