import re
from collections import Counter
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.corpus import Corpus, is_word
from cardgen.checks.proofreading.lexicon import (
    cased_like,
    is_finger_slip,
    is_inflection,
    near,
    one_slip_from,
)
from cardgen.checks.proofreading.passages import Passage
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject


@rule("spelling", "proofreading")
def check(subject: Subject) -> Iterator[Finding]:
    """A rare word that no dictionary has, a slip away from one that the deck or English uses.

    A dictionary alone would fault every invented name, so an unknown word is no fault in itself.
    Words that are split, run together or have a stray capital are found too. In a deck that is not
    in English, only the deck's own words count.

    To accept a word, list it under `check: {words: […]}` in game.yaml, or give `--word`.
    """
    corpus, speller = subject.corpus, _Speller(subject.corpus)
    suspects = {form for form in corpus.forms if speller.is_suspect(form)} - subject.own_words
    odd = {f: r for f in corpus.forms if (r := _recased(f, subject))}
    for passage in corpus.written:
        if suspects.isdisjoint(passage.tokens) and odd.keys().isdisjoint(passage.tokens):
            continue
        for index, token in enumerate(passage.tokens):
            if token in odd:
                message = f'"{token}" has the wrong capitals'
                yield subject.within(
                    passage,
                    passage.stretch(index, index),
                    message,
                    odd[token],
                    is_safe=" " not in odd[token],
                )
            elif token in suspects and (found := speller.mend(passage, index)):
                first, last, right, is_safe = found
                stretch = passage.stretch(first, last)
                message = f'"{passage.text[slice(*stretch)]}" looks misspelt'
                yield subject.within(passage, stretch, message, right, is_safe=is_safe)


def _recased(form: str, subject: Subject) -> str | None:
    """What a word with capitals in the wrong place should be."""
    corpus, lower = subject.corpus, form.lower()
    if form == lower or corpus.forms[form] > 2 or not form.isalpha() or lower in subject.own_words:
        return None
    if re.fullmatch(r"[A-Z]{2}[a-z]{2,}", form) and form not in corpus.lexicon.english:
        is_a_word = lower in corpus.lexicon.common or corpus.counts[lower] > corpus.forms[form]
        return form.capitalize() if is_a_word else None
    known = subject.glossary.capitals.get(lower, set())
    if (
        known
        and form.istitle()
        and not corpus.lexicon.has_as_name(lower)
        and lower not in corpus.lexicon.english
    ):
        return min(known) if all(spelt[1:] != spelt[1:].lower() for spelt in known) else None
    joined = re.fullmatch(r"(.*[a-z])([A-Z][a-z]{3,})", form)
    if joined and not known and joined[1] in subject.glossary.capitals.get(joined[1].lower(), ()):
        return f"{joined[1]} {joined[2]}" if not joined[1].istitle() else None
    return None


class _Speller:
    def __init__(self, corpus: Corpus) -> None:
        self._corpus, self._counts, self._lexicon = corpus, corpus.counts, corpus.lexicon
        self._long = sorted(w for w, count in corpus.counts.items() if len(w) > 7 and count > 2)
        self._by_letters: dict[str, list[str]] = {}
        for word in (word for word, count in corpus.counts.items() if count > 9):
            self._by_letters.setdefault("".join(sorted(word)), []).append(word)
        names = (passage for passage in corpus.written if passage.kind == "name")
        self._in_names = Counter(re.sub("['’]s$", "", t.lower()) for p in names for t in p.tokens)
        self._verdicts: dict[tuple[str, bool], tuple[str, bool] | None] = {}

    def is_suspect(self, form: str) -> bool:
        word = form.lower()
        if self._counts[word] > 4 or not is_word(form) or self._lexicon.allows(word):
            return False
        is_abbreviation = len(form) < 6 and form[1:] != word[1:]
        is_known_name = form[0].isupper() and self._lexicon.has_as_name(word.removesuffix("'s"))
        return not (is_abbreviation or is_known_name)

    def mend(self, passage: Passage, index: int) -> tuple[int, int, str, bool] | None:
        """The tokens to replace, what with, and whether that is beyond doubt."""
        tokens = passage.tokens
        token, end = tokens[index], passage.stretch(index, index)[1]
        if token.endswith("in") and passage.text[end : end + 1] in ("'", "’"):
            return None  # A dropped g, as in speech.
        for first, last in ((index - 1, index), (index, index + 1)):
            if first >= 0 and last < len(tokens) and self._is_split(passage, first, last):
                return first, last, tokens[first] + tokens[last], False
        before = [t for t in tokens[max(index - 3, 0) : index] if t[0] not in '<*"(' or len(t) > 9]
        opens = passage.kind != "name" and (not before or not is_word(before[-1]))
        word, ending = re.fullmatch(r"(.*?)(['’]s)?", token.lower()).groups("")  # type: ignore[union-attr]
        is_keyword = tokens[index - 1] == "[[" and len(word) > 3
        key = (
            word,
            token[0].isupper()
            and not is_keyword
            and not (opens and self._is_usual_opening(word, tokens[index + 1 : index + 2])),
        )
        if key not in self._verdicts:
            self._verdicts[key] = self._judge(*key, self._counts[token.lower()])
        verdict = self._verdicts[key]
        return verdict and (
            index,
            index,
            cased_like(token, verdict[0]) + ending,
            verdict[1] and passage.kind != "name" and passage.field != "flavor",
        )

    def _is_usual_opening(self, word: str, following: list[str]) -> bool:
        """Whether a word that starts a sentence is more likely a plain word than a name."""
        if not following or not following[0].islower() or self._corpus.forms[word.title()] > 1:
            return False
        grams = self._corpus.wording.grams
        return any(grams[other, following[0]] > 1 for other in one_slip_from(word))

    def _is_split(self, passage: Passage, first: int, last: int) -> bool:
        one, other = passage.tokens[first], passage.tokens[last]
        whole = (one + other).lower()
        start, end = passage.stretch(first, last)
        if not (whole.isalpha() and other.islower() and end - start == len(whole) + 1):
            return False
        return self._counts[whole] >= 3 or (
            self._corpus.is_english and len(whole) > 5 and whole in self._lexicon.common
        )

    def _judge(self, word: str, is_name: bool, count: int) -> tuple[str, bool] | None:
        counts, lexicon = self._counts, self._lexicon
        if len(word) < 4 or counts[word] > 4:
            return None
        close = sorted(one_slip_from(word), key=lambda other: (-counts[other], other))
        enough = 2 if count == 1 and len(word) > 7 else 3 * count if count < 3 else 15 * count
        if not self._corpus.is_english:
            typed = (
                other
                for other in close
                if counts[other] >= 5 * count and is_finger_slip(word, other)
            )
            return next(((other, False) for other in typed if len(word) > 5), None)
        used = [
            other for other in close if counts[other] >= enough and not is_inflection(word, other)
        ]
        # A name that several cards share was meant, whatever the dictionary has near it.
        is_lone = count == 1 and self._in_names[word] < 2
        listed = [
            other
            for other in close
            if is_lone and (lexicon.has(other) or (other[-1] == "s" and other[:-1] in lexicon.own))
        ]
        listed.sort(
            key=lambda other: (not is_finger_slip(word, other), other not in lexicon.common)
        )
        if is_name:
            return self._judge_name(word, used, listed) or self._as_two_words(word)
        # Letters that are all there, in the wrong order.
        used = used or [
            o
            for o in self._by_letters.get("".join(sorted(word)), ())
            if o[0] == word[0] and len(o) > 5
        ]
        sound = used or [other for other in listed if other in lexicon.common or len(word) > 6]
        if sound:
            return sound[0], len(word) > 4 and (len(listed) == 1 or len(used) == 1) and lexicon.has(
                sound[0]
            )
        is_compound = any(word[start:] in lexicon.english for start in range(3, len(word) - 6))
        if count == 1 and len(word) > 8 and not is_compound:
            farther = near(word, self._long, 2) or [
                o
                for o in lexicon.two_slips_from(word)
                if o in lexicon.common or o in lexicon.own or is_finger_slip(word, o)
            ]
            farther = [
                other for other in farther if other[-2:] == word[-2:] and not word.endswith(other)
            ]
            if farther:
                return farther[0], False
        return self._as_two_words(word)

    def _judge_name(self, word: str, used: list[str], listed: list[str]) -> tuple[str, bool] | None:
        """Names are made by bending words, so it takes more to fault one."""
        for other in used:
            is_a_name_too = self._corpus.forms[other.title()] > max(4, self._corpus.forms[other])
            if (
                len(word) > 5
                or (len(word) > 4 and is_finger_slip(word, other))
                or (is_a_name_too and other == word + "s")
            ):
                return other, False
        if len(word) > 9 and not listed:
            listed = [
                other for other in self._lexicon.two_slips_from(word) if is_finger_slip(word, other)
            ]
        for other in listed:
            bends = re.sub("[aeiouy]", "", word) == re.sub("[aeiouy]", "", other)
            is_long = len(word) > 7 and word[0] == other[0] and not word.startswith(other)
            is_usual = other in self._lexicon.common or other in self._lexicon.own
            if is_finger_slip(word, other) and len(word) > (5 if is_usual else 7):
                return other, False
            if (
                len(word) > 5
                and other in self._lexicon.own
                and other in self._lexicon.common
                and not bends
            ):
                return other, False
            if is_long and (len(word) > 10 or (not bends and (is_usual or len(word) > 8))):
                return other, False
        return None

    def _as_two_words(self, word: str) -> tuple[str, bool] | None:
        halves = ((word[:index], word[index:]) for index in range(2, len(word) - 1))
        return next(
            ((" ".join(pair), False) for pair in halves if self._corpus.wording.grams[pair] >= 2),
            None,
        )
