"""Write a game of N different cards, which both cardgen and Typst can print.

usage: python bench/workload.py N DIR [--photos] [--vocabulary] [--rich]
"""

import argparse
import cmath
import csv
import gzip
import shutil
from pathlib import Path
from random import Random

ICONS = {
    "fire": "#d9480f",
    "water": "#1971c2",
    "leaf": "#2f9e44",
    "sun": "#f08c00",
    "moon": "#6741d9",
    "iron": "#495057",
    "gold": "#b08900",
    "frost": "#0c8599",
}
COLOURS = ["#c92a2a", "#1864ab", "#2b8a3e", "#e67700", "#5f3dc4", "#343a40"]
TYPES = ["Creature - Beast", "Spell - Instant", "Relic - Weapon", "Place - Ruin"]
NAMES = (
    "Amber Brave Coral Dusky Eager Frosty Gilded Hidden Ivory Jolly",
    "Archer Badger Cleric Dryad Falcon Giant Herald Jester Mystic Ranger",
)
WORDS = """whenever another ally enters play gain one life and reveal the top card of your library
put it into hand or pay two coins to exile a foe with less power until next round each rival must
lose"""
WORDS_ON_A_CARD = 35


def icon(points: int, colour: str) -> str:
    """A white star with hollow sides, on a disc."""
    turns = (
        cmath.rect(6 if n % 2 else 26, cmath.pi * (n / points - 0.5)) for n in range(2 * points + 1)
    )
    start, *rest = (f"{32 + z.real:.2f} {32 + z.imag:.2f}" for z in turns)
    disc = f'<circle cx="32" cy="32" r="31" fill="{colour}"/>'
    star = f'<path fill="#ffffff" d="M{start} Q{" ".join(rest)} Z"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">{disc}{star}</svg>'


def photograph(path: Path, rng: Random) -> None:
    """Blurs under grain, which compress about as a photograph does."""
    from PIL import Image

    blurs, grain = (
        Image.frombytes("RGB", (side, side), rng.randbytes(3 * side * side)).resize(
            (1200, 1200), Image.Resampling.BICUBIC
        )
        for side in (6, 400)
    )
    Image.blend(blurs, grain, 0.1).save(path, quality=85)


def dictionary() -> list[str]:
    from cardgen.base.shipped_files import ASSETS

    words = gzip.decompress((ASSETS / "words/english.txt.gz").read_bytes()).decode().split()
    return [word for word in words if word.isalpha() and word.islower() and len(word) < 9]


def write_workload(
    count: int, folder: Path, photos: bool = False, vocabulary: bool = False, rich: bool = False
) -> Path:
    shutil.copytree(Path(__file__).with_name("game"), folder, dirs_exist_ok=True)
    if rich:
        shutil.copy(folder / "templates/rich.yaml", folder / "templates/card.yaml")
    (folder / "look.txt").write_text("rich" if rich else "plain")
    (folder / "icons").mkdir(exist_ok=True)
    for index, (name, colour) in enumerate(ICONS.items()):
        (folder / "icons" / f"{name}.svg").write_text(icon(index + 3, colour))
    rng, known = Random(9), dictionary() if vocabulary else WORDS.split()
    with (folder / "cards.csv").open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(["title", "type", "colour", "rules", "art", "cost", "set"])
        for number in range(1, count + 1):
            art, cost, symbol, *inline = rng.choices(list(ICONS), k=5)
            words = rng.choices(known, k=WORDS_ON_A_CARD)
            for name in inline:
                words.insert(rng.randrange(1, WORDS_ON_A_CARD), f"{{{name}}}")
            if photos:
                photograph(folder / "icons" / f"photo-{number}.jpg", rng)
                art = f"photo-{number}"
            title = " ".join([*(rng.choice(half.split()) for half in NAMES), str(number)])
            rules = " ".join(words).capitalize() + "."
            table.writerow(
                [title, rng.choice(TYPES), rng.choice(COLOURS), rules, art, cost, symbol]
            )
    return folder


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, metavar="N")
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--photos", action="store_true", help="a different JPEG on each card")
    parser.add_argument("--vocabulary", action="store_true", help="words from a whole dictionary")
    parser.add_argument("--rich", action="store_true", help="gradients, outlines and hyphenation")
    write_workload(**vars(parser.parse_args()))
