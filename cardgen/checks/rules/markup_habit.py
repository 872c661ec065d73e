import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.passages import Passage
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject

_MARKED = re.compile(r"(\[\[|\*\*|<b>|<i>|<strong>|<em>)([A-Z][a-z]{2,30})\.?(\]\]|\*\*|</\w+>)")
_LOWER_CASE_KEYWORD = re.compile(r"(?<=\[\[)[a-z]+(?=\]\])")
# A keyword is marked up in at least so many texts.
_A_HABIT = 8


@rule("markup-habit", "proofreading")
def check(subject: Subject) -> Iterator[Finding]:
    """A keyword that the deck nearly always marks up, here left bare or with other capitals."""
    prose = [passage for passage in subject.corpus.written if passage.kind == "prose"]
    texts = {passage.text for passage in prose}
    marked = Counter(match.groups() for text in texts for match in _MARKED.finditer(text))
    keywords = {word for left, word, _ in marked if left == "[["}
    for passage in prose:
        for match in _LOWER_CASE_KEYWORD.finditer(passage.text):
            if (right := match[0].title()) in keywords:
                message = f'the keyword "{match[0]}" is written "{right}" elsewhere'
                yield subject.within(passage, match.span(), message, right, habit="lower case")
    usual = {form[1]: "".join(form) for form, count in sorted(marked.items()) if count >= _A_HABIT}
    for word, places in _bare_places(prose, usual, subject).items():
        if len({passage.text for passage, _ in places}) == 1:
            for passage, index in places:
                message = f'"{word}" is written "{usual[word]}" everywhere else'
                yield subject.within(passage, passage.stretch(index, index), message, usual[word])


def _bare_places(
    prose: list[Passage], usual: dict[str, str], subject: Subject
) -> dict[str, list[tuple[Passage, int]]]:
    """Where each keyword stands between plain words, and is no part of a name."""
    names = " ".join(card.name for card in subject.cards)
    places: dict[str, list[tuple[Passage, int]]] = defaultdict(list)
    for passage in (passage for passage in prose if usual.keys() & passage.tokens):
        tokens = passage.tokens
        for at in range(1, len(tokens) - 1):
            before, word, after = tokens[at - 1 : at + 2]
            if word in usual and (before + after).isalpha() and (before + after).islower():
                is_in_a_name = f" {before} {word}" in names or f"{word} {after} " in names
                places[word] += [] if is_in_a_name else [(passage, at)]
    return places
