"""The web gallery: its time and size beside those of PNG files, and how it scrolls in Chromium.

usage: python bench/gallery.py [--runs N] [--no-scrolling]
"""

import argparse
import shutil
import statistics
import subprocess
import tempfile
from itertools import pairwise
from pathlib import Path

from timing import CARDGEN, timed_in_turn
from workload import write_workload

SCROLLED_CARDS = 2000
WINDOWS = {"phone": (360, 740), "laptop": (1366, 768)}
SCROLL = """() => new Promise((done) => {
    const times = [];
    requestAnimationFrame(function frame(time) {
        scrollBy(0, 60);
        times.push(time) < 300 ? requestAnimationFrame(frame) : done(times);
    });
})"""


def write_sheet(count: int, path: Path) -> Path:
    rows = (f"Card {n},Spell,{n % 7},Draw {n} cards. Then discard one.\n" for n in range(count))
    path.write_text("name,type,cost,text\n" + "".join(rows))
    return path


def megabytes(folder: Path) -> float:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6


def compare(label: str, game: Path | str, scratch: Path, runs: int) -> None:
    outputs = {target: scratch / f"as-{target}" for target in ("html", "png")}
    commands = [
        [*CARDGEN, "export", str(game), "--to", target, "-o", str(output)]
        for target, output in outputs.items()
    ]
    folders = list(outputs.values())
    gallery, pngs = timed_in_turn(
        commands, runs, before=lambda index: shutil.rmtree(folders[index], ignore_errors=True)
    )
    times = f"{gallery.median:.2f} / {pngs.median:.2f} s ({gallery.median / pngs.median:.2f}×)"
    sizes = " / ".join(f"{megabytes(folder):.1f}" for folder in folders)
    print(f"{label}, gallery / PNGs: {times}, {sizes} MB", flush=True)


def scroll(scratch: Path) -> None:
    from playwright.sync_api import sync_playwright

    sheet, output = write_sheet(SCROLLED_CARDS, scratch / "big.csv"), scratch / "scrolled"
    subprocess.run([*CARDGEN, "export", str(sheet), "--to", "html", "-o", output], check=True)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for window, (width, height) in WINDOWS.items():
            tab = browser.new_page(viewport={"width": width, "height": height})
            tab.goto(next(output.rglob("index.html")).as_uri())
            frames = [later - earlier for earlier, later in pairwise(tab.evaluate(SCROLL))]
            middle, slow = statistics.median(frames), statistics.quantiles(frames, n=20)[-1]
            pixels = tab.evaluate("scrollY")
            print(f"{window}, {pixels} px: median {middle:.0f} ms, 95th percentile {slow:.0f} ms")
            tab.close()


def main(runs: int, scrolling: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        games: dict[str, Path | str] = {
            "500 cards": write_workload(500, scratch / "plain"),
            "100 photographs": write_workload(100, scratch / "photos", photos=True),
            "Heart Patient": "heart-patient",
            "200 rows in the automatic design": write_sheet(200, scratch / "sheet.csv"),
        }
        for label, game in games.items():
            compare(label, game, scratch, runs)
        if scrolling:
            scroll(scratch)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, metavar="N")
    parser.add_argument("--no-scrolling", dest="scrolling", action="store_false")
    main(**vars(parser.parse_args()))
