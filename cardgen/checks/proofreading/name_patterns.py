"""A regular expression for thousands of names, that does not try them one by one."""

import re
from collections.abc import Iterable
from itertools import groupby, takewhile

_DEEPEST_BRANCH = 12


def any_of(names: Iterable[str], depth: int = 0) -> str:
    """It branches where the names differ, and prefers the longest."""
    distinct = sorted(set(names), reverse=True)
    if len(distinct) < 2 or depth == _DEEPEST_BRANCH:
        return f"(?:{'|'.join(map(re.escape, distinct))})" if distinct else "(?!)"
    branches = []
    for _, alike in groupby(distinct, lambda name: name[:1]):
        group = list(alike)
        shared = takewhile(lambda pair: pair[0] == pair[1], zip(group[0], group[-1], strict=False))
        start = "".join(letter for letter, _ in shared)
        branches.append(
            re.escape(start) + any_of((name[len(start) :] for name in group), depth + 1)
        )
    return f"(?:{'|'.join(branches)})"
