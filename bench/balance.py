"""Whether `balance` finds a planted card, and leaves equal cards alone.

usage: python bench/balance.py [RUNS [DECK…]]

For each deck it times a whole run from nothing, and one after an edit. That bot then plays the
RUNS, each on a seed of its own, in which no changes are sought.
"""

import os
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import cardgen
from cardgen.cli import collect_garbage_rarely
from cardgen.play.balance.weighing import balance_of
from cardgen.play.runs import make_match
from cardgen.play.workers import Workers
from cardgen.report.balance import answer

PLANTED = "Planted"
DUEL = "name,type,cost,attack,health,text\n"
LUCK = "Battlecry: Deal 3 damage to a random enemy."
# Each with the points of attack and health that it is paid for with.
TEXTS = {
    "": 0,
    "Guard.": 0,
    "Swift.": 2,
    "Battlecry: Draw a card.": 2,
    "Battlecry: Deal 1 damage.": 1,
    "Deathrattle: Summon a 1/1 Ant.": 1,
    "Your other creatures have +1 attack.": 2,
}


def varied_creatures() -> str:
    rng, rows = Random(1), []
    for number in range(39):
        cost, text = 1 + number * 6 // 39, rng.choice(list(TEXTS))
        points = max(2 * cost + 1 - TEXTS[text], 2)
        attack = min(max(points // 2 + rng.randint(-1, 1), 1), points - 1)
        rows.append(f"Beast {number},creature,{cost},{attack},{points - attack},{text}\n")
    return "".join(rows)


PILES = (Path(__file__).parent / "piles.csv").read_text()
# Each deck's kit and cards, and a small edit.
DECKS = {
    "varied": (
        "duel",
        f"{DUEL}{varied_creatures()}{PLANTED},creature,3,5,5,\n",
        ("Beast 0,creature,1", "Beast 0,creature,2"),
    ),
    "equal": (
        "duel",
        DUEL + "".join(f"Beast {n},creature,3,3,4,{LUCK}\n" for n in range(40)),
        None,
    ),
    "piles": ("deckbuilder", f"{PILES}{PLANTED},treasure,4,30,,,+5 Coins\n", None),
}


def timed(label: str, file: Path, kit: str) -> None:
    start = time.time()
    result = cardgen.balance(file, rules=kit, jobs=None)
    widest = max(each.margin or 0 for each in result.cards)
    print(f"{label}: {time.time() - start:.0f} s, with margins up to {widest:.1f}")
    print(*(f"  {line}" for line, _ in answer(result)), sep="\n", flush=True)


def repeated(name: str, file: Path, kit: str, runs: int) -> None:
    game = cardgen.load(file, reading=cardgen.Reading(rules=kit))
    for seed in range(2, 2 + runs):
        with Workers(None) as workers:
            match = make_match(game, seed=seed, learning_seed=1, workers=workers)
            cards = balance_of(workers, match, 1000, mends=False).cards
        worth = [(c.strength or 0) - (c.expected or 0) for c in cards if c.card.name == PLANTED]
        verdicts = {each.card.name: each.verdict for each in cards if each.verdict}
        print(f"{name}, seed {seed}: {verdicts}", *(f"{own:+.1f}" for own in worth), flush=True)


if __name__ == "__main__":
    collect_garbage_rarely()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.setdefault("CARDGEN_CACHE", scratch)
        for name in sys.argv[2:] or DECKS:
            kit, cards, edit = DECKS[name]
            (file := Path(scratch) / f"{name}.csv").write_text(cards)
            timed(f"{name}, from nothing", file, kit)
            repeated(name, file, kit, int(sys.argv[1]) if sys.argv[1:] else 10)
            if edit:
                file.write_text(cards.replace(*edit))
                timed(f"{name}, after an edit", file, kit)
