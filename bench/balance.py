"""Whether `balance` finds a planted card, mends it, and leaves equal cards alone.

usage: python bench/balance.py [RUNS [KIT…]]
"""

import os
import sys
import tempfile
import time
from pathlib import Path

from kit_decks import KITS, PLANTED, write_deck

import cardgen

if __name__ == "__main__":
    runs = int(sys.argv[1]) if sys.argv[1:] else 10
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["CARDGEN_CACHE"] = scratch
        for kit in sys.argv[2:] or KITS:
            for seed in range(1, runs + 1):
                for is_planted in (True, False):
                    file, start = (
                        write_deck(kit, is_planted, Path(scratch) / "cards.csv"),
                        time.time(),
                    )
                    cards = cardgen.balance(file, rules=kit, seed=seed, jobs=None).cards
                    shown = [each for each in cards if each.verdict or each.card.name == PLANTED]
                    deck = "planted" if is_planted else "equal"
                    print(f"{kit}, {deck}, seed {seed}: {time.time() - start:.0f} s", flush=True)
                    for each in shown:
                        strength = f"{each.strength:+.0f} ± {each.margin:.0f}"
                        print(
                            f"  {each.card.name}: {strength}, {each.verdict}, {each.suggestion}",
                            flush=True,
                        )
