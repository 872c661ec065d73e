"""Long work in a process of its own, which ends when the page stops listening.

Each such process imports this module and that of its work, so neither may import the server.
"""

import gc
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple

from cardgen.base.advice import is_for_the_page
from cardgen.base.findings import GameError, UsageError

# Often enough for a bar to move smoothly, without flooding the pipe.
_PROGRESS_SECONDS = 0.1
# Time for a task to clear its files away, before it is ended by force.
_GRACE_SECONDS = 15
_WORKERS_SECONDS = 1


class Task(NamedTuple):
    """`work` is given `progress`. `finish` turns its result into JSON, back in the studio."""

    work: Callable[..., Any]
    finish: Callable[[Any], dict[str, Any]]


@contextmanager
def running(task: Task) -> Iterator[Any]:
    """Gives a pipe, with each "progress" and then a "result" or a "fault". Leaving stops it."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    hung_up, line = context.Pipe(duplex=False)
    work = partial(_unpacked, pickle.dumps(task.work), gc.get_threshold())
    # No daemon, as those may not start workers of their own.
    context.Process(target=_work, args=(work, theirs, hung_up)).start()
    theirs.close()
    hung_up.close()
    with ours, line:
        yield ours


def _unpacked(work: bytes, threshold: tuple[int, ...], progress: "_Telling") -> Any:
    """Its modules are imported only now, when the process gives way and can be stopped."""
    gc.set_threshold(*threshold)
    return pickle.loads(work)(progress=progress)


def _repeat_a_lost_exit(fault: Any) -> None:
    """Python ignores an exit that a signal raises in a finalizer, so it is sent again."""
    if fault.exc_type is not SystemExit:
        sys.__unraisablehook__(fault)
        return
    timer = threading.Timer(_PROGRESS_SECONDS, _stop)
    timer.daemon = True
    timer.start()


def _stop_when_hung_up(line: Any) -> None:
    """A task stops itself, as on Windows no handler runs in a process that another has ended."""
    with suppress(EOFError, OSError):
        line.recv()
    _stop()
    # On a busy machine its workers may need longer than the grace, for results that nobody wants.
    time.sleep(_WORKERS_SECONDS)
    for worker in multiprocessing.active_children():
        worker.terminate()
    time.sleep(_GRACE_SECONDS)
    os._exit(1)


def _stop() -> None:
    if hasattr(signal, "pthread_kill"):
        # Only a signal to the main thread wakes it from a wait.
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)
    else:
        signal.raise_signal(signal.SIGTERM)


class _Telling:
    """It sends progress to the page, with what is running."""

    def __init__(self, pipe: Any) -> None:
        self._pipe, self._told, self._label = pipe, 0.0, ""

    def name(self, label: str) -> None:
        self._label = label

    def __call__(self, done: int, total: int) -> None:
        if time.monotonic() - self._told > _PROGRESS_SECONDS:
            self._told = time.monotonic()
            self._pipe.send(("progress", {"progress": done / total, "label": self._label}))


def _work(work: Callable[..., Any], pipe: Any, line: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # An ordinary exit, so that half-written files are cleared away.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    sys.unraisablehook = _repeat_a_lost_exit
    is_for_the_page.set(True)
    if hasattr(os, "nice"):
        os.nice(10)
    try:
        threading.Thread(target=_stop_when_hung_up, args=(line,), daemon=True).start()
        try:
            pipe.send(("result", work(progress=_Telling(pipe))))
        except (GameError, UsageError, OSError) as error:
            from cardgen.studio.faults import fault_json

            pipe.send(("fault", fault_json(error)))
    except BrokenPipeError:
        pass
    finally:
        # A second signal, while Python shuts down, must not cut its tidying short.
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        # Nor need it search all that was made for cycles.
        gc.freeze()
