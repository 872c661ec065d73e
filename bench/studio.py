"""Time the studio in Chromium, on a copy of Critical Care. usage: python bench/studio.py"""

import shutil
import signal
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import Page, sync_playwright
from timing import CARDGEN

from cardgen.base.shipped_files import GAMES

RUNS = 7
# Each gives the wall-clock time of the frame that follows a picture's arrival.
AFTER_A_FRAME = "requestAnimationFrame(() => done(Date.now() / 1000))"
FIRST_CARDS = f"""() => new Promise(function look(done) {{
    const shown = [...document.querySelectorAll(".tile img")].filter((each) => each.naturalWidth);
    shown.length >= 6 ? {AFTER_A_FRAME} : setTimeout(look, 5, done);
}})"""
WATCH_A_CARD = f"""() => {{ window.changed = new Promise((done) => {{
    document.querySelector(".tile img").onload = () => {AFTER_A_FRAME};
}}) }}"""
SCROLL = """(selector) => new Promise((done) => {
    const [wall, times] = [document.querySelector(selector), []];
    requestAnimationFrame(function frame(time) {
        wall.scrollTop += 60;
        times.push(time) < 300 ? requestAnimationFrame(frame) : done(times);
    });
})"""
# From each key to the frame that follows it.
TIME_KEYS = """() => { window.keys = []; addEventListener("keydown", ({ timeStamp }) => {
    const note = () => keys.push((performance.now() - timeStamp) / 1000);
    requestAnimationFrame(() => setTimeout(note));
}, true) }"""


@contextmanager
def opened(page: Page, game: Path) -> Iterator[float]:
    """Gives the seconds from starting the command to a row of cards on screen."""
    start = time.time()
    command = [*CARDGEN, "studio", str(game), "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        try:
            page.goto(process.stdout.readline().split()[-1] + "#gallery")
            yield page.evaluate(FIRST_CARDS) - start
        finally:
            page.goto("about:blank")
            process.send_signal(signal.SIGINT)


def seconds_to_show_a_save(page: Page, file: Path) -> float:
    page.wait_for_timeout(2000)
    page.evaluate(WATCH_A_CARD)
    text, start = file.read_text("utf-8"), time.time()
    file.write_text(text.replace("  flavor: ", "  flavor: I ", 1), "utf-8")
    return float(page.evaluate("window.changed")) - start


def frames_of_a_scroll(page: Page, selector: str) -> list[float]:
    times = page.evaluate(SCROLL, selector)
    return [(later - earlier) / 1000 for earlier, later in pairwise(times)]


def report(what: str, seconds: list[float]) -> None:
    middle, worst = statistics.median(seconds) * 1000, max(seconds) * 1000
    print(f"{what}: median {middle:.0f} ms, worst {worst:.0f} ms")


with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    tab = browser.new_page(viewport={"width": 1366, "height": 768})
    copy = shutil.copytree(GAMES / "critical-care", Path(scratch) / "game")
    starts = []
    saves = []
    for _ in range(RUNS):
        with opened(tab, copy) as taken:
            starts.append(taken)
            saves.append(seconds_to_show_a_save(tab, copy / "patient.yaml"))
    report("From the command to the first cards", starts)
    report("From a save to the changed card", saves)
    big = Path(scratch) / "big.csv"
    big.write_text("name,text\n" + "".join(f"Card {n},Draw {n} cards.\n" for n in range(5000)))
    with opened(tab, big):
        report("A frame, while scrolling 5,000 cards", frames_of_a_scroll(tab, ".wall"))
        tab.get_by_role("link", name="Table").click()
        tab.get_by_text("Draw 3 cards.").click()
        report("A frame, while scrolling 5,000 rows", frames_of_a_scroll(tab, ".table > .scroll"))
        tab.evaluate(TIME_KEYS)
        tab.keyboard.type("Draw two.\n" * 5, delay=120)
        report("From a key in the table to the screen", tab.evaluate("window.keys"))
        start = time.time()
        tab.keyboard.press("Control+s")
        tab.get_by_text("Saved 5 cards").wait_for()
        report("Saving five of those rows", [time.time() - start])
