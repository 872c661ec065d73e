"""A game laid out in another language, with all of its texts."""

import re
from collections.abc import Iterator

from cardgen.base.findings import Findings, Span
from cardgen.checks.box.texts import template_texts
from cardgen.checks.proof import Proof
from cardgen.checks.settings import Printing
from cardgen.layout.design.content import label_of
from cardgen.loading.catalog import has_words
from cardgen.model.game import Game
from cardgen.model.messages import TEMPLATE, Message
from cardgen.source.nodes import locate
from cardgen.text.jinja import JINJA

_ICON = re.compile(r"\{[^{}\s]+\}")
# As in "{{ height }}mm", which is a length and no words.
_UNIT = re.compile(r"(?<=\}\})(mm|cm|in|pt|px)\b")


class Version:
    """`findings` has the faults of its data and of its layout."""

    def __init__(self, original: Game, game: Game, printing: Printing) -> None:
        self.game, self.findings = game, Findings()
        self.findings.extend(game.findings)
        printed = Proof(game, self.findings, printing).faces.templates.texts()
        self.in_templates = list(_in_templates(original, game, printed))
        self.messages = [*game.messages, *self.in_templates]


def _in_templates(original: Game, game: Game, printed: list[str]) -> Iterator[Message]:
    """Those of the printed texts that have words of a template's own, a type or a header."""
    typed: dict[str, Span] = {}
    frames: list[tuple[list[str], Span]] = []
    for own in template_texts(game):
        assert own.span
        quoted = (re.findall(r"'([^']*)'|\"([^\"]*)\"", code) for code in JINJA.findall(own.text))
        typed |= {a or b: own.span for each in quoted for a, b in each} | {
            own.text.strip(): own.span
        }
        pieces = JINJA.split(own.text.strip())
        words = JINJA.sub(" ", _UNIT.sub("", own.text))
        if len(pieces) > 1 and has_words(_ICON.sub("", words)):
            frames.append(([piece.strip() for piece in pieces], own.span))
    of_data = {text.strip() for own in game.messages for text in (own.original, own.translation)}
    labels = {} if game.is_bare else dict(_labels(original))
    for text in printed:
        if has_words(_ICON.sub("", text)) and text not in of_data:
            span = typed.get(text) or next((at for own, at in frames if _fills(text, own)), None)
            span = span or next(filter(None, map(labels.get, text.split(" · "))), None)
            if span:
                yield Message(TEMPLATE, text, span, game.strings.get(text, ""), span)


def _labels(game: Game) -> Iterator[tuple[str, Span]]:
    """Code reads these, so the data keeps them, and they are translated only where they print."""
    for deck in game.decks.values():
        for field in deck.field_roles:
            yield label_of(deck.header(field)), locate(deck.source, "roles", field)
        for card in reversed(deck.cards):
            if isinstance(kind := card.fields["type"], str):
                yield kind, card.span_of("type")


def _fills(text: str, pieces: list[str]) -> bool:
    """Whether it has those pieces in order, with the first and the last at its ends."""
    at = 0
    for piece in pieces:
        if (at := text.find(piece, at)) < 0:
            return False
        at += len(piece)
    return text.startswith(pieces[0]) and text.endswith(pieces[-1])
