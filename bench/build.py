"""Time `cardgen build` on each bundled game. usage: python bench/build.py"""

import tempfile
from pathlib import Path

from timing import CARDGEN, timed

from cardgen.base.shipped_files import GAMES

with tempfile.TemporaryDirectory() as output:
    for game in sorted(file.parent for file in GAMES.glob("*/game.yaml")):
        timing = timed([*CARDGEN, "build", str(game), "-o", output])
        size = (Path(output) / game.name / f"{game.name}.pdf").stat().st_size
        print(f"{game.name}: {timing}; {size / 1e6:.2f} MB")
