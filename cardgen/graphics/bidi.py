"""Right-to-left order: the implicit levels of Unicode's UAX #9. Explicit embeddings are ignored."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff]")

_BRACKETS = {"(": ")", "[": "]", "{": "}"}
_KINDS = frozenset(("L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "NSM"))

Item = TypeVar("Item")

# The size of the stack in Unicode's definition BD16.
_DEEPEST_BRACKETS = 63


def levels_of(text: str) -> tuple[int, list[int]]:
    """The paragraph's level, and each character's. Odd levels run right to left."""
    kinds = list(map(_kind_of, text))
    base = int(next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L")
    side = "LR"[base]
    _resolve_weak(kinds, side)
    _resolve_brackets(text, kinds, side)
    strong = [side, *("R" if kind in ("EN", "AN") else kind for kind in kinds), side]
    for kind, start, end in _runs(kinds):
        if kind == "ON":
            before, after = strong[start], strong[end + 1]
            kinds[start:end] = [before if before == after else side] * (end - start)
    raised = {"L": 2, "R": 1, "EN": 2, "AN": 2} if base else {"L": 0, "R": 1, "EN": 2, "AN": 2}
    return base, [raised[kind] for kind in kinds]


def _kind_of(character: str) -> str:
    kind = unicodedata.bidirectional(character)
    if kind in _KINDS:
        return kind
    return "NSM" if kind == "BN" else "ON"


def _runs(kinds: list[str]) -> list[tuple[str, int, int]]:
    runs = []
    start = 0
    for kind, same in groupby(kinds):
        end = start + len(list(same))
        runs.append((kind, start, end))
        start = end
    return runs


def _resolve_weak(kinds: list[str], side: str) -> None:
    """Rules W1 to W7."""
    last_strong = side
    for index, kind in enumerate(kinds):
        if kind == "NSM":
            kind = kinds[index] = kinds[index - 1] if index else side
        elif kind in ("L", "R", "AL"):
            last_strong = kind
        if kind == "EN" and last_strong == "AL":
            kinds[index] = "AN"
    for index in range(1, len(kinds) - 1):
        before, kind, after = kinds[index - 1 : index + 2]
        if before == after and (before, kind) in (("EN", "ES"), ("EN", "CS"), ("AN", "CS")):
            kinds[index] = before
    for kind, start, end in _runs(kinds):
        if kind == "ET" and "EN" in kinds[max(start - 1, 0) : end + 1]:
            kinds[start:end] = ["EN"] * (end - start)
    last_strong = side
    for index, kind in enumerate(kinds):
        kind = {"AL": "R", "ES": "ON", "ET": "ON", "CS": "ON"}.get(kind, kind)
        last_strong = kind if kind in ("L", "R") else last_strong
        kinds[index] = "L" if kind == "EN" and last_strong == "L" else kind


def _resolve_brackets(text: str, kinds: list[str], side: str) -> None:
    """Rule N0: a pair of brackets runs the way of what is in it."""
    opened: list[int] = []
    pairs = []
    for index, character in enumerate(text):
        if character in _BRACKETS and len(opened) < _DEEPEST_BRACKETS:
            opened.append(index)
        elif partners := [at for at in opened if _BRACKETS[text[at]] == character]:
            pairs.append((partners[-1], index))
            del opened[opened.index(partners[-1]) :]
    for start, end in sorted(pairs):
        inside = {"L" if kind == "L" else "R" for kind in kinds[start + 1 : end] if kind != "ON"}
        earlier = next((kind for kind in reversed(kinds[:start]) if kind != "ON"), side)
        if side in inside:
            kinds[start] = kinds[end] = side
        elif inside:
            kinds[start] = kinds[end] = "L" if earlier == "L" else "R"


def visual_order(items: Sequence[Item], levels: Sequence[int]) -> list[Item]:
    """Rule L2: from the highest level down, each run at that level or above is reversed."""
    order = list(range(len(items)))
    for level in range(max(levels, default=0), 0, -1):
        runs = groupby(order, lambda index: levels[index] >= level)  # noqa: B023
        reordered: list[int] = []
        for is_high, run in runs:
            indexes = list(run)
            reordered += reversed(indexes) if is_high else indexes
        order = reordered
    return [items[index] for index in order]
