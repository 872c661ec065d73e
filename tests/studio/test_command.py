"""The studio and its tasks as a user starts them. Other tests fork them, to save time."""

import re
import signal
import subprocess
import sys

from page_actions import click, field, go
from playwright.sync_api import expect
from support import write

# A task gives way to all else, and so takes long on a busy machine.
PATIENCE = 300_000
HERBS = "name,points,count,text\n" + "".join(f"Herb {n},2,9,\n" for n in range(9))


def test_it_checks_prints_and_plays_until_ctrl_c(browser, tmp_path):
    write(tmp_path, {"herbs.csv": f"{HERBS}Odd,1,1,Draw the the top card.\n"})
    command = [sys.executable, "-m", "cardgen", "studio", "herbs.csv", "--rules", "draft"]
    command += "--no-browser", "--port", "0"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=tmp_path, **pipes) as process, browser.new_page() as page:
        try:
            first, second = process.stdout.readline(), process.stdout.readline()
            assert re.fullmatch(r"The studio is at http://127\.0\.0\.1:\d+/\n", first)
            assert second == "Press Ctrl-C to stop.\n"
            page.set_default_timeout(PATIENCE)
            page.goto(f"{first.split()[-1]}#problems")
            expect(page.locator("section.problems")).to_contain_text("the the", timeout=PATIENCE)
            go(page, "Print")
            click(page, "Make it")
            expect(page.get_by_role("link", name="Download")).to_be_visible(timeout=PATIENCE)
            assert (tmp_path / "output/herbs/herbs.pdf").exists()
            go(page, "Playtest")
            field(page, "Bot").select_option("random")
            field(page, "Games").fill("9000000")
            click(page, "Run")
            page.locator("progress[value]:visible").wait_for()
            process.send_signal(signal.SIGINT)
            assert (process.communicate(timeout=PATIENCE / 1000), process.returncode) == (
                ("", ""),
                0,
            )
            expect(page.get_by_text("The studio has stopped. Start it again")).to_be_visible()
        finally:
            process.kill()
