import re
from collections import Counter
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.habits import exceptions
from cardgen.checks.proofreading.passages import Passage
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject

_LAST_WORD = re.compile(r"((?:\w*\[[\w-]+\])+|\w+)(\.?)$")
# Signs that stand for one another.
_TWINS = {
    "apostrophe": re.compile(r"['’‘`´](?<=\w.)(?=\w)"),
    "quotation mark": re.compile(r"[\"“](?<![^\s(].)(?=\w)"),
    "dash": re.compile(r"[-–—](?<=\w .)-?(?= )"),
    "minus sign": re.compile(r"[-–−](?<= .)(?=\d)"),
    "arrow": re.compile(r"->|→"),
}
# These words have a capital only at the start of a sentence.
_OPENING = re.compile(
    r" (?:If|When|Whenever|After|While|You|Then|Otherwise|This|Each|Draw|Gain|Shuffle),? [a-z\d]"
)
_END_OF_A_SENTENCE = re.compile(r"(?<![\w'-])(?!and$|or$)([a-z]{2,}|\d+)(\.?)$")


@rule("punctuation-habit", "proofreading")
def check(subject: Subject) -> Iterator[Finding]:
    """A full stop is missing, or an apostrophe or a dash is unlike those on nearly every other
    card.

    Example: "Draw a card", where all the other texts end with a full stop.
    """
    for passages in subject.corpus.columns:
        if passages[0].kind != "name":
            yield from _endings(passages, subject)
    yield from _unended_sentences(subject)
    for name, pattern in _TWINS.items():
        yield from _odd_signs(name, pattern, subject)


def _last_word(passage: Passage) -> str:
    return passage.printed.rstrip().rpartition(" ")[2][-40:]


def _endings(passages: list[Passage], subject: Subject) -> Iterator[Finding]:
    ends = [(p, end) for p in passages if (end := _LAST_WORD.search(_last_word(p)))]
    for passage, end in exceptions(ends, lambda pair: pair[1][2]):
        length = len(passage.printed.rstrip())
        stretch = passage.stretch_of(length - len(end[0]), length)
        is_marked_up = stretch[1] < len(passage.text.rstrip())
        last_line = passage.printed.rstrip().rpartition("\n")[2]
        if not (end[2] or is_marked_up or subject.game.keywords.fill(last_line)):
            message = f'"{end[1]}" ends the text with no full stop, unlike nearly all the others'
            yield subject.within(passage, stretch, message, f"{end[1]}.", habit="no full stop")


def _unended_sentences(subject: Subject) -> Iterator[Finding]:
    places = [
        (passage, end)
        for passage, match in subject.corpus.search(_OPENING)
        if (
            end := _END_OF_A_SENTENCE.search(
                passage.printed, max(match.start() - 30, 0), match.start()
            )
        )
    ]
    for passage, end in exceptions(places, lambda place: place[1][2]):
        stretch = passage.stretch_of(*end.span(1))
        # A heading in bold may follow a line that has no full stop.
        if not end[2] and passage.text[stretch[1] + 1].isalpha():
            message = f'"{end[1]}" ends a sentence with no full stop'
            yield subject.within(passage, stretch, message, f"{end[1]}.", habit="run on")


def _odd_signs(name: str, pattern: re.Pattern[str], subject: Subject) -> Iterator[Finding]:
    on_cards = (passage for passage in subject.corpus.written if passage.kind == "prose")
    places = [(passage, m) for passage in on_cards for m in pattern.finditer(passage.printed)]
    signs = Counter(match[0] for _, match in places)
    for passage, match in exceptions(places, lambda place: place[1][0]):
        [(usual, count)] = signs.most_common(1)
        message = f"this {name} is {match[0]}, and {count} others are {usual}"
        yield subject.within(passage, passage.stretch_of(*match.span()), message, usual)
