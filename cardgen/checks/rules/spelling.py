import re
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.speller import Speller
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject

_SLOW_SHIFT = re.compile(r"[A-Z]{2}[a-z]{2,}|THe|YOu")
_RUN_TOGETHER = re.compile(r"(.*[a-z])([A-Z][a-z]{3,})")


@rule("spelling", "proofreading")
def check(subject: Subject) -> Iterator[Finding]:
    """A word is in no dictionary, and is a letter or two away from one that your deck or English
    uses.

    Example: "You recieve 2 gold."

    Invented names are accepted, unless they are very like another word. It also finds words that
    are split, run together or have a stray capital. A deck that is not in English is compared only
    with its own words.

    To accept a word, give `--word grimble`, or put `check: {words: [grimble]}` in game.yaml.
    """
    corpus, speller = subject.corpus, Speller(subject.corpus)
    suspects = {form for form in corpus.forms if speller.is_suspect(form)}
    recased = {form: right for form in corpus.forms if (right := _recased(form, subject))}
    odd = suspects | recased.keys()
    for passage in corpus.written:
        if odd.isdisjoint(passage.tokens):
            continue
        for index, token in enumerate(passage.tokens):
            if token in recased:
                message = f'"{token}" has the wrong capitals'
                yield subject.within(
                    passage, passage.stretch(index, index), message, recased[token]
                )
            elif token in suspects and (found := speller.correct(passage, index)):
                stretch = passage.stretch(found.first, found.last)
                message = f'"{passage.text[slice(*stretch)]}" looks misspelt'
                yield subject.within(passage, stretch, message, found.right, is_safe=found.is_safe)


def _recased(form: str, subject: Subject) -> str | None:
    """What a word with capitals in the wrong place should be."""
    lexicon, capitals, lower = subject.lexicon, subject.glossary.capitals, form.lower()
    if form == lower or not form.isalpha() or lower in subject.own_words:
        return None
    if _SLOW_SHIFT.fullmatch(form):
        return form.capitalize() if lower in lexicon.common else None
    if known := capitals.get(lower):
        has_inner_capitals = all(spelt[1:] != spelt[1:].lower() for spelt in known)
        is_a_word = lexicon.has_as_name(lower) or lower in lexicon.english
        return min(known) if has_inner_capitals and form.istitle() and not is_a_word else None
    joined = _RUN_TOGETHER.fullmatch(form)
    if joined and not joined[1].istitle() and joined[1] in capitals.get(joined[1].lower(), ()):
        return f"{joined[1]} {joined[2]}"
    return None
