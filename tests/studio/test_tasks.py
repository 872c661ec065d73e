import subprocess
import sys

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
_work(work, theirs)
"""


def test_a_task_that_is_cancelled_during_a_finalizer_ends_quietly():
    command = [sys.executable, "-c", SIGNALLED_IN_A_FINALIZER]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.stdout, done.stderr, done.returncode) == ("tidied\n", "", 0)
