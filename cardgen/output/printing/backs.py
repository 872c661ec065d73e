"""Whether a deck's backs carry anything that players need."""

from collections.abc import Sequence

from cardgen.base.advice import advice
from cardgen.base.findings import Findings
from cardgen.graphics.frame import Text
from cardgen.graphics.visiting import walk
from cardgen.layout.faces import Faces
from cardgen.model.game import Card, Deck, Game
from cardgen.source.nodes import locate

# A title, a deck's name and a motto are fewer.
_MOST_WORDS_OF_ORNAMENT = 20
_MOST_LOOKED_AT = 60


def has_telling_backs(game: Game, cards: Sequence[Card]) -> bool:
    """They have many words, or words that differ from card to card."""
    # Their faults are no reason to stop a print that leaves them out.
    faces, said = Faces(game, Findings(), draft=True), set()
    for card in cards[:: len(cards) // _MOST_LOOKED_AT + 1]:
        back = faces.face(card, "back")
        texts = (item for item, _, _ in walk(back) if isinstance(item, Text)) if back else ()
        words = " ".join(text.words for text in texts)
        said.add(words)
        if len(said) > 1 or len(words.split()) > _MOST_WORDS_OF_ORNAMENT:
            return True
    return False


def tell_of_lost_backs(deck: Deck, findings: Findings) -> None:
    message = f'the backs of "{deck.title}" say something, and are left out'
    hint = advice(
        f"print them apart, with --deck {deck.id} and without --backs none",
        "to print them, choose that deck alone, and both sides",
    )
    findings.tell("warning", "left-out", message, locate(deck.source, "back"), hint)
