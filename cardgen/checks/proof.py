"""A proof of the game: every card laid out, with what lies where on it."""

from cardgen.base.findings import Findings, GameError
from cardgen.checks.settings import Printing
from cardgen.graphics.geometry import Rect
from cardgen.graphics.preflight import DrawnItem, drawn_items
from cardgen.layout.faces import SIDES, Faces
from cardgen.model.game import Card, Deck, Game
from cardgen.output.printing.build import rehearse_pages


class Proof:
    """Faults of layout go to `findings`. `sides` holds each different side's marks, in order."""

    def __init__(self, game: Game, findings: Findings, printing: Printing) -> None:
        self.faces = Faces(game, findings, ink=printing.ink)
        self.sides: list[tuple[Card, Rect, list[DrawnItem]]] = []
        try:
            for deck in game.decks.values():
                self._lay_out(deck)
            rehearse_pages(self.faces, printing.paper, printing.backs)
        except GameError as error:
            findings.extend(error.findings)
        self.faces.note_borrowed_fonts()

    def _lay_out(self, deck: Deck) -> None:
        last_back = None
        for card in deck.cards:
            front, back = (self.faces.face(card, side) for side in SIDES)
            for frame in (front, None if back is last_back else back):
                if frame and not frame.faults:
                    self.sides.append((card, frame.box, drawn_items(frame)))
            last_back = back
