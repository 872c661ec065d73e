"""Running out of memory ends in a plain message, wherever it happens."""

import multiprocessing
import os
import subprocess
import sys

import pytest
from PIL import Image
from pixels import png
from support import make_game, run

from cardgen.output.printing import batches


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to its limit")
@pytest.mark.parametrize("command", ["build", "export --to png"])
def test_a_picture_that_does_not_fit(tmp_path, command):
    files = {"a.png": png(Image.new("RGB", (7000, 7000)), compress_level=1)}
    game = make_game(tmp_path, front="draw: [image: a.png]", files=files)
    limited = ["sh", "-c", 'ulimit -v 250000; exec "$@"', "sh", sys.executable, "-m", "cardgen"]
    result = subprocess.run(
        [*limited, *command.split(), game, "-o", tmp_path], capture_output=True, text=True
    )
    assert result.returncode == 1
    assert result.stderr.startswith("Error: there is not enough memory;")
    assert len(result.stderr.splitlines()) == 1


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs a fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("is_killed", [False, True])
def test_a_worker_that_runs_out(tmp_path, monkeypatch, is_killed):
    parent, paint = os.getpid(), batches._Deck.paint

    def paint_unless_a_worker(*arguments):
        if os.getpid() == parent:
            return paint(*arguments)
        if is_killed:
            os._exit(137)
        raise MemoryError

    monkeypatch.setattr(batches, "can_fork", lambda: True)
    monkeypatch.setattr(batches._Deck, "paint", paint_unless_a_worker)
    game = make_game(tmp_path, "- {name: Fox, count: 250}")
    result = run("build", game, "--jobs", 2, "-o", tmp_path)
    assert (result.exit_code, len(result.stderr.splitlines())) == (1, 1)
    assert "memory" in result.stderr
