"""Whether results are the same on one core, on two, and on a Dask cluster on this machine.

usage: python bench/cluster.py

It needs the extra `cluster`, and exits with status 1 if any results differ.
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import cardgen
from cardgen.base.shipped_files import KITS
from cardgen.report.balance import balance_json
from cardgen.report.simulation import simulation_json


def kit(scratch: Path, **sharing: Any) -> object:
    starter = KITS / "shedding/starter"
    return simulation_json(cardgen.simulate(starter, 100, bot="learned:200", **sharing))


def critical_care(scratch: Path, **sharing: Any) -> object:
    return simulation_json(cardgen.simulate("critical-care", 64, **sharing))


def balance(scratch: Path, **sharing: Any) -> object:
    herbs = "".join(f"Herb {number},2,4\n" for number in range(12))
    (cards := scratch / "cards.csv").write_text(f"name,points,count\n{herbs}Gold,9,2\n")
    setup: dict[str, Any] = {"players": 2, "parameters": {"hands": 1, "hand_size": 4}}
    found = cardgen.balance(cards, 200, rules="draft", bot="learned:200", **setup, **sharing)
    return balance_json(found)


def agrees(work: Callable[..., object], ways: dict[str, dict[str, Any]], scratch: Path) -> bool:
    results = []
    for name, sharing in ways.items():
        # With weights from the cache, the workers would have no part in the training.
        os.environ["CARDGEN_CACHE"] = tempfile.mkdtemp(dir=scratch)
        start = time.time()
        results.append(work(scratch, **sharing))
        verdict = "the same" if results[-1] == results[0] else "DIFFERENT"
        print(f"{work.__name__}, {name}: {time.time() - start:.1f} s, {verdict}", flush=True)
    return all(result == results[0] for result in results)


if __name__ == "__main__":
    # Dask imports numpy, which must have one thread here as it has in the workers.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from distributed import Client, LocalCluster

    with (
        tempfile.TemporaryDirectory() as scratch,
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            # Even with no dashboard it serves a page of status, which would take a fixed port.
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        ) as cluster,
        Client(cluster) as client,
    ):
        ways: dict[str, dict[str, Any]] = {
            "one job": {"jobs": 1},
            "two jobs": {"jobs": 2},
            "Dask": {"executor": client.get_executor()},
        }
        agreed = [agrees(work, ways, Path(scratch)) for work in (kit, critical_care, balance)]
    sys.exit(0 if all(agreed) else 1)
