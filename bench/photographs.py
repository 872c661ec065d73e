"""The time and memory of a deck with a different photograph, as a camera saves it, on each card.

usage: python bench/photographs.py [CARDS]

The usual 300 take over 4 GB of disk while it runs.
"""

import io
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from PIL import Image, ImageChops
from timing import CARDGEN, summed_memory

SIZE = 6000, 4000
GAME = "format: 1\ndecks:\n  main: {cards: cards.csv, front: card, fields: {art: image}}\n"
CARD = 'draw: [image: "{{ art }}", {text: "{{ name }}", color: white, x: 5mm, y: 5mm}]'


def photograph() -> Image.Image:
    """Blurs, detail and a sensor's grain, which compress to about 14 MB."""
    rng = Random(9)
    blurs, detail, grain = (
        Image.frombytes("RGB", size, rng.randbytes(3 * size[0] * size[1])).resize(SIZE)
        for size in ((9, 6), (900, 600), SIZE)
    )
    return Image.blend(Image.blend(blurs, detail, 0.2), grain, 0.145)


def write_game(count: int, folder: Path) -> float:
    """Gives the mean size of a photograph, in megabytes."""
    (folder / "templates").mkdir(parents=True)
    (folder / "game.yaml").write_text(GAME)
    (folder / "templates/card.yaml").write_text(CARD)
    rows = "".join(f"Card {number},{number}.jpg\n" for number in range(count))
    (folder / "cards.csv").write_text(f"name,art\n{rows}")
    first, total = photograph(), 0
    for number in range(count):
        ImageChops.offset(first, 17 * number, 11 * number).save(
            buffer := io.BytesIO(), "JPEG", quality=95
        )
        total += (folder / f"{number}.jpg").write_bytes(buffer.getvalue())
    return total / count / 1e6


def main(count: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        game, output = Path(scratch, "game"), Path(scratch, "output")
        each, start = write_game(count, game), time.perf_counter()
        memory = summed_memory([*CARDGEN, "build", str(game), "-o", str(output)])
        seconds, size = time.perf_counter() - start, (output / "game/game.pdf").stat().st_size
    print(f"{count} of {each:.1f} MB: {seconds:.0f} s, {memory:.0f} MB, PDF {size / 1e6:.0f} MB")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 300)
