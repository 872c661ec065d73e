"""Noting which files were looked for, so as to tell later whether a new one would be found."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from copy import deepcopy
from functools import wraps
from typing import Any, TypeVar, cast

# The object that was asked, its method and the arguments, with the answer.
Lookups = dict[tuple[Hashable, str, tuple[Hashable, ...]], object]
Method = TypeVar("Method", bound=Callable[..., Any])

_noted: ContextVar[Lookups | None] = ContextVar("lookups", default=None)


def lookup(method: Method) -> Method:
    """For a method that searches a folder. A copy of its object must remember nothing of it."""

    @wraps(method)
    def noting(owner: Hashable, *arguments: Hashable) -> object:
        answer = method(owner, *arguments)
        if (noted := _noted.get()) is not None:
            noted[owner, method.__name__, arguments] = answer
        return answer

    return cast(Method, noting)


@contextmanager
def noting_lookups() -> Iterator[Lookups]:
    lookups: Lookups = {}
    token = _noted.set(lookups)
    try:
        yield lookups
    finally:
        _noted.reset(token)


def have_the_same_answers(lookups: Lookups) -> bool:
    fresh = {owner: deepcopy(owner) for owner in {owner for owner, _, _ in lookups}}
    return all(
        getattr(fresh[owner], name)(*arguments) == answer
        for (owner, name, arguments), answer in lookups.items()
    )
