"""The one pool of workers that plays games. A task's result does not depend on who does it."""

import io
import pickle
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future
from functools import lru_cache
from typing import Any, Self, TypeVar

from cardgen.base.findings import UsageError
from cardgen.base.workers import process_pool, usable_cores
from cardgen.model.game import Game
from cardgen.model.results import Progress
from cardgen.play.bar import Bar

Result = TypeVar("Result")
# Work that would take less than this here is not worth starting processes for.
_WORTH_SHARING_SECONDS = 1.5
_TASKS_IN_FLIGHT = 64
# A batch is short, so that progress shows and an interrupt is soon heeded.
_USUAL_BATCHES = 32
_LARGEST_BATCH = 100
# A network decides for so many games in little more time than for one.
_ENOUGH_TOGETHER = 40


def batches(numbers: range, go_together: bool = False) -> list[range]:
    """They depend on the numbers alone, so that sums are made in one order on any machine."""
    least = min(_ENOUGH_TOGETHER, -(-len(numbers) // 2)) if go_together else 1
    size = min(max(len(numbers) // _USUAL_BATCHES, least, 1), _LARGEST_BATCH)
    return [numbers[start : start + size] for start in range(0, len(numbers), size)]


class _Packer(pickle.Pickler):
    """A game is packed apart, so that a worker knows it again and keeps its compiled rules."""

    def persistent_id(self, value: object) -> bytes | None:
        return _packed_game(value) if isinstance(value, Game) else None


class _Unpacker(pickle.Unpickler):
    def persistent_load(self, packed: Any) -> Game:
        return _unpacked_game(packed)


_packed_game = lru_cache(maxsize=4)(pickle.dumps)
_unpacked_game: Callable[[bytes], Game] = lru_cache(maxsize=4)(pickle.loads)


def _packed(shared: object) -> bytes:
    _Packer(file := io.BytesIO()).dump(shared)
    return file.getvalue()


@lru_cache(maxsize=2)
def _unpacked(packed: bytes) -> Any:
    return _Unpacker(io.BytesIO(packed)).load()


def _do(task: Callable[..., Result], packed: bytes, arguments: tuple[Any, ...]) -> Result:
    return task(_unpacked(packed), *arguments)


class Workers:
    """An `executor` takes the place of `jobs`. With `jobs` None, long work uses all cores."""

    def __init__(
        self,
        jobs: int | None = 1,
        executor: Executor | None = None,
        progress: Progress | None = None,
    ) -> None:
        if jobs is not None and jobs < 1:
            raise UsageError("the number of jobs must be 1 or more")
        self._jobs = jobs
        self._executor = executor
        self._own_pool: Executor | None = None
        self._seconds_here = 0.0
        self._bar = Bar(progress)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._own_pool:
            self._own_pool.shutdown(cancel_futures=True)

    def begin(self, label: str, share: float = 1) -> None:
        self._bar.begin(label, share)

    def show(self, done: float) -> None:
        self._bar.show(done)

    def map(
        self,
        task: Callable[..., Result],
        shared: object,
        jobs: Sequence[tuple[Any, ...]],
        *,
        shows: tuple[float, float] | None = None,
        left: float = 0,
    ) -> Iterator[Result]:
        """The task is given `shared` and each tuple in turn. About `left` seconds of work follow.

        `shared` is sent along, so a worker needs no files. Results come in order, so the first
        fault that is reported is that of the first game. The bar `shows` from one share to another.
        """
        for number, result in enumerate(self._results(task, shared, jobs, left), 1):
            if shows:
                self.show(shows[0] + (shows[1] - shows[0]) * number / len(jobs))
            yield result

    def _results(
        self,
        task: Callable[..., Result],
        shared: object,
        jobs: Sequence[tuple[Any, ...]],
        left: float,
    ) -> Iterator[Result]:
        seconds_each = 0.0
        for at, arguments in enumerate(jobs):
            if executor := self._executor_for(
                len(jobs) - at, left + (len(jobs) - at) * seconds_each
            ):
                yield from _from(executor, task, _packed(shared), jobs[at:])
                return
            started = time.perf_counter()
            result = task(shared, *arguments)
            seconds = time.perf_counter() - started
            self._seconds_here += seconds
            # The first also compiles the rules, and so says little of the rest.
            seconds_each = seconds if at else 0.0
            yield result

    def _executor_for(self, jobs_left: int, seconds_left: float) -> Executor | None:
        workers = self._jobs or usable_cores()
        is_long = self._seconds_here + seconds_left > _WORTH_SHARING_SECONDS
        if not self._executor and workers > 1 and jobs_left > 1 and (self._jobs or is_long):
            self._executor = self._own_pool = process_pool(workers)
        return self._executor


def _from(
    executor: Executor, task: Callable[..., Result], packed: bytes, jobs: Sequence[tuple[Any, ...]]
) -> Iterator[Result]:
    pending: deque[Future[Result]] = deque()
    try:
        for arguments in jobs:
            pending.append(executor.submit(_do, task, packed, arguments))
            if len(pending) >= max(_TASKS_IN_FLIGHT, 2 * usable_cores()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()
