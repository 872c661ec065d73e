"""Which file a card is edited in, and how that file is read."""

from pathlib import Path

from cardgen.base.findings import Findings
from cardgen.loading.entries import reading_of
from cardgen.model.game import Card, Deck, Game
from cardgen.model.reading import Reading
from cardgen.source import nodes
from cardgen.source.folder import on_disk


def reading_for(game: Game, deck: Deck) -> Reading:
    if game.is_bare:
        return game.reading
    return reading_of(nodes.as_mapping(deck.source, Findings()), Findings(), deck.fields)


def named_encodings(game: Game) -> dict[Path, str]:
    """The card files whose encoding is given, and not found from their bytes."""
    named: dict[Path, str] = {}
    for deck in game.decks.values():
        if encoding := reading_for(game, deck).encoding:
            files = {Path(card.source.span.file) for card in deck.cards}
            named |= {file.resolve(): encoding for file in files if file.name != "game.yaml"}
    return named


def owns(game: Game, node: nodes.Node) -> bool:
    """Whether it is written in the game's own folder, and not in a base game's."""
    return not game.folder.bases or game.folder.owner(node.span).path == game.folder.path


def is_inherited(game: Game, card: Card) -> bool:
    given = nodes.as_mapping(card.source, Findings()).values.values()
    return not all(owns(game, node) for node in given)


def own_files(game: Game, deck: Deck) -> dict[Path, nodes.Scalar]:
    """Those that the game itself lists under the deck's `cards`, with their names there."""
    listed = nodes.items_of(nodes.as_mapping(deck.source, Findings()).given("cards"))
    names = (item for item in listed if isinstance(item, nodes.Scalar) and owns(game, item))
    return {on_disk(game.folder.path, name.text): name for name in names}


def file_for(game: Game, deck: Deck, card: Card | None) -> Path:
    """With no card, the file that takes a new one. A base game's card is changed in game.yaml."""
    if card and owns(game, card.source):
        return Path(card.source.span.file)
    files = [] if card else list(own_files(game, deck))
    return files[-1] if files else Path(game.source.span.file)
