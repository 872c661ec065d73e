import os

import pytest
from processes import files_in, finish, start
from support import make_game

import cardgen

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")
DYING_WORKERS = """
import multiprocessing, os
multiprocessing.set_start_method("fork")
os.register_at_fork(after_in_child=lambda: os.kill(os.getpid(), 9))
"""
SPAWN = "import multiprocessing; multiprocessing.set_start_method('spawn')"


@pytest.mark.parametrize("command", ["export --to png", "simulate --games 40"])
def test_a_dead_worker_is_reported(tmp_path, command):
    arguments = *command.split(), "heart-patient", "--jobs", 2
    status, _, error = finish(start(*arguments, before=DYING_WORKERS, cwd=tmp_path))
    assert (status, files_in(tmp_path)) == (1, {})
    assert "a worker process died" in error


def test_spawned_workers_give_the_same_results(tmp_path):
    game = make_game(tmp_path, "".join(f"- Fox {n}\n" for n in range(20)))
    arguments = "export", game, "--to", "png", "--dpi", 50, "--jobs", 2, "-o", tmp_path / "spawned"
    assert finish(start(*arguments, before=SPAWN))[0] == 0
    cardgen.export(game, "png", tmp_path / "alone", dpi=50, jobs=1)
    assert files_in(tmp_path / "spawned") == files_in(tmp_path / "alone")
    arguments = "simulate", "heart-patient", "--games", 40, "--format", "json", "--jobs"
    assert finish(start(*arguments, 2, before=SPAWN)) == finish(start(*arguments, 1))
