"""Bounds on a game's input, far above what a designer brings. A game folder is untrusted."""

from cardgen.base.findings import Problem

FILE_BYTES = 64 * 2**20
UNZIPPED_BYTES = 256 * 2**20
NESTING = 60
ALIASED_VALUES = 200_000
CARDS = 200_000
COLUMNS = 1_000
VALUES = 5_000_000
COPIES = 10_000
TEXT_CHARACTERS = 50_000
RULEBOOK_CHARACTERS = 1_000_000
IMAGE_PIXELS = 100_000_000
SVG_ELEMENTS = 100_000
SVG_NESTING = 200
LENGTH_POINTS = 14_400  # 200 in, the largest page that PDF allows
ELEMENTS = 10_000
STEPS = 600_000
# A house rule may take so many more for each card of the game.
RULE_STEPS_A_CARD = 2_000
INTEGER_BITS = 256
EXTENDS = 10
MOVES = 100_000
DOWNLOAD_SECONDS = 60
TURNS = 10_000
# In a game that is played by a ruleset in YAML. `STEPS` is for each move.
GAME_STEPS = 30_000_000
PIECES = 20_000
PLAYERS = 20
ZONE_PARTS = 100
RULE_LINES = 50_000


def exceeded(what: str, limit: int, unit: str, hint: str | None = None) -> Problem:
    return Problem("limit", f"{what} is past the limit of {limit:,} {unit}", hint)


def enforce(count: float, what: str, limit: int, unit: str, hint: str | None = None) -> None:
    if count > limit:
        raise exceeded(what, limit, unit, hint)
