"""Whether `balance` finds a planted card, mends it, and leaves equal cards alone.

usage: python bench/balance.py [RUNS [KIT…]]

Each run is a seed of its own, in which the bot learns anew.
"""

import os
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from kit_decks import KITS, PLANTED, write_deck

import cardgen


def study(kit: str, is_planted: bool, seed: int, scratch: Path) -> Counter[str]:
    file, start = write_deck(kit, is_planted, scratch / "cards.csv"), time.time()
    cards = cardgen.balance(file, rules=kit, seed=seed, suggest=is_planted, jobs=None).cards
    deck = "planted" if is_planted else "equal"
    print(f"{kit}, {deck}, seed {seed}: {time.time() - start:.0f} s", flush=True)
    found = Counter({deck: 1})
    for each in cards:
        if not (each.verdict or each.card.name == PLANTED):
            continue
        strength = f"{each.strength:+.0f} ± {each.margin:.0f}"
        print(f"  {each.card.name}: {strength}, {each.verdict}, {each.suggestion}", flush=True)
        if each.card.name == PLANTED:
            found.update(strong=each.verdict == "strong", mended=bool(each.suggestion))
        else:
            found[f"{deck} with another verdict"] = 1
    return found


if __name__ == "__main__":
    runs = int(sys.argv[1]) if sys.argv[1:] else 10
    totals = {kit: Counter[str]() for kit in sys.argv[2:] or KITS}
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["CARDGEN_CACHE"] = scratch
        for run in range(1, runs + 1):
            for kit, total in totals.items():
                total.update(study(kit, True, run, Path(scratch)))
                for seed in 2 * run - 1, 2 * run:
                    total.update(study(kit, False, seed, Path(scratch)))
    for kit, total in totals.items():
        print(f"{kit}: {dict(total)}")
