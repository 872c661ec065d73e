"""Finding the card that a name refers to, in whatever language the game is read."""

from dataclasses import dataclass

from cardgen.base.findings import unknown
from cardgen.model.game import Card, Game
from cardgen.source.nodes import Mapping, Node, Scalar
from cardgen.text.card_text import printed


@dataclass(slots=True, eq=False)
class Translated(Mapping):
    """A card's entry, or a game's, with another language's words in place of its `original`'s."""

    original: Mapping


def original_name(card: Card) -> str:
    """Its name in the game's own language."""
    name = card.source.original.given("name") if isinstance(card.source, Translated) else None
    return name.text if isinstance(name, Scalar) else card.name


def names_of(card: Card) -> list[str]:
    """Its name and its original name, each as typed and as printed."""
    names = card.name, original_name(card)
    return list(dict.fromkeys(form for name in names for form in (name, printed(name))))


def is_translated(node: Node, key: str) -> bool:
    return isinstance(node, Translated) and node.given(key) is not node.original.given(key)


def find_card(reference: str, game: Game, is_in_translation: bool = False) -> Card:
    """A card by `deck/Name`, or by its name or id alone. `deck/` is the deck's first.

    One card's translated name may be another's original. The original wins, unless the reference
    itself `is_in_translation`.
    """
    deck, _, rest = reference.partition("/")
    cards, name = (game.decks[deck].cards, rest) if deck in game.decks else (game.cards, reference)
    namings = [original_name, _present_name]
    if is_in_translation:
        namings.reverse()
    for name_of in namings:
        for card in cards:
            if name in (name_of(card), printed(name_of(card)), card.fields["id"], ""):
                return card
    known = [card.name for card in cards]
    raise unknown("card", name, known, "dangling-reference", "name a card that is in the game")


def _present_name(card: Card) -> str:
    return card.name
