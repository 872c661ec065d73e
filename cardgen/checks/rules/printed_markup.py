import re
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.drawn_faults import once_each
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.graphics.frame import Text
from cardgen.graphics.preflight import DrawnItem
from cardgen.model.game import Card

_TAG = re.compile("</?(?:b|i|em|strong|br ?/?)>")


@rule("printed-markup", "print")
def check(subject: Subject) -> Iterator[Finding]:
    """A tag such as `<b>` is printed as it was typed, since the template does not read tags."""
    hint = 'write **bold** or *italic*, or give the template\'s text "markup: tags"'
    return once_each(subject, _faults(subject), hint)


def _faults(subject: Subject) -> Iterator[tuple[Card, DrawnItem, str]]:
    tagged = {passage.card for passage in subject.passages if _TAG.search(passage.text)}
    for card, _, drawn in subject.proof.sides:
        for each in drawn:
            if card in tagged and isinstance(each.item, Text):
                words = "".join(word.text for run in each.item.runs for word in run.words)
                if tag := _TAG.search(words):
                    yield card, each, f'"{tag[0]}" is printed as typed'
