import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.habits import exceptions
from cardgen.checks.proofreading.passages import Passage, category_items
from cardgen.checks.proofreading.slips import is_finger_slip, is_numeral, near
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.loading.catalog import has_words

_JOINTS = re.compile(r"(?<=[^\W\d])[\s_.'’-]+(?=[^\W\d]|$)")
# How many times as common the other value must be, if this one is no word.
_NO_WORD = 2
# If it is a form of the other, as Creatures is.
_A_FORM = 3
# If it is a word in its own right.
_A_WORD = 20
# If it is the other's start.
_CUT_SHORT = 50
# In letters. Short words such as Wand and Ward are alike by chance.
_SHORT = 5
# Any two values that are shorter than this are a slip apart.
_SHORTEST = 3
# Long ones bear two slips.
_LONG = 9
# With so many cards to each value, one that stands alone is odd.
_SETTLED = 200
_MOST_COMPARED = 2000


@rule("near-category", "proofreading")
def check(subject: Subject) -> Iterator[Finding]:
    """A rare value in a column of types, traits or keywords is close to a common one.

    Example: twenty cards have the type "Creature", and one has "Craeture".

    It also finds other capitals or hyphens, two values run together, and a value that is given
    twice.
    """
    for passages in subject.corpus.columns:
        if passages[0].kind == "category":
            yield from _odd_values(passages, subject)
            yield from _odd_lists(passages, subject)


def _odd_values(passages: list[Passage], subject: Subject) -> Iterator[Finding]:
    counts = Counter(item[0] for passage in passages for item in category_items(passage.text))
    common = [value for value, count in counts.most_common(_MOST_COMPARED) if count > 1]
    usual = {_JOINTS.sub("", value).lower(): value for value in reversed(common)}
    is_settled = len(passages) >= _SETTLED * len(counts)
    meant = {value: _meant(value, counts, usual, subject) for value in counts}
    for passage in passages:
        for item in category_items(passage.text):
            value = item[0]
            if value.lower() in subject.own_words:
                continue
            if right := meant[value]:
                message = f'"{value}" is close to "{right}", which {counts[right]} cards have'
                yield subject.within(passage, item.span(), message, right)
            elif counts[value] == 1 and _is_two_values(value, counts):
                message = f'"{value}" looks like two values with nothing between them'
                yield subject.within(passage, item.span(), message, hint="divide them")
            elif counts[value] == 1 and is_settled:
                message = f'"{value}" is on no other of {len(passages):,} cards'
                hint = f"the usual values are {', '.join(common[:8])}"
                yield subject.within(passage, item.span(), message, hint=hint)


def _meant(value: str, counts: Counter[str], usual: dict[str, str], subject: Subject) -> str | None:
    """`usual` gives the commonest spelling of each value, by its bare letters."""
    count, letters = counts[value], _JOINTS.sub("", value).lower()
    if counts[usual.get(letters, value)] > count:
        return usual[letters]
    if any(map(str.isdigit, value)) or len(letters) < _SHORTEST:
        return None
    words = re.findall(r"[^\W\d_]+", value.lower())
    is_real = all(map(subject.lexicon.allows, words))
    for other in near(letters, list(usual), 1 if len(value) < _LONG else 2):
        if all(map(is_numeral, set(words) ^ set(re.findall(r"\w+", usual[other].lower())))):
            continue
        if not is_real or is_finger_slip(letters, other):
            ratio = _NO_WORD
        elif letters.startswith(other) or other.startswith(letters):
            ratio = _A_FORM
        elif len(value) > _SHORT:
            ratio = _A_WORD
        else:
            continue
        if counts[usual[other]] >= ratio * count:
            return usual[other]
    longer = (usual[other] for other in usual if other.startswith(letters))
    cut_short = (other for other in longer if len(value) * 2 > len(other))
    return next((other for other in cut_short if counts[other] >= _CUT_SHORT * count), None)


def _is_two_values(value: str, counts: Counter[str]) -> bool:
    """Only where few values have a space, since Human Wizard may be one."""
    first, _, second = value.partition(" ")
    if min(counts[first], counts[second]) < _A_FORM:
        return False
    return sum(count for other, count in counts.items() if " " in other) * _A_FORM < counts.total()


def _odd_lists(passages: list[Passage], subject: Subject) -> Iterator[Finding]:
    joints = []
    for passage in passages:
        items = list(category_items(passage.text))
        for before, (last, item) in enumerate(pairwise(items), 1):
            if has_words(item[0]) and item[0] in (earlier[0] for earlier in items[:before]):
                message = f'"{item[0]}" is given twice'
                yield subject.within(passage, item.span(), message, hint="take one out")
            if not last[0].endswith("."):
                joints.append((passage, last.end(), item.start()))
    signs = Counter(passage.text[start:end] for passage, start, end in joints)
    for passage, start, end in exceptions(joints, lambda at: at[0].text[at[1] : at[2]]):
        [(usual, _)] = signs.most_common(1)
        message = (
            f'values are divided by "{passage.text[start:end]}" here, and by "{usual}" elsewhere'
        )
        yield subject.within(passage, (start, end), message, usual)
