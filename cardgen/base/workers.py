"""Worker processes."""

import os
import signal
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from concurrent.futures import Executor


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def process_pool(workers: int) -> "Executor":
    from concurrent.futures import ProcessPoolExecutor

    # Windows can wait for no more than this.
    return ProcessPoolExecutor(min(workers, 61), initializer=_serve_parent)


def _serve_parent() -> None:
    """Leave Ctrl-C to the parent, which stops its workers, and do not outlive a killed one."""
    import multiprocessing
    import threading

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()
