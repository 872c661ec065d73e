"""How building and checking grow with the number of cards. usage: python bench/scaling.py

The checks include ten house rules.
"""

import tempfile
from pathlib import Path

from timing import CARDGEN, timed, timed_in_turn
from workload import write_workload

COUNTS = 5_000, 50_000

with tempfile.TemporaryDirectory() as scratch:
    games = [str(write_workload(count, Path(scratch) / str(count))) for count in COUNTS]
    check = ["check", "--config", f"{games[0]}/house-rules.yaml"]
    for verb in ["build", "-o", f"{scratch}/output"], check:
        small, large = timed_in_turn([[*CARDGEN, *verb, game] for game in games], runs=3)
        print(f"{verb[0]}: 5,000 cards {small}; 50,000 {large}; {large.median / small.median:.1f}×")
    wordy = str(write_workload(COUNTS[0], Path(scratch) / "wordy", vocabulary=True))
    print(f"check: 5,000 cards of a large vocabulary {timed([*CARDGEN, *check, wordy], runs=3)}")
