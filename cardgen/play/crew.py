"""Workers that each hold a game, and do tasks on it."""

import pickle
import secrets
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from cardgen.base.workers import process_pool, usable_cores
from cardgen.model.game import Game
from cardgen.model.results import Progress

Result = TypeVar("Result")
# A worker unpacks a crew's game once, and not for each task.
_unpacked: dict[str, Game] = {}


def _do(key: str, packed: bytes, task: Callable[..., Result], arguments: tuple[Any, ...]) -> Result:
    if key not in _unpacked:
        _unpacked.clear()
        _unpacked[key] = pickle.loads(packed)
    return task(_unpacked[key], *arguments)


@dataclass
class _Shared:
    executor: Executor | None
    workers: int
    progress: Progress | None
    # The pool that was made here, and must be shut down.
    own: Executor | None = None
    done: int = 0
    expected: int = 0


class Crew:
    """A task's result does not depend on who does it. With `jobs` None, all cores are used."""

    def __init__(
        self,
        game: Game,
        jobs: int | None = 1,
        executor: Executor | None = None,
        progress: Progress | None = None,
    ) -> None:
        self.game, self._shared = game, _Shared(executor, jobs or usable_cores(), progress)
        self._key, self._packed = secrets.token_hex(), b""

    def on(self, game: Game) -> "Crew":
        """The same workers, with another game."""
        crew = Crew(game)
        crew._shared = self._shared
        return crew

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._shared.own:
            self._shared.own.shutdown(cancel_futures=True)

    def expect(self, games: int) -> None:
        self._shared.expected += games

    def each(
        self, task: Callable[..., Result], jobs: Iterable[tuple[Any, ...]], games: int = 0
    ) -> list[Result]:
        """The task is given the game and each tuple in turn. One job plays about so many games."""
        results, shared = [], self._shared
        for result in self._results(task, list(jobs)):
            results.append(result)
            shared.done += games
            if shared.progress:
                shared.progress(shared.done, max(shared.done, shared.expected))
        return results

    def _results(
        self, task: Callable[..., Result], jobs: list[tuple[Any, ...]]
    ) -> Iterator[Result]:
        shared = self._shared
        if not shared.executor and (shared.workers == 1 or len(jobs) < 2):
            return (task(self.game, *arguments) for arguments in jobs)
        if not shared.executor:
            shared.executor = shared.own = process_pool(shared.workers)
        self._packed = self._packed or pickle.dumps(self.game)
        futures = [
            shared.executor.submit(_do, self._key, self._packed, task, each) for each in jobs
        ]
        return (future.result() for future in futures)
