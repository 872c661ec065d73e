from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.drawn_faults import once_each
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.graphics.frame import Text
from cardgen.graphics.preflight import DrawnItem
from cardgen.model.game import Card
from cardgen.text.markup import STANDARD, read_markup
from cardgen.text.tokens import Kind


@rule("printed-markup", "print")
def check(subject: Subject) -> Iterator[Finding]:
    """A tag is printed as it was typed, because the template does not read tags there.

    Example: a card says `<b>two</b>`, and the template's text has `markup: true`, which reads only
    stars and icons.
    """
    hint = 'write **bold** or *italic*, or give the template\'s text "markup: standard"'
    return once_each(subject, _faults(subject), hint)


def _faults(subject: Subject) -> Iterator[tuple[Card, DrawnItem, str]]:
    tags: dict[Card | None, list[str]] = {}
    for passage in subject.passages:
        if "<" in passage.text:
            tags.setdefault(passage.card, []).extend(_working_tags(passage.text))
    for card, _, drawn in subject.proof.sides:
        for each in drawn:
            if tags.get(card) and isinstance(each.item, Text):
                words = "".join(word.text for run in each.item.runs for word in run.words)
                if tag := next((tag for tag in tags[card] if tag in words), None):
                    yield card, each, f'"{tag}" is printed as typed'


def _working_tags(text: str) -> Iterator[str]:
    """A tag that has no partner would not work in any template, and is broken markup."""
    for stretch in read_markup(text, STANDARD):
        typed = text[stretch.start : stretch.end].strip()
        if stretch.kind in (Kind.OPEN, Kind.BREAK) and typed.startswith("<"):
            yield typed
