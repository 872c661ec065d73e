import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject

_MARKED = re.compile(r"(\[\[|\*\*|<b>|<i>)(\w[\w' -]{2,30}?)\.?(\]\]|\*\*|</b>|</i>)")


@rule("markup-habit", "proofreading")
def check(subject: Subject) -> Iterator[Finding]:
    """A keyword that the deck nearly always marks up, here left bare or with other capitals."""
    corpus = subject.corpus
    prose = [passage for passage in corpus.distinct if passage.kind == "prose" and passage.span]
    marked = Counter(m.groups() for passage in prose for m in _MARKED.finditer(passage.text))
    usual = {
        word: (left, right)
        for (left, word, right), count in marked.items()
        if count >= 8 and word.istitle() and " " not in word
    }
    keywords = {word for left, word, _ in marked if left == "[["}
    exceptions: dict[str, list[tuple[str, int]]] = defaultdict(list)
    slips: dict[str, list[tuple[str, int]]] = defaultdict(list)
    for passage in prose:
        tokens = passage.tokens
        for index, token in enumerate(tokens):
            if token in usual and _is_bare(tokens, index):
                slips[token].append((passage.text, index))
            elif token.islower() and tokens[index - 1] == "[[" and token.title() in keywords:
                exceptions[passage.text].append((token.title(), index))
    for word, places in slips.items():
        if len(places) * 8 <= marked[usual[word][0], word, usual[word][1]] and len(places) == 1:
            for text, index in places:
                exceptions[text].append((word, index))
    for passage in corpus.written:
        for word, index in exceptions.get(passage.text, ()) if passage.kind == "prose" else ():
            found = passage.tokens[index]
            right = word if found != word else word.join(usual[word])
            message = f'"{found}" is written "{right}" nearly everywhere else'
            yield subject.within(passage, passage.stretch(index, index), message, right)


def _is_bare(tokens: list[str], index: int) -> bool:
    """Within a sentence, between plain words, and so no part of a longer name."""
    if not 0 < index < len(tokens) - 1:
        return False
    before, after = tokens[index - 1], tokens[index + 1]
    return (
        before.isalpha()
        and before.islower()
        and after.isalpha()
        and after.islower()
        and after not in ("of", "the")
    )
