"""Worker processes."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from cardgen.base.advice import is_for_the_page

if TYPE_CHECKING:
    from concurrent.futures import Executor


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def can_fork() -> bool:
    """A fork starts at once and inherits all that is loaded, but is safe only without threads."""
    import multiprocessing
    import threading

    is_allowed = multiprocessing.get_start_method(allow_none=True) in (None, "fork")
    return sys.platform == "linux" and is_allowed and threading.active_count() == 1


def process_pool(
    workers: int, prepare: Callable[[], None] | None = None, method: str | None = None
) -> "Executor":
    """Each worker calls `prepare` first. `method` is how they are started, if not as usual."""
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    context = multiprocessing.get_context(method)
    settings = prepare, is_for_the_page.get()
    # Windows can wait for no more than this.
    return ProcessPoolExecutor(min(workers, 61), context, _serve_parent, settings)


@contextmanager
def ctrl_c_held() -> Iterator[None]:
    """While workers start or stop, it would reach them or strand them. It arrives afterwards."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve_parent(prepare: Callable[[], None] | None, for_the_page: bool) -> None:
    """Leave Ctrl-C to the parent, which stops its workers, and do not outlive a killed one."""
    import multiprocessing
    import threading

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()
    is_for_the_page.set(for_the_page)
    if prepare:
        prepare()
