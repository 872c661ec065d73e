"""Which back the face-down cards of each zone are shown with."""

from collections.abc import Sequence

from cardgen.graphics.fingerprint import fingerprint
from cardgen.model.game import Deck
from cardgen.play.plain.cards import CardFacts
from cardgen.play.plain.observations import Zone
from cardgen.studio.workspace.snapshot import Snapshot


def backs_of(snapshot: Snapshot, cards: Sequence[CardFacts], zones: Sequence[Zone]) -> list[str]:
    """The deck that has that back, or nothing for a plain one.

    The cards that lie there are not asked, as that could tell of them. A zone has the back of the
    deck that it is named for, or else of the largest that is played.
    """
    game = snapshot.game
    played = {card.deck for card, own in zip(game.cards, cards, strict=False) if own.is_in_the_game}
    decks = sorted((game.decks[name] for name in sorted(played)), key=lambda deck: -deck.total)
    backs = {deck.id: deck.id if _has_one_back(snapshot, deck) else "" for deck in decks}

    def back(zone: Zone) -> str:
        title = zone.title.casefold()
        named = (deck for deck in decks if title.startswith(deck.id.replace("-", " ")))
        return backs[next(named, decks[0]).id] if decks else ""

    return list(map(back, zones))


def _has_one_back(snapshot: Snapshot, deck: Deck) -> bool:
    """A back that differs from card to card would pass for a hidden card's own."""
    samples = deck.cards[0], deck.cards[len(deck.cards) // 2], deck.cards[-1]
    frames = [snapshot.faces.face(card, "back") for card in samples]
    return len({frame and fingerprint(frame) for frame in frames}) == 1 and frames[0] is not None
