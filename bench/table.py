"""Time each move at the studio's table, in Chromium. usage: python bench/table.py

The kits' starters are played by `learned`. It practises only briefly, which makes it no quicker.
"""

import shutil
import signal
import statistics
import subprocess
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright
from timing import CARDGEN

from cardgen import api

# It clicks at random, and times the last click of each move until the frame that shows the answer.
PLAY = """async () => {
    const [times, pause] = [[], (time) => new Promise((done) => setTimeout(done, time))];
    const shown = (selector) => [...document.querySelectorAll(selector)].filter(
        (each) => each.checkVisibility());
    while (times.length < 40 && !shown(".ending").length) {
        await pause(150);
        const choices = shown(".play .lit, .offer");
        if (!choices.length) {
            shown(".rail .repeats")[0]?.click();
            continue;
        }
        const start = performance.now();
        choices[Math.floor(Math.random() * choices.length)].click();
        if (shown(".turn").length) continue;
        await new Promise((done) => new MutationObserver((_, own) => done(own.disconnect()))
            .observe(document.querySelector(".log"), { childList: true }));
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        times.push(performance.now() - start);
    }
    return times;
}"""


def times_of(page: Page, game: str, bot: str) -> list[float]:
    command = [*CARDGEN, "studio", game, "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        try:
            page.goto(process.stdout.readline().split()[-1] + "#play")
            players = page.get_by_label("Players", exact=True).first
            players.wait_for()
            players.select_option(
                [n for n in players.locator("option").all_inner_texts() if int(n) <= 4][-1]
            )
            bots = page.get_by_label("Bots", exact=True)
            bots.evaluate("(bots, name) => bots.add(new Option(name, name, true, true))", bot)
            page.get_by_role("button", name="Deal", exact=True).click()
            page.locator(".felt .own").wait_for()
            return list(page.evaluate(PLAY))
        finally:
            page.goto("about:blank")
            process.send_signal(signal.SIGINT)


with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    tab = browser.new_page(viewport={"width": 1366, "height": 768})
    tab.set_default_timeout(600_000)
    games = dict.fromkeys(["heart-patient", "critical-care"], "skilled")
    for kit in api.kit_names():
        subprocess.run(
            [*CARDGEN, "new", kit, "--rules", kit], cwd=scratch, check=True, capture_output=True
        )
        games[str(Path(scratch, kit))] = "learned:200"
    for name, opponent in games.items():
        times = times_of(tab, name, opponent)
        middle, worst = statistics.median(times), max(times)
        print(
            f"{Path(name).name}: {len(times)} moves, median {middle:.0f} ms, worst {worst:.0f} ms",
            flush=True,
        )
