"""Time frames while the web gallery scrolls, in Chromium. usage: python bench/gallery.py"""

import shutil
import statistics
import subprocess
import tempfile
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import sync_playwright
from timing import CARDGEN

CARDS = 2000
WINDOWS = {"phone": (360, 740), "laptop": (1366, 768)}
SCROLL = """() => new Promise((done) => {
    const times = [];
    requestAnimationFrame(function frame(time) {
        scrollBy(0, 60);
        times.push(time) < 300 ? requestAnimationFrame(frame) : done(times);
    });
})"""

with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
    sheet = Path(scratch) / "big.csv"
    sheet.write_text("name,text\n" + "".join(f"Card {n},Draw {n} cards.\n" for n in range(CARDS)))
    subprocess.run([*CARDGEN, "export", str(sheet), "--to", "html", "-o", scratch], check=True)
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    for window, (width, height) in WINDOWS.items():
        tab = browser.new_page(viewport={"width": width, "height": height})
        tab.goto(next(Path(scratch).rglob("index.html")).as_uri())
        frames = [later - earlier for earlier, later in pairwise(tab.evaluate(SCROLL))]
        middle, slow = statistics.median(frames), statistics.quantiles(frames, n=20)[-1]
        distance = tab.evaluate("scrollY")
        print(f"{window}, {distance} px: median {middle:.0f} ms, 95th percentile {slow:.0f} ms")
        tab.close()
