import re
from collections import defaultdict
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.passages import Passage
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject

_HABIT = 0.96
_CLOSING = re.compile(r"(?:</\w+>|[*_\s]){1,20}$")
# What a deck seldom does: a pattern, what is wrong with it, and its mending.
_ODDITIES = (
    (re.compile(r"(?<=[^\W\d]{2}) +[.,;](?= |$)"), "has a space before its punctuation", r" +", ""),
    (re.compile(r"[^\W\d]{3}[.,][A-Z][a-z]{2}"), "lacks a space", r"([.,])", r"\1 "),
    (re.compile(r"[a-z]{2},[a-z]{2}"), "lacks a space", r",", ", "),
    (re.compile(r"[a-z]{2}  +[a-z]{2}"), "has more than one space", r"  +", " "),
)


@rule("punctuation-habit", "proofreading")
def check(subject: Subject) -> Iterator[Finding]:
    """An exception to how a column ends, starts or spaces its text on nearly every other card."""
    columns: dict[tuple[str, str | None], list[Passage]] = defaultdict(list)
    for passage in subject.corpus.written:
        if passage.card and passage.kind != "name":
            columns[passage.card.deck, passage.field].append(passage)
    for passages in columns.values():
        few = len(passages) * (1 - _HABIT)
        ends = {passage: _CLOSING.sub("", passage.text) for passage in passages}
        open_ended = [
            p
            for p, text in ends.items()
            if text[-1:].isalpha() and len(text) == len(p.text.rstrip())
        ]
        if (
            len(open_ended) <= min(few, 12)
            and sum(t.endswith(".") for t in ends.values()) >= len(passages) * 0.75
        ):
            for passage in open_ended:
                stretch = passage.stretch(len(passage.tokens) - 1, len(passage.tokens) - 1)
                last = passage.tokens[-1]
                message = f'"{last}" ends the text with no full stop, unlike nearly all the others'
                yield subject.within(passage, stretch, message, last + ".", is_safe=True)
        lower = [
            p
            for p in passages
            if p.text[:2].islower() and p.tokens[0].isalpha() and p.tokens[0].islower()
        ]
        if (
            len(lower) <= min(few, 12)
            and sum(p.text[:1].isupper() for p in passages) >= len(passages) * 0.9
        ):
            for passage in lower:
                first = passage.tokens[0]
                message = f'"{first}" starts the text with no capital, unlike nearly all the others'
                yield subject.within(passage, passage.stretch(0, 0), message, first.capitalize())
        for pattern, fault, old, new in _ODDITIES:
            found = [(p, match) for p in passages for match in pattern.finditer(p.text)]
            for passage, match in found if len(found) <= min(max(few, 1), 12) else ():
                start = passage.text.rfind(" ", 0, match.start()) + 1
                end = (passage.text + " ").find(" ", match.end())
                words = passage.text[start:end]
                if len(passage.tokens) > 1 and not re.search(r"/|www|@", words):
                    yield subject.within(
                        passage,
                        (start, end),
                        f'"{words}" {fault}',
                        re.sub(old, new, words),
                        is_safe=not new.startswith(","),
                    )
