"""Words that must agree: an article or a number with its noun, and a verb with its subject."""

import re
from collections import Counter
from collections.abc import Iterator

from cardgen.checks.proofreading.corpus import Corpus
from cardgen.checks.proofreading.patterns import Slip, SlipPattern, sightings, slips_of
from cardgen.checks.proofreading.word_classes import (
    CLAUSE_START,
    MODAL,
    NUMBERS,
    OBJECT,
    PREPOSITION,
    VERB,
    VERBS,
    WITHOUT_S,
    all_with_s,
    one_of,
    with_s,
)
from cardgen.text.english import ACTORS, COUNTED

_VOWEL_SOUND = re.compile(
    r"(?!eu|ew|once|one$|uni[^dmn]|unan|u[bfklrstv][aeiou])[aeiou]|hour|heir|honest|honou?r|8|1[18]$"
)
_SAID_EITHER_WAY = re.compile("herb|histor|homage")
# Before these, A is a label, as in "side a is up".
_NO_NOUN = one_of("and or is are in if of on at as into instead until unless again")

_ADJECTIVE = one_of("additional extra more other random different new enemy friendly chosen")
_ONE = ("1", "one", "a", "an", "each")
_NUMBER_AND_NOUN = (
    rf" (?:{_ADJECTIVE} )?(?-i:(?P<noun>[a-z]{{3,20}}))"
    rf"(?=[.,:;)]|$| (?:{PREPOSITION}|and|then|instead|you|that|this|if)\b)"
)
# As in "+2 attack", "a level 2 card" and "0 or 1 cards".
_COUNTS_NOTHING = re.compile(
    r"(?i)(?:[^\s(]|\b(?:(?:an?|each|every|any|no)(?: \S+)?|\d+ (?:or|to)|level|tier|rank) )\Z"
)
# The deck counts a noun if it gives it a plural this many times as often as not.
_AS_OFTEN = 5
_COUNTED = frozenset(COUNTED.split())

_SINGULAR = one_of("each every this that a an another the your target attached")
_PLURAL = rf"(?:(?:all|both|your|these|those|other) )?{one_of(all_with_s(ACTORS))}"
_THEN_AN_OBJECT = rf"(?= {OBJECT}| play\b|,)"
_PLAIN = f"{VERBS} are"
_THIRD_PERSON = all_with_s(f"{VERBS} are")
_IN_ONE_CLAUSE = r"[^.,:;\n]{1,30}"
_DISAGREES = "does not agree with its subject"
_SUBJECTS = (
    SlipPattern(
        f"{CLAUSE_START}(?:you|they|{_PLURAL}(?: you control)?) ", _THIRD_PERSON, "", WITHOUT_S.get
    ),
    SlipPattern(f"{CLAUSE_START}(?:it|he|she) ", _PLAIN, "", with_s),
    SlipPattern(
        f"{CLAUSE_START}you (?:may )?{VERB} {_IN_ONE_CLAUSE} and ",
        "gets gains deals draws",
        _THEN_AN_OBJECT,
        WITHOUT_S.get,
    ),
    SlipPattern(rf"\b(?:gets|gains) \+{_IN_ONE_CLAUSE} and ", "get gain deal", r"(?= \+)", with_s),
)
_VERB_FORMS = (
    SlipPattern(rf"(?<!who )\b{MODAL} ", _THIRD_PERSON, "", WITHOUT_S.get),
    SlipPattern(r"\bto ", _THIRD_PERSON, r"(?= (?:an?|the|\d+)\b)", WITHOUT_S.get),
    SlipPattern(
        r"\b(?:is|are|be|been|was) ",
        "attach defeat destroy discard exhaust place prevent reduce remove resolve return reveal "
        "shuffle trash",
        r"(?=[.,:]| (?:by|from|to|this|in|on)\b)",
        lambda verb: verb.removesuffix("e") + "ed",
    ),
)


def disagreements(corpus: Corpus) -> Iterator[Slip]:
    yield from _articles(corpus)
    yield from _numbers(corpus)
    yield from _nouns_as_subjects(corpus)
    yield from slips_of(_SUBJECTS, _DISAGREES, corpus)
    yield from slips_of(_VERB_FORMS, "has the wrong form of verb", corpus)


def _articles(corpus: Corpus) -> Iterator[Slip]:
    following = rf" (?!{_NO_NOUN}\b)(?-i:(?P<next>[A-Za-z][a-z]+|\d+))\b"
    for seen in sightings(corpus, "", "a an", following):
        word = seen.after["next"].lower()
        right = "an" if _VOWEL_SOUND.match(word) else "a"
        if right == seen.word.lower():
            continue
        before = seen.passage.printed[: seen.before.end()]
        is_a_label = seen.word == "A" and before.rstrip(" ")[-1:].isalnum()
        is_unsure = _SAID_EITHER_WAY.match(word) or (
            word[0] in "hu" and not corpus.lexicon.has(word)
        )
        if not (is_a_label or is_unsure):
            yield seen.slip(right, "has the wrong article")


def _numbers(corpus: Corpus) -> Iterator[Slip]:
    found = [
        seen
        for seen in sightings(corpus, "", f"# one a an each {NUMBERS}", _NUMBER_AND_NOUN)
        if seen.word != "0"
        and not _COUNTS_NOTHING.search(seen.passage.printed[: seen.before.end()][-30:])
    ]
    after_several = Counter(seen.after["noun"] for seen in found if seen.word.lower() not in _ONE)

    def is_counted(noun: str) -> bool:
        plurals, singulars = after_several[with_s(noun)], after_several[noun]
        return plurals >= _AS_OFTEN * max(singulars, 1) or (singulars <= 1 and noun in _COUNTED)

    # Only a word that starts like some usual plural can be its singular.
    initials = {noun[0] for noun, count in after_several.items() if count >= _AS_OFTEN}
    nouns = _COUNTED.union(word for word in corpus.counts if word[0] in initials)
    singular_of = {with_s(noun): noun for noun in sorted(nouns) if is_counted(noun)}
    counted = set(singular_of.values())
    for seen in found:
        noun, is_one = seen.after["noun"], seen.word.lower() in _ONE
        right = singular_of.get(noun) if is_one else noun in counted and with_s(noun)
        if right:
            message = f'"{seen.word}{seen.after[0]}" needs the {"singular" if is_one else "plural"}'
            yield Slip(
                seen.passage, seen.passage.stretch_of(*seen.after.span("noun")), message, right
            )


def _nouns_as_subjects(corpus: Corpus) -> Iterator[Slip]:
    by_noun = rf"{CLAUSE_START}{_SINGULAR} (?:{_ADJECTIVE} )?(?P<noun>\w+) "
    for seen in sightings(corpus, by_noun, _PLAIN, _THEN_AN_OBJECT):
        noun, right = seen.before["noun"].lower(), with_s(seen.word.lower())
        if noun in ACTORS.split() or corpus.is_usual(noun, right):
            yield seen.slip(right, _DISAGREES)
    by_name = rf"{CLAUSE_START}(?-i:(?P<name>[A-Z][\w' -]*[^\Ws])) "
    for seen in sightings(corpus, by_name, "get gain deal enter have", _THEN_AN_OBJECT):
        card, name = seen.passage.card, re.sub("^(When|After|If) ", "", seen.before["name"])
        if card and card.name == name and " and " not in name:
            yield seen.slip(with_s(seen.word), _DISAGREES)
