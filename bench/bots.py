"""How well the bots play, and whether they know it. usage: python bench/bots.py [SEEDS [GAME…]]

Shares are from each seat in turn, and a draw counts as an even share. No script is met in training.
With the game `weak`, it tries `random` and a bot that is cut off early, in each of the others.
"""

import os
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import cardgen
from cardgen.base.shipped_files import KITS
from cardgen.cli import collect_garbage_rarely
from cardgen.play.contests import share_against
from cardgen.play.learning.course import learn
from cardgen.play.match import Match
from cardgen.play.runs import make_match
from cardgen.play.workers import Workers

HERE = Path(__file__).parent
GAMES = 600
WEAK_BOTS = "random", "learned:200"
# Each game, its rules, and the rivals that it is held against.
CONTESTS = {
    "tolls": (HERE / "games/tolls", None, ["thrifty"]),
    "voyages": (HERE / "games/voyages", None, ["careful"]),
    "realm": (HERE / "games/realm.csv", HERE / "games/realm.yaml", ["scribes", "hexes"]),
    "hearts": (HERE.parent / "examples/classics/hearts", None, ["ducker"]),
    "duel": (KITS / "duel/starter/cards.csv", HERE / "strategies.yaml", ["trader"]),
    "piles": (HERE / "piles.csv", "deckbuilder", ["prefer:Manor+Crown+Mark"]),
    **{
        kit: (KITS / kit / "starter", None, ["random"])
        for kit in ("tricks", "shedding", "draft", "push-your-luck")
    },
}


class Stages:
    """It notes when each stage began."""

    def __init__(self) -> None:
        self.starts: list[float] = []

    def name(self, label: str) -> None:
        self.starts.append(time.time())

    def __call__(self, done: int, total: int) -> None:
        pass


def game_called(name: str) -> cardgen.Game:
    path, rules, _ = CONTESTS[name]
    return cardgen.load(path, reading=cardgen.Reading(rules=str(rules) if rules else None))


def try_learned(name: str, seed: int) -> str:
    game, stages = game_called(name), Stages()
    with Workers(None, progress=stages) as workers:
        setup = make_match(game, bot="random", seed=seed).setup
        weights, exam, _ = learn(workers, game, setup, None, afresh=True, spars=False)
        start, taught, *_ = stages.starts
        times = f"{taught - start:.0f} s of training, and {time.time() - taught:.0f} s after it"
        match, rivals = Match(game, replace(setup, weights=weights)), CONTESTS[name][2]
        shares = [
            f"{share_against(workers, match, 'learned', own, GAMES):.0%} against {own}"
            for own in rivals
        ]
    trust = "trusted" if exam.is_passed else "not trusted"
    more = " after more practice" * exam.practised_more
    return f"{', '.join(shares)}; challenger {exam.challenger:.0%}, {trust}{more}; {times}"


def try_weak(name: str, seed: int, bot: str) -> str:
    skill = cardgen.simulate(
        game_called(name), 100, bot=bot, seed=seed, rate_bot=True, jobs=None
    ).skill
    assert skill
    return (
        f"{bot}: challenger {skill.challenger:.0%}, {'trusted' if skill.trusted else 'not trusted'}"
    )


if __name__ == "__main__":
    collect_garbage_rarely()
    first, _, last = (sys.argv[1:] or ["1-3"])[0].rpartition("-")
    names = [name for name in sys.argv[2:] if name != "weak"] or CONTESTS
    with tempfile.TemporaryDirectory() as cache:
        os.environ.setdefault("CARDGEN_CACHE", cache)
        for seed in range(int(first or 1), int(last) + 1):
            for name in names:
                weak = [try_weak(name, seed, bot) for bot in WEAK_BOTS if "weak" in sys.argv]
                print(
                    f"{name}, seed {seed}: {'; '.join(weak) or try_learned(name, seed)}", flush=True
                )
