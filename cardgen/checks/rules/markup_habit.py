import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.passages import Passage
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.text.card_text import CardText
from cardgen.text.tokens import Kind

_KEYWORD = re.compile(r"([A-Z][a-z]{2,30})\.?")
_LOWER_CASE_KEYWORD = re.compile(r"(?<=\[\[)[a-z]+(?=\]\])")
# A keyword is marked up in at least so many texts.
_A_HABIT = 8


@rule("markup-habit", "proofreading")
def check(subject: Subject) -> Iterator[Finding]:
    """A keyword lacks the markup or the capitals that the deck nearly always gives it.

    Example: ten cards say `**Swarm**`, and one says `Swarm`.
    """
    prose = [passage for passage in subject.corpus.written if passage.kind == "prose"]
    texts = {passage.text: passage.parsed for passage in prose}
    marked = Counter(form for text in texts.values() for form in _marked_words(text))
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


def _marked_words(text: CardText) -> Iterator[tuple[str, str, str]]:
    """Each word that has markup to itself, with that markup as it was typed."""
    stretches = text.stretches
    for left, words, right in zip(stretches, stretches[1:], stretches[2:], strict=False):
        is_marked = left.kind is Kind.OPEN and right.kind is Kind.CLOSE
        if is_marked and (word := _KEYWORD.fullmatch(words.text)):
            yield text.source[left.start : left.end], word[1], text.source[right.start : right.end]


def _bare_places(
    prose: list[Passage], usual: dict[str, str], subject: Subject
) -> dict[str, list[tuple[Passage, int]]]:
    """Where each keyword stands between plain words, and is no part of a name."""
    names = " ".join(card.name for card in subject.cards)
    places: dict[str, list[tuple[Passage, int]]] = defaultdict(list)
    for passage in prose:
        if not usual.keys() & passage.tokens:
            continue
        tokens = passage.tokens
        for at in range(1, len(tokens) - 1):
            before, word, after = tokens[at - 1 : at + 2]
            if word in usual and (before + after).isalpha() and (before + after).islower():
                is_in_a_name = f" {before} {word}" in names or f"{word} {after} " in names
                is_bare = f"{before} {word} {after}" in passage.text
                places[word] += [(passage, at)] if is_bare and not is_in_a_name else []
    return places
