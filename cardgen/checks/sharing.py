"""Sharing a check between two cores."""

import gc
import os
import signal
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from cardgen.base.workers import ctrl_c_held, process_pool

Result = TypeVar("Result")

_served: Callable[[], Any]


def side_by_side(
    in_a_fork: Callable[[], Result], here: Callable[[], Result]
) -> tuple[Result, Result]:
    """The fork inherits all that its work needs, so only its result is pickled."""
    pool, worker = process_pool(1, partial(_serve, in_a_fork), "fork"), None
    try:
        with ctrl_c_held():
            worker = pool.submit(os.getpid).result()
            theirs = pool.submit(_work_for_the_parent)
        ours = here()
        return theirs.result(), ours
    except KeyboardInterrupt:
        # Its work is one long task, which the pool would wait for.
        if worker:
            os.kill(worker, signal.SIGKILL)
        raise
    finally:
        with ctrl_c_held():
            pool.shutdown()


def _serve(work: Callable[[], Any]) -> None:
    global _served
    _served = work
    # Searching what a fork has inherited would copy all its memory.
    gc.freeze()


def _work_for_the_parent() -> Any:
    return _served()
