"""The parts of a rulebook that are drawn from real pieces: call-outs, and a plan of the table."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle, islice

from markdown_it.tree import SyntaxTreeNode

from cardgen.base.findings import Findings, Problem, Span, unknown
from cardgen.layout.faces import Faces
from cardgen.layout.rulebook import callouts, table_plan
from cardgen.layout.rulebook.block import Block
from cardgen.layout.rulebook.table_plan import WAYS, Spread
from cardgen.layout.text.markup import Fragment, Marked
from cardgen.model.game import Card
from cardgen.model.references import find_card, is_translated

_STEP = re.compile(r"(\d{1,2}|[A-Z])[.)] +")
_MOST_IN_A_SPREAD = 20


class Diagrams:
    """`words_of` gives a node's text, and `restored` puts the values of Jinja back into some."""

    def __init__(
        self,
        faces: Faces,
        findings: Findings,
        words_of: Callable[[SyntaxTreeNode], list[Fragment]],
        restored: Callable[[str], str],
        span_of: Callable[[SyntaxTreeNode], Span],
    ) -> None:
        self._faces, self._game, self._findings = faces, faces.game, findings
        self._words_of, self._restored, self._span_of = words_of, restored, span_of

    def card(self, reference: str) -> Card:
        return find_card(reference, self._game, is_translated(self._game.source, "rules"))

    def callouts(self, node: SyntaxTreeNode, block: Block, reference: str) -> Iterator[Block]:
        """The card, and then an item for each number. Each of those starts with its field."""
        side = "back" if reference.startswith("back:") else "front"
        card = self.card(re.sub(r"^(card|back):", "", reference))
        places, keys = [], []
        for item in (each for each in node.walk() if each.type == "list_item"):
            field, words = _after_a_colon(self._words_of(item))
            try:
                places.append(callouts.place_of(field, card, side, self._faces))
            except Problem as problem:
                self._findings.add(problem, self._span_of(item))
                continue
            key = {"number": len(places), "content": Marked.of(words)}
            keys.append(Block("key-item", self._span_of(item), key))
        fitted = partial(callouts.arranged, self._game.decks[card.deck].size, places)
        yield replace(block, variables={"card": card, "side": side}, fitted=fitted)
        yield from keys

    def table_plan(self, node: SyntaxTreeNode, block: Block) -> Block:
        """Each paragraph is a row."""
        rows = [
            [self._spread(image) for image in paragraph.walk() if image.type == "image"]
            for paragraph in node.children
        ]
        if not any(rows):
            hint = "give it pictures such as ![Draw pile](pile:main)"
            raise Problem("rulebook-markup", "this diagram has no pieces", hint)
        return replace(block, fitted=partial(table_plan.arranged, list(filter(None, rows))))

    def _spread(self, image: SyntaxTreeNode) -> Spread:
        way, _, reference = self._restored(str(image.attrs["src"])).partition(":")
        if way not in WAYS:
            raise unknown("way to lay pieces", way, WAYS, "rulebook-markup")
        first = self.card(f"{reference}/" if reference in self._game.decks else reference)
        deck, title = (
            self._game.decks[first.deck],
            self._restored(str(image.attrs.get("title", ""))),
        )
        told = re.search(r"\d{1,9}", title)
        count = max(min(int(told[0]) if told else WAYS[way], _MOST_IN_A_SPREAD), 1)
        is_any = reference.removesuffix("/") in self._game.decks and way != "card"
        # From all through the deck, so that they show its variety.
        some = deck.cards[:: max(len(deck.cards) // count, 1)] if is_any else [first]
        is_face_down = "down" in title or (way in ("back", "pile") and "up" not in title)
        caption = self._words_of(image)
        step = _STEP.match(caption[0].text) if caption else None
        if step:
            caption[0] = caption[0]._replace(text=caption[0].text[step.end() :])
        cards, shows_backs = tuple(islice(cycle(some), count)), is_face_down and bool(deck.back)
        return Spread(
            way, cards, deck.size, shows_backs, step[1] if step else "", Marked.of(caption)
        )


def _after_a_colon(fragments: list[Fragment]) -> tuple[str, list[Fragment]]:
    for at, fragment in enumerate(fragments):
        before, colon, after = fragment.text.partition(":")
        if colon:
            field = "".join(each.text for each in fragments[:at]) + before
            rest = [fragment._replace(text=after.lstrip()), *fragments[at + 1 :]]
            return field.strip(' "'), [each for each in rest if each.text]
    hint = 'write each item as "1. cost: What you pay."'
    raise Problem("rulebook-markup", "a call-out does not say what it points at", hint)
