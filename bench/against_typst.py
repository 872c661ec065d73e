"""Time cardgen and Typst in turn on one workload. usage: python bench/against_typst.py [WORD]

Needs `pip install psutil typst` and the font Liberation Sans. WORD picks rows by their names.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from timing import CARDGEN, summed_memory, timed_in_turn
from workload import write_workload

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


def compare(name: str, scratch: Path) -> str:
    count, kind = ROWS[name]
    game, is_png = str(write_workload(count, scratch / "game", **kind)), "PNG" in name
    outputs = scratch / "ours", scratch / "theirs"

    def clear(index: int) -> None:
        shutil.rmtree(outputs[index], ignore_errors=True)
        outputs[index].mkdir()

    verb = ["export", game, "--to", "png"] if is_png else ["build", game]
    commands = (
        [*CARDGEN, *verb, "-o", str(outputs[0])],
        [sys.executable, "-c", TYPST_PNG if is_png else TYPST_PDF, game, str(outputs[1])],
    )
    ours, theirs = timed_in_turn(commands, 7, clear)
    sizes = [sum(f.stat().st_size for f in each.rglob("*.p[nd][gf]")) / 1e6 for each in outputs]
    figures = (
        (ours.median, theirs.median, ".2f", "s"),
        (summed_memory(commands[0]), summed_memory(commands[1]), ".0f", "MB"),
        (sizes[0], sizes[1], ".1f", "MB"),
    )
    cells = (f"{a:{form}} / {b:{form}} {unit} ({a / b:.2f}×)" for a, b, form, unit in figures)
    return f"| {name} | {' | '.join(cells)} |"


print("| Work | Time | Peak memory | Size |\n|---|--:|--:|--:|")
for row in ROWS:
    if "".join(sys.argv[1:]) in row:
        with tempfile.TemporaryDirectory() as folder:
            print(compare(row, Path(folder)), flush=True)
