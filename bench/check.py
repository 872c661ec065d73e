"""Time `cardgen check`, and see that it finds the same on every run. usage: python bench/check.py

It takes each bundled game, and a sheet of 300 cards for `duel`, a few of which are at fault.
"""

import subprocess
import tempfile
from pathlib import Path
from random import Random

from timing import CARDGEN, timed

from cardgen.base.shipped_files import GAMES

ABILITIES = (
    *("", "Guard.", "Swift.", "Flying.", "Lifesteal.", "When this dies, draw a card."),
    *("When you play this, deal 1 damage to any target.", "Your other creatures have +1 attack."),
)
SPELLS = (
    "Deal {n} damage to any target.",
    "Give one of your creatures +{n}/+{n}.",
    "Gain {n} life. Draw a card.",
    "Deal {n} damage to each enemy creature.",
)
FAULTY = "Stillborn,creature,2,2,0,\nTitan,creature,12,9,9,\nBackfire,spell,2,,,Lose 4 life.\n"


def duel_sheet() -> str:
    rng, rows = Random(1), ["name,type,cost,attack,health,text\n"]
    for number in range(297):
        cost = rng.randint(1, 8)
        attack = rng.randint(1, 2 * cost)
        body = f'creature,{cost},{attack},{2 * cost + 1 - attack},"{rng.choice(ABILITIES)}"'
        spell = f"spell,{cost},,,{rng.choice(SPELLS).format(n=cost)}"
        rows.append(f"Card {number},{body if number % 4 else spell}\n")
    return "".join(rows) + FAULTY


def measure(label: str, *arguments: str) -> None:
    command = [*CARDGEN, "check", *arguments]
    outputs = {subprocess.run(command, capture_output=True).stdout for _ in range(3)}
    ending = "the same findings" if len(outputs) == 1 else "OTHER FINDINGS"
    timing = timed(command, 3, allowed=(0, 1))
    print(f"{label}: {timing}; {ending} on each run: {min(outputs).splitlines()[-1].decode()}")


if __name__ == "__main__":
    for game in sorted(file.parent for file in GAMES.glob("*/game.yaml")):
        measure(game.name, str(game))
    with tempfile.TemporaryDirectory() as scratch:
        (sheet := Path(scratch) / "cards.csv").write_text(duel_sheet())
        measure("300 cards for duel", str(sheet), "--rules", "duel")
