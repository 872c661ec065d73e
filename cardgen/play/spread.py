"""Sharing a run of numbered games among processes."""

import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any, Protocol, TypeVar

from cardgen.base.workers import process_pool, usable_cores
from cardgen.model.results import Progress

# A batch is short, so that progress shows and an interrupt is soon heeded.
_BATCH_SECONDS = 0.4
_WORTH_SHARING_SECONDS = 1.5
_BATCHES_IN_FLIGHT = 64
# A shorter batch says too little about how long the rest will take.
_SHORTEST_TIMED_SECONDS = 0.05


class Mergeable(Protocol):
    def merge(self, other: Any) -> None: ...


Result = TypeVar("Result", bound=Mergeable)


def spread(
    task: Callable[[range], Result],
    games: int,
    jobs: int | None,
    executor: Executor | None,
    progress: Progress | None,
) -> Result:
    """Run games 1 to `games`. With `jobs` None, all cores are used if the run is long enough."""
    report = progress or (lambda done, total: None)
    result, done, size = task(range(1, 2)), 1, 4
    while done < games:
        batch = range(done + 1, min(done + size, games) + 1)
        started = time.perf_counter()
        result.merge(task(batch))
        each = (time.perf_counter() - started + 1e-6) / len(batch)
        done += len(batch)
        report(done, games)
        full_size = max(1, int(_BATCH_SECONDS / each))
        size = min(size * 4, full_size)
        is_timed = each * len(batch) > _SHORTEST_TIMED_SECONDS
        is_worth_it = is_timed and each * (games - done) > _WORTH_SHARING_SECONDS
        workers = jobs or (usable_cores() if is_worth_it else 1)
        if done < games and (executor or workers > 1):
            size = min(full_size, -(-(games - done) // max(workers, 2)))
            starts = range(done + 1, games + 1, size)
            _share(task, starts, result, executor, workers, report)
            break
    return result


def _share(
    task: Callable[[range], Result],
    starts: range,
    result: Result,
    executor: Executor | None,
    workers: int,
    report: Progress,
) -> None:
    pool = executor or process_pool(workers)
    pending: deque[tuple[Future[Result], range]] = deque()
    try:
        for start in starts:
            batch = range(start, min(start + starts.step, starts.stop))
            pending.append((pool.submit(task, batch), batch))
            is_last = batch.stop == starts.stop
            # Results are taken in order, so the first fault reported is that of the first game.
            while len(pending) >= max(_BATCHES_IN_FLIGHT, 2 * workers) or (is_last and pending):
                result.merge(pending[0][0].result())
                report(pending.popleft()[1][-1], starts.stop - 1)
    finally:
        for future, _ in pending:
            future.cancel()
        if executor is None:
            pool.shutdown(cancel_futures=True)
