import re
from collections.abc import Iterator
from operator import eq

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.wording import ORDER
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject

_DOUBLED = re.compile(r"(?<![\w'’])([^\W\d_]+)(?:\]\]|\*\*)?[ \n]+(\1)(?![\w'’-])", re.IGNORECASE)
# No sentence needs one of these twice.
_NEVER_TWICE = re.compile("a|an|and|are|at|by|each|for|from|if|into|of|or|the|then|to|with|your")


@rule("doubled-word", "proofreading")
def check(subject: Subject) -> Iterator[Finding]:
    """The same word twice in a row, as in "draw the the top card".

    Names, and doublings that the deck makes again and again, are left alone.
    """
    corpus = subject.corpus
    for passage in corpus.written if corpus.is_english else ():
        words = corpus.phrasing[passage.text][0] if passage.kind in ("prose", "rulebook") else []
        inner = words[ORDER - 1 : 1 - ORDER]
        for match in _DOUBLED.finditer(passage.text) if any(map(eq, inner, inner[1:])) else ():
            first, second = match[0].split()
            word = second.lower()
            # As in "built-in in" or "face-to-face face".
            is_tail = passage.text[match.start() - 1 : match.start()] == "-"
            is_certain = bool(_NEVER_TWICE.fullmatch(second)) and not is_tail
            is_meant = (
                is_tail
                or not second.islower()
                or word in ("had", "that", "very")
                or passage.field == "flavor"
            )
            if is_certain or not (is_meant or corpus.wording.grams[word, word] > 2):
                yield subject.within(
                    passage,
                    match.span(),
                    f'"{match[1]}" is doubled',
                    first,
                    "take one out",
                    is_certain,
                )
