"""Games a second by a ruleset in YAML, beside an earlier version of cardgen, on one core.

usage: python bench/against_revision.py [REVISION]

The two take turns on the same games, and the best of five is given for each.
"""

import os
import subprocess
import sys
from pathlib import Path

from revisions import RELEASED, ROOT, source_of

# Each game, its rules, its bot, and how many to play.
CONTESTS = [
    ("bench/piles.csv", "deckbuilder", "prefer:Manor+Crown+Mark", 200),
    ("examples/classics/hearts", "", "random", 300),
    ("cardgen/assets/kits/duel/starter/cards.csv", "duel", "random", 80),
]
TIMED = """
import sys, time, cardgen
path, rules, bot, games = sys.argv[1:]
game = cardgen.load(path, reading=cardgen.Reading(rules=rules or None))
cardgen.simulate(game, 5, bot=bot)
start = time.process_time()
cardgen.simulate(game, int(games), bot=bot)
print(int(games) / (time.process_time() - start))
"""


def speed(source: Path, path: str, rules: str, bot: str, games: int) -> float:
    command = [sys.executable, "-P", "-c", TIMED, path, rules, bot, str(games)]
    environment = os.environ | {"PYTHONPATH": str(source)}
    return float(subprocess.check_output(command, cwd=source, env=environment))


def main(revision: str) -> None:
    with source_of(revision) as earlier:
        for contest in CONTESTS:
            runs = [(speed(ROOT, *contest), speed(earlier, *contest)) for _ in range(5)]
            now, then = map(max, zip(*runs, strict=True))
            print(f"{contest[0]}: {now:,.0f} / {then:,.0f} games a second ({now / then:.2f}×)")


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else RELEASED)
