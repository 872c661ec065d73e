"""A cell's new text, in which the words that stay keep their emphasis."""

import re
from collections import Counter
from difflib import SequenceMatcher
from itertools import accumulate
from typing import NamedTuple

_WORD = re.compile(r"\w+|.", re.DOTALL)
# With less than this share of its words left, a text is a new one.
_LEAST_KEPT = 0.25
_MOST_WORDS_COMPARED = 2000


class Letter(NamedTuple):
    """`look` has the XML that goes before and after it. `xml` is its element, if it is one."""

    text: str
    look: tuple[str, str] = ("", "")
    is_struck: bool = False
    xml: str = ""


def reworded(old: list[Letter], text: str) -> list[Letter]:
    """Letters struck out beside others are no part of the text, and stay where they are."""
    seen = [at for at, letter in enumerate(old) if not letter.is_struck]
    if not (text and "".join(old[at].text for at in seen).strip()):
        return [Letter(each) for each in text]
    before, after = _WORD.findall("".join(old[at].text for at in seen)), _WORD.findall(text)
    words = {word for word in before if word.isalnum()}
    is_new = len(words.intersection(after)) < _LEAST_KEPT * len(words) and len(words) > 2
    if is_new or len(before) + len(after) > _MOST_WORDS_COMPARED:
        usual = Counter(old[at].look for at in seen).most_common(1)[0][0]
        return [Letter(each, usual) for each in text]
    starts = [0, *accumulate(map(len, before))]
    new, done = list[Letter](), 0
    for change, i, end, j, stop in SequenceMatcher(None, before, after, False).get_opcodes():
        if change == "equal":
            new += old[done : seen[starts[end] - 1] + 1]
        else:
            # As in a word processor: like what it replaces, or else like what it follows.
            look = old[seen[starts[i] if end > i else max(starts[i] - 1, 0)]].look
            passed = old[done : seen[starts[end] - 1] + 1] if end else []
            new += [letter for letter in passed if letter.is_struck]
            new += [Letter(each, look) for each in "".join(after[j:stop])]
        done = seen[starts[end] - 1] + 1 if end else 0
    return new + old[done:]
