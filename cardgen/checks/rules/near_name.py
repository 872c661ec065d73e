from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.corpus import Corpus, is_word
from cardgen.checks.proofreading.passages import Passage
from cardgen.checks.proofreading.slips import is_inflection, is_numeral, slips_between
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject

Words = tuple[str, ...]
Mention = tuple[Passage, int]

# In words, and in names. They bound the work.
_LONGEST_NAME = 14
_MOST_ALIKE = 60
# In letters. A shorter word is near others by chance.
_SHORTEST_WORD = 3
# A longer one bears two slips.
_LONG_WORD = 8


@rule("near-name", "proofreading")
def check(subject: Subject) -> Iterator[Finding]:
    """Some words are almost the name of a card, but not quite.

    Example: a card says "Search for Amber Falcan", and the other card is called Amber Falcon.

    The rarer spelling is reported, even if that is the name itself. Numerals do not count, so Step
    I is no mistake for Step II.
    """
    corpus = subject.corpus
    names: dict[Words, list[Passage]] = defaultdict(list)
    for passage in corpus.written:
        if passage.kind == "name":
            names[tuple(passage.tokens)].append(passage)
    uses, variants = _mentions(names, corpus)
    for (name, variant), mentions in variants.items():
        wrong, right = next((v, n) for v, n in zip(variant, name, strict=True) if v != n)
        is_name_wrong = _which_is_wrong(name, variant, names, uses[name], mentions, corpus)
        if is_name_wrong is None or {wrong.lower(), right.lower()} & subject.own_words:
            continue
        first, start = mentions[0]
        cited = first.text[slice(*first.stretch(start, start + len(name) - 1))]
        if is_name_wrong:
            for passage in names[name]:
                message = f'"{passage.text}" is spelt "{cited}" elsewhere'
                yield subject.within(passage, (0, len(passage.text)), message, cited)
            continue
        for passage, start in mentions:
            if passage.span:
                stretch = passage.stretch(start, start + len(name) - 1)
                message = f'"{cited}" is almost the name of a card'
                yield subject.within(passage, stretch, message, names[name][0].text)


def _mentions(
    names: dict[Words, list[Passage]], corpus: Corpus
) -> tuple[Counter[Words], dict[tuple[Words, Words], list[Mention]]]:
    """How often each name is cited exactly, and where it is cited with one word amiss."""
    index = _NameIndex(names, corpus)
    uses, variants = Counter[Words](), defaultdict(list)
    for passage in corpus.passages:
        for name, start in index.resembling(passage.tokens):
            found = tuple(passage.tokens[start : start + len(name)])
            if found == name:
                uses[name] += passage.kind != "name"
            elif passage.kind != "name" or len(passage.tokens) == len(name):
                differing = [pair for pair in zip(found, name, strict=True) if pair[0] != pair[1]]
                is_recased = all(one.lower() == other.lower() for one, other in differing)
                is_part = "".join(passage.tokens[start + len(name) :][:1]).istitle()
                if is_recased and not _must_be_the_name(found, name, passage):
                    continue
                if is_recased or (len(differing) == 1 and _is_slip(*differing[0], is_part)):
                    variants[name, found].append((passage, start))
    return uses, variants


class _NameIndex:
    """A name is looked for by its two rarest words, since only one of them can be the slip."""

    def __init__(self, names: Iterable[Words], corpus: Corpus) -> None:
        self._by_pattern: dict[tuple[object, ...], list[Words]] = defaultdict(list)
        # Those whose pattern leaves out a numeral. No other numeral is a slip for that.
        self._series: dict[tuple[object, ...], list[Words]] = defaultdict(list)
        # For a word, each length of name that has it, with its place there.
        places: dict[str, dict[tuple[int, int], None]] = defaultdict(dict)
        for name in names:
            if not 1 < len(name) <= _LONGEST_NAME:
                continue
            words = [index for index, word in enumerate(name) if is_word(word)]
            for index in sorted(words, key=lambda i: corpus.counts[name[i].lower()])[:2]:
                places[name[index].lower()][len(name), index] = None
                for pattern, is_of_a_series in _patterns(name, index):
                    (self._series if is_of_a_series else self._by_pattern)[pattern].append(name)
        # A common word in lower case is too often just a word.
        rare = (form for form in corpus.forms if form[0].isupper() or corpus.forms[form] == 1)
        self._places = {form: places[form.lower()] for form in rare if form.lower() in places}

    def resembling(self, tokens: list[str]) -> Iterable[tuple[Words, int]]:
        """The names that stand here but for one word or for case, each with where it starts."""
        found: dict[tuple[Words, int], None] = {}
        for at, token in enumerate(tokens):
            for size, index in self._places.get(token, ()):
                if 0 <= (start := at - index) <= len(tokens) - size:
                    for name in self._like(tokens[start : start + size], index):
                        found[name, start] = None
        return found

    def _like(self, words: list[str], anchor: int) -> Iterator[Words]:
        for pattern, is_of_a_series in _patterns(words, anchor):
            yield from self._by_pattern.get(pattern, ())[:_MOST_ALIKE]
            if not is_of_a_series:
                yield from self._series.get(pattern, ())[:_MOST_ALIKE]


def _patterns(words: Sequence[str], anchor: int) -> Iterator[tuple[tuple[object, ...], bool]]:
    """The words in lower case, and then with each left out but the anchor.

    With each pattern comes whether it leaves out a numeral.
    """
    lower = [word.lower() for word in words]
    yield (anchor, *lower), False
    for hole in range(len(lower)):
        if hole != anchor:
            yield (anchor, *lower[:hole], None, *lower[hole + 1 :]), is_numeral(lower[hole])


def _must_be_the_name(found: Words, name: Words, passage: Passage) -> bool:
    """In lower case, "the burial ground" may be just that, unless it is on Burial Ground itself."""
    lowered = [one for one, other in zip(found, name, strict=True) if one != other]
    if not (passage.card and passage.is_rules):
        return False
    is_its_own = passage.card.name == " ".join(name)
    has_a_capital = any(word.istitle() and word != "The" for word in found)
    is_lowered = all(word.islower() and len(word) > _SHORTEST_WORD for word in lowered)
    return is_lowered and (is_its_own or has_a_capital)


def _is_slip(found: str, named: str, is_part_of_a_longer_name: bool) -> bool:
    one, other = found.lower().replace("’", "'"), named.lower().replace("’", "'")
    if one == other or found.islower():
        return False
    if is_inflection(one, other) and (len(one) > len(other) or is_part_of_a_longer_name):
        return False
    shorter = min(len(one), len(other))
    most = 2 if shorter >= _LONG_WORD else 1
    return shorter >= _SHORTEST_WORD and slips_between(one, other, most) <= most


def _which_is_wrong(
    name: Words,
    variant: Words,
    names: dict[Words, list[Passage]],
    uses: int,
    mentions: list[Mention],
    corpus: Corpus,
) -> bool | None:
    """True if it is the name, False if it is the mentions, and None if both may be right."""
    found, named = next(
        (v.lower(), n.lower()) for v, n in zip(variant, name, strict=True) if v != n
    )
    is_known, is_name_known = (
        corpus.lexicon.allows(w) or corpus.lexicon.has_as_name(w) for w in (found, named)
    )
    ours, theirs = uses + len(names[name]), len(mentions)
    if variant in names:
        # Two cards may have like names. A slip stands alone, and is no word or is in a long name.
        is_rarer = ours <= theirs and corpus.counts[named] <= corpus.counts[found]
        is_long = sum(map(is_word, name)) > 2 and theirs == 1
        return (is_rarer and (is_long or not is_name_known)) or None
    if found == named or is_inflection(found, named):
        return False if ours > theirs else None
    if is_known and is_name_known and name[:-1] == ("The",):
        return None
    if ours == theirs:
        if corpus.lexicon.allows(found) != corpus.lexicon.allows(named):
            return is_known
        return corpus.counts[named] <= corpus.counts[found]
    return ours < theirs and not (is_name_known and not is_known)
