"""A game laid out in another language, with all of its texts."""

import re
from collections.abc import Iterator

from cardgen.base.findings import Findings, Span
from cardgen.checks.box.texts import template_texts
from cardgen.checks.proof import Proof
from cardgen.checks.settings import Printing
from cardgen.loading.catalog import has_words
from cardgen.model.game import Game
from cardgen.model.messages import TEMPLATE, Message
from cardgen.text.jinja import JINJA

_ICON = re.compile(r"\{[^{}\s]+\}")


class Version:
    """`findings` has the faults of its data and of its layout."""

    def __init__(self, game: Game, printing: Printing) -> None:
        self.game, self.findings = game, Findings()
        self.findings.extend(game.findings)
        printed = Proof(game, self.findings, printing).faces.templates.texts()
        self.in_templates = list(_in_templates(game, printed))
        self.messages = [*game.messages, *self.in_templates]


def _in_templates(game: Game, printed: list[str]) -> Iterator[Message]:
    """Those of the printed texts that have words of a template's own."""
    typed: dict[str, Span] = {}
    frames: list[tuple[list[str], Span]] = []
    for own in template_texts(game):
        assert own.span
        quoted = (re.findall(r"'([^']*)'|\"([^\"]*)\"", code) for code in JINJA.findall(own.text))
        typed |= {a or b: own.span for each in quoted for a, b in each} | {
            own.text.strip(): own.span
        }
        pieces = JINJA.split(own.text.strip())
        if len(pieces) > 1 and has_words(_ICON.sub("", " ".join(pieces))):
            frames.append(([piece.strip() for piece in pieces], own.span))
    of_data = {text.strip() for own in game.messages for text in (own.original, own.translation)}
    for text in printed:
        if has_words(_ICON.sub("", text)) and text not in of_data:
            span = typed.get(text) or next((at for own, at in frames if _fills(text, own)), None)
            if span:
                yield Message(TEMPLATE, text, span, game.strings.get(text, ""), span)


def _fills(text: str, pieces: list[str]) -> bool:
    """Whether it has those pieces in order, with the first and the last at its ends."""
    at = 0
    for piece in pieces:
        if (at := text.find(piece, at)) < 0:
            return False
        at += len(piece)
    return text.startswith(pieces[0]) and text.endswith(pieces[-1])
