import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.glossary import key_of, words_in
from cardgen.checks.proofreading.passages import Passage
from cardgen.checks.proofreading.slips import is_inflection, is_numeral, near
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject

_LONGEST_SERIES = 200
# In letters. Shorter ones are near others by chance.
_SHORTEST_NAME = 5
_SHORTEST_WORD = 4
# The lengths from which a name bears a second and a third slip.
_BEARS_ANOTHER_SLIP = (9, 13)
# The long lists of drugs and diseases have so many like names that they bear a second only later.
_LONG_LISTED_NAME = 12
# In words. One other name that starts like so long a name makes a series.
_A_LONG_SERIES_NAME = 4


@rule("near-term", "meaning")
def check(subject: Subject) -> Iterator[Finding]:
    """A name is a letter or two away from a term in your glossary, even if its words are real ones.

    Example: a card is called "Change Nurse", and the glossary has "Charge Nurse".

    It needs a glossary, as in `check: {glossaries: [medical]}`. A name that is unlike any term is
    accepted.
    """
    glossary = subject.glossary
    if not (glossary.entries or glossary.listed):
        return
    terms = _Terms(subject)
    for passage in subject.corpus.written:
        is_result = passage.field == "result"
        if (passage.kind == "name" or is_result) and not glossary.knows(passage.text):
            right = (
                None
                if subject.own_words & set(words_in(passage.text))
                else terms.meant(passage, subject)
            )
            if right:
                message = f'"{passage.text}" is a slip away from a term in the glossary'
                yield subject.within(passage, (0, len(passage.text)), message, right)


class _Terms:
    """Terms without their spaces, so that Pace Maker finds Pacemaker."""

    def __init__(self, subject: Subject) -> None:
        glossary, common = subject.glossary, subject.lexicon.common
        entries = (entry for found in glossary.entries.values() for entry in found)
        self._core = {
            _joined(spelling): spelling for entry in entries for spelling in entry.spellings
        }
        self._all = {
            key.replace(" ", ""): name for key, (name, _) in glossary.listed.items()
        } | self._core
        # For a word and a side, the words that terms have it on that side of.
        self._beside: dict[tuple[str, int], list[str]] = {}
        for first, second in (pair for key in glossary.entries for pair in pairwise(key.split())):
            self._beside.setdefault((second, 1), []).append(first)
            self._beside.setdefault((first, -1), []).append(second)
        self._heads = sorted(glossary.heads)
        self._term_words = {word for key in glossary.entries for word in key.split()} | {
            *self._heads
        }
        self._long_words = sorted(
            word for word in self._term_words & common if len(word) >= _SHORTEST_NAME
        )
        self._series: dict[tuple[str, ...], list[list[str]]] = defaultdict(list)
        for card in subject.cards:
            if card.deck not in subject.settings.types:
                continue
            words = words_in(card.name)
            for size in range(1, len(words)):
                if len(series := self._series[tuple(words[:size])]) < _LONGEST_SERIES:
                    series.append(words)
        self._core_keys, self._all_keys = list(self._core), list(self._all)

    def meant(self, passage: Passage, subject: Subject) -> str | None:
        words, joined = words_in(passage.text), _joined(passage.text)
        lexicon = subject.lexicon
        unknown = [
            w for w in words if w.isalpha() and not (lexicon.allows(w) or lexicon.has_as_name(w))
        ]
        if (
            joined in self._core
            and len(words) > len(words_in(self._core[joined]))
            and "-" not in passage.text
        ):
            return self._core[joined]
        if joined in self._all or len(joined) < _SHORTEST_NAME:
            return None
        if unknown:
            slips = 1 + sum(len(joined) >= length for length in _BEARS_ANOTHER_SLIP)
            listed_slips = 2 if len(joined) >= _LONG_LISTED_NAME else 1
            found = near(joined, self._core_keys, slips) + near(
                joined, self._all_keys, listed_slips
            )
            found = [key for key in found if key[0] == joined[0] or len(key) == len(joined)]
        else:
            # Real words must make a longer likeness, or be of a deck whose names are all terms.
            is_of_terms = passage.card and passage.card.deck in subject.settings.types
            is_long = is_of_terms or (len(joined) >= _BEARS_ANOTHER_SLIP[0] and len(words) > 1)
            found = near(joined, self._core_keys, 1) if is_long else []
        for key in found:
            differing = set(words) ^ set(words_in(self._all[key]))
            is_a_form = is_inflection(joined, key) or (
                len(differing) == 2 and is_inflection(*differing)
            )
            if (
                not is_a_form
                and not all(map(is_numeral, differing))
                and self._changes(unknown, differing)
            ):
                return self._all[key]
        return None if unknown else self._by_neighbours(passage, words, subject)

    def _by_neighbours(self, passage: Passage, words: list[str], subject: Subject) -> str | None:
        """A real word that is one slip from what terms have next to its neighbour."""
        if not (passage.card and passage.card.deck in subject.settings.types):
            return None
        for index, word in enumerate(words):
            company = [(words[i], i - index) for i in (index - 1, index + 1) if 0 <= i < len(words)]
            usual = [other for key in company for other in self._beside.get(key, ())]
            usual += (o[index] for o in self._siblings(words, index))
            if word not in self._term_words and not self._term_words.isdisjoint(words):
                is_last = index == len(words) - 1
                if len(word) > _SHORTEST_NAME:
                    usual += self._long_words
                elif is_last:
                    usual += self._heads
            if len(word) < _SHORTEST_WORD or word in usual:
                continue
            for other in near(word, usual, 1):
                is_a_form = is_inflection(word, other) or word == other[:-1] + "d"
                if len(other) >= _SHORTEST_WORD and not is_a_form:
                    return re.sub(
                        rf"(?i)\b{re.escape(word)}\b", other.capitalize(), passage.text, count=1
                    )
        return None

    def _siblings(self, words: list[str], index: int) -> list[list[str]]:
        """The game's other names that start as this one does, such as the rest of a series."""
        same = [other for other in self._series.get(tuple(words[:index]), ()) if other != words]
        return same if len(same) > 1 or len(words) >= _A_LONG_SERIES_NAME else []

    @staticmethod
    def _changes(unknown: list[str], differing: set[str]) -> bool:
        return not unknown or not differing.isdisjoint(unknown)


def _joined(name: str) -> str:
    return key_of(name).replace(" ", "")
