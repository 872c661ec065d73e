"""Time cardgen, its version 1.0.0 and Typst in turn. usage: python bench/against_typst.py [WORD]

Needs `pip install psutil typst` and the font Liberation Sans. WORD picks rows by their names.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from revisions import RELEASED, ROOT, source_of
from timing import summed_memory, timed_in_turn
from workload import write_workload

CARDGEN = "import sys; sys.path.insert(0, sys.argv.pop(1)); from cardgen.cli import run; run()"
TYPST = "import sys, typst; typst.compile(sys.argv[1] + '/cards.typ', sys.argv[2] + {})"
TYPST_PDF = TYPST.format("'/cards.pdf', pdf_tags=False")
TYPST_PNG = TYPST.format("'/{p}.png', format='png', ppi=300, sys_inputs={'single': 'yes'}")
ROWS: dict[str, tuple[int, dict[str, bool]]] = {
    "5,000 cards to PDF": (5000, {}),
    "500 cards to PDF": (500, {}),
    "500 PNGs at 300 dpi": (500, {}),
    "300 photographs to PDF": (300, {"photos": True}),
    "5,000 cards of a large vocabulary": (5000, {"vocabulary": True}),
    "1,000 rich cards to PDF": (1000, {"vocabulary": True, "rich": True}),
}


def compare(name: str, scratch: Path, released: Path) -> str:
    count, kind = ROWS[name]
    game, is_png = str(write_workload(count, scratch / "game", **kind)), "PNG" in name
    outputs = scratch / "now", scratch / "released", scratch / "typst"

    def clear(index: int) -> None:
        shutil.rmtree(outputs[index], ignore_errors=True)
        outputs[index].mkdir()

    verb = ["export", game, "--to", "png"] if is_png else ["build", game]
    commands = (
        [sys.executable, "-c", CARDGEN, str(ROOT), *verb, "-o", str(outputs[0])],
        [sys.executable, "-c", CARDGEN, str(released), *verb, "-o", str(outputs[1])],
        [sys.executable, "-c", TYPST_PNG if is_png else TYPST_PDF, game, str(outputs[2])],
    )
    times = [each.median for each in timed_in_turn(commands, 3 if is_png else 7, clear)]
    sizes = [sum(f.stat().st_size for f in each.rglob("*.p[nd][gf]")) / 1e6 for each in outputs]
    cells = (
        " / ".join(f"{each:.2f}" for each in times),
        " / ".join(f"{each / times[2]:.2f}×" for each in times[:2]),
        " / ".join(f"{summed_memory(each):.0f}" for each in commands),
        " / ".join(f"{each:.2f}" for each in sizes),
    )
    return f"| {name} | {' | '.join(cells)} |"


print("Each cell is this version / 1.0.0 / Typst.")
print("| Work | Seconds | Against Typst | Memory in MB | Files in MB |\n|---|--:|--:|--:|--:|")
with source_of(RELEASED) as source:
    for row in ROWS:
        if "".join(sys.argv[1:]) in row:
            with tempfile.TemporaryDirectory() as folder:
                print(compare(row, Path(folder), source), flush=True)
