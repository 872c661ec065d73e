import json
import multiprocessing
import os
import shlex
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import cardgen
from cardgen.report.simulation import simulation_json


def test_jobs_executors_and_hash_seeds_change_nothing():
    def result(**how):
        return simulation_json(cardgen.simulate("critical-care", 8, players=2, seed=7, **how))

    expected = result()
    spawn = multiprocessing.get_context("spawn")
    with ThreadPoolExecutor(2) as threads, ProcessPoolExecutor(1, spawn) as processes:
        assert [result(executor=threads), result(executor=processes)] == [expected] * 2
    options = shlex.split(
        "simulate critical-care --games 8 --players 2 --seed 7 --jobs 2 --format json"
    )
    command = [sys.executable, "-m", "cardgen", *options]
    printed = json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": "9"}))
    assert printed == expected | {"skill": printed["skill"]}
