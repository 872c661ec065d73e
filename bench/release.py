"""How long a release takes, and how many sheets --pack saves. usage: python bench/release.py"""

import tempfile
from pathlib import Path

from timing import CARDGEN, timed

import cardgen

EXAMPLE = Path(__file__).parent.parent / "examples/fogbound"

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as output:
        for game in "critical-care", "critical-care-small", "heart-patient", EXAMPLE:
            for paper in "letter", "a4":
                apart, packed = (
                    cardgen.build(game, output, paper=paper, pack=pack).pdfs[0].sheets
                    for pack in (False, True)
                )
                print(f"{Path(game).name} on {paper}: {apart} sheets, and {packed} with --pack")
        command = [*CARDGEN, "release", "critical-care", "-o", output]
        print(f"The release of Critical Care: {timed(command, runs=3)}")
