"""Keeping a file's editor from one edit to the next, so that hundreds of edits read it once."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any, Protocol, TypeVar
from weakref import WeakKeyDictionary

from cardgen.model.game import Game


class _Editor(Protocol):
    @property
    def data(self) -> bytes: ...


E = TypeVar("E", bound=_Editor)

_kept: WeakKeyDictionary[Game, dict[Hashable, Any]] = WeakKeyDictionary()


@contextmanager
def editor_of(game: Game, key: Hashable, data: bytes, read: Callable[[], E]) -> Iterator[E]:
    """The last one for this key, if it has come to these bytes. One that fails is not kept."""
    kept = _kept.setdefault(game, {})
    last, editor = kept.pop(key, (None, None))
    if last != data:
        editor = read()
    yield editor
    kept[key] = editor.data, editor
