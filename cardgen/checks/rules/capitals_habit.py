import re
from collections import Counter
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.habits import exceptions
from cardgen.checks.proofreading.name_patterns import any_of
from cardgen.checks.proofreading.passages import Passage
from cardgen.checks.proofreading.patterns import sightings
from cardgen.checks.proofreading.word_classes import one_of
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject

_LATER_WORD = re.compile(r" (?<=[\w,] )([A-Za-z][a-z]*(?:['’]s)?)(?![\w.-])")
_FIRST_WORD = re.compile(r"\A([A-Za-z][a-z]+)\b")
_SMALL_WORD = re.compile(one_of("a an and at by for from in into of on or the to with"))
# Titles differ on these even within one style.
_EITHER_WAY = re.compile(
    one_of("""about above across after against along among around before behind below beneath
    between beyond but down like near nor off onto out over per through toward under until upon
    versus via within without""")
)
_AFTER_A_SENTENCE = re.compile(r"\. (?<=[a-z\d\])]{2}\. )(?<!etc\. )(?<!vs\. )([A-Za-z][a-z]+)\b")
_AFTER_A_COST = re.compile(r": (?<=[\]}]: )([A-Za-z][a-z]+)\b")
_IN_A_SENTENCE = re.compile(r" (?<=[a-z,] )(?=([A-Za-z][a-z]+[ -][A-Za-z][a-z]+)\b)")
_A_SAYING = re.compile(r"""^["“]|[.!?…]$""")
_PLAIN_COMPANY = re.compile(r" (?<=[a-z\d] )([A-Z][a-z]{2,})(?=[.,]| [a-z])")
# The usual form must be so many times as common.
_A_SETTLED_PHRASE = 25
_A_SETTLED_TERM = 4
# A word in a smaller share of the texts may be a plain word too.
_A_COMMON_TERM = 0.05


@rule("capitals-habit", "proofreading")
def check(subject: Subject) -> Iterator[Finding]:
    """A word has a capital letter, or lacks one, unlike nearly every other card.

    Example: "Call of the deep", among names such as Rising Tide and Blood Pact.
    """
    for passages in subject.corpus.columns:
        yield from _odd_case(_words(passages, _FIRST_WORD), "the first word", subject)
        if passages[0].kind == "name":
            yield from _in_names(passages, subject)
        elif passages[0].is_rules:
            yield from _odd_case(_words(passages, _AFTER_A_SENTENCE), "a sentence", subject)
            yield from _odd_case(_words(passages, _AFTER_A_COST), "the word after a cost", subject)
    yield from _in_phrases(subject)
    yield from _in_terms(subject)


Place = tuple[Passage, re.Match[str]]


def _words(passages: list[Passage], pattern: re.Pattern[str]) -> list[Place]:
    return [(passage, match) for passage in passages for match in pattern.finditer(passage.printed)]


def _in_names(names: list[Passage], subject: Subject) -> Iterator[Finding]:
    small: list[Place] = []
    others: list[Place] = []
    # A name that is a saying is written as a sentence.
    titles = [name for name in names if not _A_SAYING.search(name.text)]
    for name, match in _words(titles, _LATER_WORD):
        word = match[1].lower()
        if _SMALL_WORD.fullmatch(word):
            # The last word of a title has a capital, whatever it is.
            if name.printed[match.end() : match.end() + 2][1:].isalpha():
                small.append((name, match))
        elif word in subject.lexicon.common and not _EITHER_WAY.fullmatch(word) and len(word) > 2:
            others.append((name, match))
    yield from _odd_case(small, "a small word in a name", subject)
    is_title_case = sum(match[1][0].isupper() for _, match in others) * 2 > len(others)
    if is_title_case:
        yield from _odd_case(others, "a word in a name", subject)


def _odd_case(places: list[Place], what: str, subject: Subject) -> Iterator[Finding]:
    for passage, match in exceptions(places, lambda place: place[1][1][0].isupper()):
        word = match[1]
        has = "a capital" if word[0].isupper() else "no capital"
        message = f'"{word}" has {has}, unlike {what} on nearly every other card'
        stretch, right = passage.stretch_of(*match.span(1)), word[0].swapcase() + word[1:]
        yield subject.within(passage, stretch, message, right, habit=f"{what} with {has}")


def _in_phrases(subject: Subject) -> Iterator[Finding]:
    """Two words that the deck nearly always writes in one way, within a sentence."""
    corpus = subject.corpus
    forms = Counter(form for text in corpus.rules for form in _IN_A_SENTENCE.findall(text))
    usual = {form.lower(): form for form, _ in reversed(forms.most_common())}
    odd = {f for f, count in forms.items() if forms[usual[f.lower()]] >= _A_SETTLED_PHRASE * count}
    if not odd:
        return
    names = " ".join(card.name for card in subject.cards)
    for passage, match in corpus.search(re.compile(f" (?<=[a-z,] )({any_of(odd)})\\b")):
        found, right = match[1], usual[match[1].lower()]
        is_in_a_title = passage.printed[match.end(1) :][1:2].isupper()
        follows_a_title = passage.printed[: match.start(1)].split()[-1].istitle()
        if not (is_in_a_title or follows_a_title or found in names):
            message = f'"{found}" is written "{right}" nearly everywhere else'
            stretch = passage.stretch_of(*match.span(1))
            if passage.text[slice(*stretch)] == found:
                yield subject.within(passage, stretch, message, right)


def _in_terms(subject: Subject) -> Iterator[Finding]:
    """A word of the game, such as Barn, that has a capital in nearly every text."""
    corpus = subject.corpus
    terms = Counter(term for text in corpus.rules for term in _PLAIN_COMPANY.findall(text))
    in_names = {word for card in subject.cards for word in card.name.split()[1:]}
    enough = max(_A_SETTLED_TERM, len(corpus.rules) * _A_COMMON_TERM)
    for term, count in terms.items():
        is_settled = count >= _A_SETTLED_PHRASE * corpus.forms[term.lower()] > 0
        if is_settled or (
            count >= enough and corpus.forms[term.lower()] == 1 and term not in in_names
        ):
            for seen in sightings(corpus, " ", term.lower(), ""):
                if seen.word.islower() and "[[" not in seen.passage.text:
                    yield subject.within(*seen.slip(term, "has a capital nearly everywhere else"))
