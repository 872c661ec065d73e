"""Time 300 different cards of the trading starter. usage: python bench/trading.py"""

import csv
import random
import subprocess
import tempfile
from pathlib import Path

from timing import CARDGEN, timed

from cardgen.layout.art.icon_sets import names_in

COUNT = 300


def write_cards(file: Path) -> None:
    """Each has its own name, picture, cost and text, made from the starter's."""
    with file.open(encoding="utf-8", newline="") as stream:
        rows = list(csv.DictReader(stream))
    chance = random.Random(1)
    pictures = chance.sample(sorted(names_in("game")), COUNT)
    sentences = [row["text"].split("\\n")[-1].lstrip("- ") for row in rows]
    with file.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.DictWriter(stream, list(rows[0]))
        writer.writeheader()
        for number, picture in enumerate(pictures, 1):
            row = chance.choice(rows)
            own = {
                "id": number,
                "name": f"{row['name'].split()[0]} {picture.split('-')[0].title()[:8]} {number}",
                "count": 1,
                "art": f"game/{picture}",
                "mana": f"{{{chance.randint(1, 9)}}}{{{chance.choice('RGUB')}}}",
                "text": f"Armor {number % 9 + 1}\\n{chance.choice(sentences)}",
            }
            writer.writerow(row | own)


with tempfile.TemporaryDirectory() as scratch:
    game = Path(scratch) / "trading"
    subprocess.run(
        [*CARDGEN, "new", game, "--template", "trading"], check=True, capture_output=True
    )
    write_cards(game / "cards.csv")
    timing = timed([*CARDGEN, "build", str(game), "-o", scratch + "/output"])
    size = (Path(scratch) / "output/trading/trading.pdf").stat().st_size
    print(f"{COUNT} cards: {timing}; {size / 1e6:.2f} MB")
