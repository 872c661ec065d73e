import signal
import subprocess
import sys

import pytest
from playwright.sync_api import expect

# A playtest or a print gives way to all else, and so takes long on a busy machine.
expect.set_options(timeout=60_000)
_NO_FINDINGS = """{
    const real = fetch;
    window.fetch = async (url, ...more) =>
        url === "/api/check" ? Response.json({ findings: [], counts: {} }) : real(url, ...more);
}"""


@pytest.fixture
def serve(tmp_path):
    """Starts the real command, and gives its address. It must end cleanly on Ctrl-C."""
    running = []

    def start(game, *options):
        command = [sys.executable, "-m", "cardgen", "studio", str(game), "--no-browser", *options]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        running.append(subprocess.Popen(command, cwd=tmp_path, **pipes))
        return running[-1].stdout.readline().split()[-1]

    yield start
    for process in running:
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=60)[1], process.returncode) == ("", 0)


@pytest.fixture
def studio(browser, serve, request):
    """Opens a game in a laptop's window. Anything on the console fails the test.

    A check starts a process after each change, so only tests that are marked `checker` have one.
    """
    # A click would wait for each animation.
    look = {"viewport": {"width": 1280, "height": 720}, "reduced_motion": "reduce"}
    context, faults = browser.new_context(**look), []
    context.set_default_timeout(60_000)
    if not request.node.get_closest_marker("checker"):
        context.add_init_script(_NO_FINDINGS)

    def open_page(game, view="", *options):
        page = context.new_page()
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.goto(f"{serve(game, '--port', '0', *options)}#{view}")
        return page

    yield open_page
    seen = list(faults)
    context.close()
    assert seen == []
