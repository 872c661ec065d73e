"""Games a second on one core, with four players. usage: python bench/simulate.py"""

from timing import CARDGEN, timed

RUNS = [("heart-patient", "simple", 5_000), ("critical-care", "skilled", 2_000)]

for game, bot, games in RUNS:
    options = ["--games", str(games), "--players", "4", "--bot", bot, "--jobs", "1"]
    timing = timed([*CARDGEN, "simulate", game, *options], runs=3)
    print(f"{game}, {bot}: {games / timing.median:,.0f} games a second ({games:,} games, {timing})")
