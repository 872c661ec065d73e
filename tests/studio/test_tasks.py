import subprocess
import sys

import pytest
from support import write

SIGNALLED_IN_A_FINALIZER = """
import multiprocessing, signal, time
from cardgen.studio.tasks import _work

class Litter:
    def __del__(self):
        signal.raise_signal(signal.SIGTERM)

def work(progress):
    try:
        Litter()
        for _ in range(500):
            time.sleep(0.01)
        print("went on")
    finally:
        print("tidied")

ours, theirs = multiprocessing.Pipe()
hung_up, line = multiprocessing.Pipe()
_work(work, theirs, hung_up)
"""


def test_a_task_that_is_cancelled_during_a_finalizer_ends_quietly():
    command = [sys.executable, "-c", SIGNALLED_IN_A_FINALIZER]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.stdout, done.stderr, done.returncode) == ("tidied\n", "", 0)


HUNG_UP_WHILE_EXPORTING = """
import multiprocessing, pathlib, signal, sys, time
import cardgen
from cardgen.studio.tasks import _work

if sys.argv[1] == "windows":
    del signal.pthread_kill

def work(progress):
    def hang_up(done, total):
        if list(pathlib.Path("output").rglob("*-0.part")):
            print("staged")
            line.close()
            for _ in range(500):
                time.sleep(0.01)
    cardgen.export("game", "tts", dpi=20, progress=hang_up)

ours, theirs = multiprocessing.Pipe()
hung_up, line = multiprocessing.Pipe(duplex=False)
_work(work, theirs, hung_up)
"""


@pytest.mark.parametrize("system", ["posix", "windows"])
def test_a_task_that_the_studio_hangs_up_on_stops_itself_and_leaves_no_file(tmp_path, system):
    decks = "{a: {cards: [{name: Fox}]}, b: {cards: [{name: Owl}]}}"
    write(tmp_path, {"game/game.yaml": f"format: 1\ndecks: {decks}"})
    command = [sys.executable, "-c", HUNG_UP_WHILE_EXPORTING, system]
    done = subprocess.run(command, capture_output=True, text=True, check=False, cwd=tmp_path)
    assert (done.stdout, done.stderr, done.returncode) == ("staged\n", "", 0)
    assert list((tmp_path / "output/game").iterdir()) == []


HUNG_UP_WHILE_WORKERS_ARE_BUSY = """
import multiprocessing, time
from cardgen.base.workers import process_pool
from cardgen.studio.tasks import _work

def work(progress):
    with process_pool(1, method="spawn") as pool:
        pool.submit(int).result()
        busy = pool.submit(time.sleep, 60)
        line.close()
        busy.result()

ours, theirs = multiprocessing.Pipe()
hung_up, line = multiprocessing.Pipe(duplex=False)
_work(work, theirs, hung_up)
"""


def test_a_cancelled_task_does_not_wait_for_its_workers_and_ends_quietly():
    command = [sys.executable, "-c", HUNG_UP_WHILE_WORKERS_ARE_BUSY]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.stderr, done.returncode) == ("", 0)


def modules_after(*imported):
    script = f"import sys, {', '.join(imported)}; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", script], text=True).split())


def test_the_studio_starts_without_renaming_checking_or_playing():
    later = {"cardgen.editing.renaming", "cardgen.checks.runner", "cardgen.play", "markdown_it"}
    assert not later & modules_after("cardgen.studio.server")


def test_a_task_starts_without_the_server_or_the_workspace():
    work = "tasks", "checking", "prints", "playtests", "playing.seating"
    loaded = modules_after(*(f"cardgen.studio.{name}" for name in work))
    assert not {"starlette", "cardgen.studio.workspace"} & loaded
