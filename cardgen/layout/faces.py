"""Laying out the sides of a game's cards."""

from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from cardgen.base.budget import budgeted
from cardgen.base.findings import Findings, GameError, Problem, Span
from cardgen.expressions import Expression, to_text
from cardgen.graphics.credits import credit_for, makers_in
from cardgen.graphics.frame import Frame
from cardgen.graphics.paths import Path, outline_of
from cardgen.graphics.visiting import walk
from cardgen.layout.art.framing import CARD_ART, CardArt
from cardgen.layout.continuing import halves_of
from cardgen.layout.faults import FaultReporter, overflows
from cardgen.layout.nets import Panel, make_net
from cardgen.layout.template.template import Template, Templates
from cardgen.model.game import Card, Deck, Game
from cardgen.model.sizes import Size
from cardgen.model.stamps import stamp_of
from cardgen.source.nodes import locate

if TYPE_CHECKING:
    from cardgen.graphics.greys import Greys
    from cardgen.graphics.survey import Survey
    from cardgen.layout.design.design import Design

SIDES = ("front", "back")


class Faces:
    """With `draft`, faults of content are warnings. Either way they are marked on the frame.

    Without `stamps`, the elements that are stamps are left out. Templates can read the `ink`, but
    their frames are in full colour until they are `inked`.
    """

    def __init__(
        self,
        game: Game,
        findings: Findings,
        draft: bool = False,
        stamps: bool = True,
        ink: str = "color",
    ) -> None:
        self.game = game
        self.findings = findings
        self.draft = draft
        self.templates = Templates(game, findings, self.face, stamps, ink)
        # Those of the icons that have been drawn so far.
        self.makers: set[str] = set()
        self.reporter = FaultReporter(game, findings, draft)
        self._designs: dict[tuple[Deck, str, Template], Design] = {}
        self._halves: dict[Card, tuple[Card, Card] | None] = {}
        self._drawing: list[tuple[Card, str]] = []

    def template(self, deck: Deck, side: str, card: Card | None = None) -> Template | None:
        """Where each card chooses its own, that of this card, or else of the deck's first."""
        name, span = deck.front if side == "front" else deck.back, locate(deck.source, side)
        if name and "{" in name:
            card = card or next(iter(deck.cards), None)
            return self._chosen(name, card, span, may_be_blank=side == "back") if card else None
        return self.templates.get(name, span) if name else None

    def _chosen(self, source: str, card: Card, span: Span, may_be_blank: bool) -> Template | None:
        """A fault is the card's, at the field that chose."""
        findings = self.findings.about(deck=card.deck, card=card.name)
        try:
            with budgeted(span, card.name):
                choice = Expression.of(source)
                name = to_text(choice.evaluate({**card.fields, "card": card})).strip()
        except Problem as problem:
            self.findings.add(problem, span)
            return None
        chooser = card.span_of(*choice.reads[:1])
        if not (name or may_be_blank):
            hint = "fill in the field, or give a default, as in {{ layout or 'plain' }}"
            findings.error("unknown-template", "this card chooses no template", chooser, hint)
        return self.templates.get(name, chooser) if name else None

    @property
    def credit(self) -> str:
        """What the licence of the icons that have been drawn so far wants said."""
        return credit_for(self.makers)

    def note_makers(self, frame: Frame | None) -> frozenset[str]:
        """Those of the frame's icons, who are owed a credit from here on."""
        if not (frame and self.templates.library.may_owe_credit):
            return frozenset()
        self.makers |= makers_in(frame)
        return makers_in(frame)

    @property
    def ink(self) -> str:
        return self.templates.ink

    def inked(self, frame: Frame, side: str = "") -> Frame:
        """A side of a card, or else a page, as it prints in the ink."""
        if self.ink == "low":
            from cardgen.graphics.low_ink import in_low_ink

            return in_low_ink(frame, self._survey, side)
        return self._greys.of(frame) if self.ink == "grey" else frame

    @cached_property
    def _survey(self) -> "Survey":
        """Of the whole game, so that a card looks the same whichever others are printed."""
        from cardgen.graphics.survey import Survey

        survey, scout = Survey(), Faces(self.game, Findings(), True, ink=self.ink)
        scout.templates.library = self.templates.library
        # A card that is past a limit is reported if it is printed.
        with suppress(GameError):
            for card in self.game.cards:
                for side in SIDES:
                    if face := scout.face(card, side):
                        survey.add(face, side)
        return survey

    @cached_property
    def _greys(self) -> "Greys":
        from cardgen.graphics.greys import Greys

        return Greys(self._survey)

    def _design(self, deck: Deck, side: str, template: Template) -> "Design":
        from cardgen.layout.design.design import Design

        def draw(card: Card, design: dict[str, Any]) -> Frame:
            variables = self._variables(card, template) | {"design": design}
            if card.framing and design["art"]:
                variables[CARD_ART] = CardArt(design["art"], (), card.framing)
            return _draw(template, deck, variables)

        if (key := (deck, side, template)) not in self._designs:
            library = self.templates.library
            self._designs[key] = Design(self.game, deck, side, library, self.findings, draw)
        return self._designs[key]

    def _variables(self, card: Card, template: Template) -> dict[str, Any]:
        deck = self.game.decks[card.deck]
        variables = {**card.exposed, "card": card, "deck": deck, "is_named": card.is_given("name")}
        if "stamp" in template.reads and "stamp" not in deck.fields:
            variables["stamp"] = stamp_of(card, deck, self.game.version)
        if card.framing:
            variables[CARD_ART] = CardArt.of(card, deck)
        return variables

    def art_of(self, card: Card, side: str) -> CardArt:
        """A design may find art for a card that names none."""
        deck = self.game.decks[card.deck]
        template = self.template(deck, side, card)
        is_designed = template and _is_designed(template, deck)
        found = template and is_designed and self._design(deck, side, template).art_of(card)
        return CardArt(found, (), card.framing) if found else CardArt.of(card, deck)

    def note_borrowed_fonts(self) -> None:
        for family, word in self.templates.fonts_borrowed.items():
            message = f'the installed font "{family}" is used for "{word[:20]}" and the like'
            hint = "so that it prints alike everywhere, copy the font into the game as a fallback"
            self.findings.tell(
                "note", "installed-font", message, Span(self.game.source.span.file), hint
            )

    @staticmethod
    def cut(deck: Deck) -> tuple[Size, Path | None]:
        """The flat size of the deck's pieces, and the line to cut along if not a rectangle."""
        if deck.net:
            net = make_net(deck.net, deck.shape, deck.size, deck.depth)
            return net.size, net.cuts
        return deck.size, outline_of(deck.shape, deck.size)

    def face(self, card: Card, side: str) -> Frame | None:
        """One side of a card. A back on which nothing is drawn is None."""
        halves = self.halves(card)
        frame = self._drawn(halves[side == "back"], "front") if halves else self._drawn(card, side)
        if frame is None:
            return Frame(*self.cut(self.game.decks[card.deck])[0]) if side == "front" else None
        if frame.faults or frame.spills:
            self.reporter.at_card(frame, card)
        self.note_makers(frame)
        return None if side == "back" and next(walk(frame), None) is None else frame

    def halves(self, card: Card) -> tuple[Card, Card] | None:
        """What its front and back show, if its text goes on from one to the other."""
        deck = self.game.decks[card.deck]
        if deck.continues and card not in self._halves:
            self._halves[card] = None
            if not (self._fits(card) or self._has_a_back_of_its_own(card)):
                self._halves[card] = halves_of(card, deck, self._fits)
        return self._halves.get(card)

    def _has_a_back_of_its_own(self, card: Card) -> bool:
        """Then text cannot go on to it: some of the card's values would be lost."""
        template = self.template(self.game.decks[card.deck], "back", card)
        if template is None:
            return False
        others = {"deck", "game"} if template.reads_the_game else {"deck"}
        return bool({"card", "design", *card.fields} & (set(template.reads) - others))

    def _fits(self, card: Card) -> bool:
        return not overflows(self._drawn(card, "front") or Frame(0, 0))

    def _drawn(self, card: Card, side: str) -> Frame | None:
        deck = self.game.decks[card.deck]
        template = self.template(deck, side, card)
        if template is None:
            return None
        if (card, side) in self._drawing or len(self._drawing) > 2:
            raise Problem(
                "template-loop", f'the picture of "{card.name}" holds pictures without end'
            )
        self._drawing.append((card, side))
        try:
            if _is_designed(template, deck):
                return self._design(deck, side, template).face(card)
            return _draw(template, deck, self._variables(card, template))
        finally:
            self._drawing.pop()


def _is_designed(template: Template, deck: Deck) -> bool:
    return "design" in template.reads and bool(deck.field_roles or "design" not in deck.fields)


def _draw(template: Template, deck: Deck, variables: dict[str, Any]) -> Frame:
    if not deck.net:
        return template.draw(deck.size, variables)

    def draw_panel(index: int, panel: Panel) -> Frame:
        facts = {"name": panel.name, "index": index, **panel.size._asdict()}
        return template.draw(panel.size, {**variables, "panel": facts})

    return make_net(deck.net, deck.shape, deck.size, deck.depth).assembled(draw_panel)
