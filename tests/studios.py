"""Running `cardgen studio` for a test.

Imports take longer than most tests, so a studio and its tasks are forks of a process that has
made them already. tests/studio/test_command.py starts them as a user does.
"""

import contextlib
import gc
import importlib
import multiprocessing
import os
import signal
import sys
import tempfile
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.responses import JSONResponse

import cardgen
from cardgen import cli
from cardgen.studio import server, tasks

_SECONDS_TO_END = 60
_HERBS = "name,points,count,text\n" + "".join(f"Herb {n},2,9,Draw a card.\n" for n in range(9))


class Studios:
    """Each takes the port of the first if it is free, so that the browser's cache serves it."""

    def __init__(self):
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve_the_tests, args=(theirs,))
        self._process.start()
        theirs.close()
        self._port = 0

    def start(self, arguments, folder, environment, checks):
        """Gives the process's id and its address."""
        words = list(map(str, arguments))
        pid, line = self._ask(_start, words, folder, dict(environment), self._port, checks)
        assert line, self.ending(pid)
        address = line.split()[-1]
        self._port = self._port or urlsplit(address).port
        return pid, address

    def interrupt(self, pid):
        os.kill(pid, signal.SIGINT)

    def ending(self, pid):
        """Waits, and gives what the studio and its tasks wrote to stderr, and its exit code."""
        return self._ask(_end, pid)

    def close(self):
        self._pipe.close()
        self._process.join()

    def _ask(self, function, *arguments):
        self._pipe.send(partial(function, *arguments))
        return self._pipe.recv()


# What follows runs in the warm process and its forks.

_running = {}


def _serve_the_tests(pipe):
    _warm_up()
    try:
        with contextlib.suppress(EOFError, KeyboardInterrupt):
            while True:
                pipe.send(pipe.recv()())
    finally:
        for process, *_ in _running.values():
            process.kill()


def _warm_up():
    """Modules, fonts and the dictionary are loaded when they are first used."""
    cli.collect_garbage_rarely()
    for name in "cli.main", "cli.studio", "studio.playtests", "output.pdf.pdfium":
        importlib.import_module(f"cardgen.{name}")
    with tempfile.TemporaryDirectory() as folder:
        (sheet := Path(folder, "herbs.csv")).write_text(_HERBS)
        cardgen.check(sheet)
        cardgen.build(sheet, folder)
        cardgen.simulate(sheet, 1, rules="draft", bot="random", players=2)
    gc.freeze()


def _fork(target, *arguments):
    process = multiprocessing.get_context("fork").Process(target=target, args=arguments)
    process.start()
    return process


def _start(*settings):
    (ours, theirs), errors = os.pipe(), tempfile.TemporaryFile("w+")  # noqa: SIM115
    process = _fork(_run_the_command, theirs, errors.fileno(), *settings)
    os.close(theirs)
    _running[process.pid] = process, (output := os.fdopen(ours)), errors
    return process.pid, output.readline()


def _end(pid):
    process, output, errors = _running.pop(pid)
    process.join(_SECONDS_TO_END)
    process.kill()
    process.join()
    with output, errors:
        errors.seek(0)
        return errors.read(), process.exitcode


def _run_the_command(output, errors, arguments, folder, environment, port, checks):
    sys.stdout = os.fdopen(output, "w", closefd=False)
    os.dup2(errors, 2)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    server._USUAL_PORT = port
    server.application = partial(_application, server.application, checks)
    sys.argv = ["cardgen", "studio", "--no-browser", *arguments]
    with _tasks_forked():
        cli.run()


@contextlib.contextmanager
def _tasks_forked():
    """By a helper, as the studio will soon have threads, and must then not be forked itself."""
    theirs, ours = multiprocessing.Pipe(duplex=False)

    def helper():
        ours.close()
        # A task that gave way to the other tests would keep its own test waiting.
        os.nice = lambda _: 0
        # Nor are there cores to spare for workers, each of which would import everything.
        os.sched_getaffinity = lambda _: {0}
        with contextlib.suppress(EOFError):
            while True:
                _fork(*theirs.recv())

    def process(target, args):
        return SimpleNamespace(start=partial(ours.send, (target, *args)))

    _fork(helper)
    context = SimpleNamespace(Pipe=multiprocessing.Pipe, Process=process)
    tasks.multiprocessing = SimpleNamespace(
        get_context=lambda _: context, active_children=multiprocessing.active_children
    )
    with ours:
        yield


def _application(real, checks, *arguments):
    """The browser may keep the page's own files. Without `checks`, nothing is ever found."""
    studio, no_findings = real(*arguments), JSONResponse({"findings": [], "counts": {}})

    async def answer(scope, receive, send):
        async def send_to_keep(message):
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Cache-Control"] = "max-age=3600"
            await send(message)

        if scope["path"] == "/api/check" and not checks:
            await no_findings(scope, receive, send)
        else:
            is_a_file = scope["path"].endswith((".js", ".css", ".svg"))
            await studio(scope, receive, send_to_keep if is_a_file else send)

    return answer
