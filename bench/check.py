"""Time `cardgen check --strict` on each bundled game. usage: python bench/check.py"""

from timing import CARDGEN, timed

from cardgen.base.shipped_files import GAMES

for game in sorted(file.parent for file in GAMES.glob("*/game.yaml")):
    print(f"{game.name}: {timed([*CARDGEN, 'check', '--strict', str(game)])}")
