"""Timing whole processes."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

CARDGEN = [sys.executable, "-m", "cardgen"]


class Timing(NamedTuple):
    """`memory` is the greatest resident size of any one process, in megabytes."""

    median: float
    best: float
    memory: float

    def __str__(self) -> str:
        return f"median {self.median:.2f} s, best {self.best:.2f} s, {self.memory:.0f} MB"


def _once(command: Sequence[str], allowed: Sequence[int]) -> tuple[float, float]:
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    quiet = subprocess.DEVNULL
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=quiet, stderr=quiet, env=environment)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in allowed:
        raise subprocess.CalledProcessError(process.returncode, command)
    return time.perf_counter() - start, usage.ru_maxrss / 1000


def timed_in_turn(
    commands: Sequence[Sequence[str]],
    runs: int = 7,
    before: Callable[[int], object] = lambda index: None,
    allowed: Sequence[int] = (0,),
) -> list[Timing]:
    """Wall times, after one round that leaves Python's bytecode as an install would."""
    taken: list[list[tuple[float, float]]] = [[] for _ in commands]
    for _ in range(runs + 1):
        for index, command in enumerate(commands):
            before(index)
            taken[index].append(_once(command, allowed))
    columns = (zip(*each[1:], strict=True) for each in taken)
    return [Timing(statistics.median(times), min(times), max(sizes)) for times, sizes in columns]


def timed(command: Sequence[str], runs: int = 7, allowed: Sequence[int] = (0,)) -> Timing:
    return timed_in_turn([command], runs, allowed=allowed)[0]


def summed_memory(command: Sequence[str]) -> float:
    """The peak of the resident sizes of a process and its workers together, in megabytes.

    It is sampled in a run of its own. A page that they share is counted for each.
    """
    import psutil

    peak = 0
    with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in family))
            time.sleep(0.01)
    return peak / 1e6
