"""How well the bots play. usage: python bench/bots.py [SEEDS [SEARCH_GAMES]]

Shares are from each seat in turn, and a draw counts as an even share.
"""

import os
import sys
import tempfile
import time
from pathlib import Path

import cardgen
from cardgen.base.shipped_files import KITS
from cardgen.play.runs import make_match
from cardgen.play.skill import share_against
from cardgen.play.workers import Workers

HERE = Path(__file__).parent
GAMES = 200
# Each game, its rules, and the scripted rivals that it is held against.
CONTESTS = [
    (HERE / "piles.csv", "deckbuilder", ["prefer:Manor+Crown+Mark"]),
    (HERE.parent / "examples/classics/hearts", None, ["ducker"]),
    (KITS / "duel/starter/cards.csv", str(HERE / "strategies.yaml"), ["trader"]),
    *(
        (KITS / kit / "starter", None, [])
        for kit in ("tricks", "shedding", "draft", "push-your-luck")
    ),
]

if __name__ == "__main__":
    seeds = int(sys.argv[1]) if sys.argv[1:] else 3
    searches = int(sys.argv[2]) if sys.argv[2:] else 100
    with tempfile.TemporaryDirectory() as cache:
        os.environ["CARDGEN_CACHE"] = cache
        for path, rules, rivals in CONTESTS:
            game = cardgen.load(path, reading=cardgen.Reading(rules=rules))
            for seed in range(1, seeds + 1):
                with Workers(None) as workers:
                    start = time.time()
                    match = make_match(game, seed=seed, workers=workers)
                    facts = [
                        f"{match.setup.players} players",
                        f"learnt in {time.time() - start:.0f} s",
                    ]
                    pairs = [("learned", rival, GAMES) for rival in (*rivals, "random")]
                    if searches:
                        pairs.append(("search", "learned", searches))
                    for bot, rival, games in pairs:
                        share = share_against(workers, match, bot, rival, games)
                        facts.append(f"{bot} {share:.0%} against {rival}")
                print(f"{game.title}, seed {seed}: {', '.join(facts)}", flush=True)
