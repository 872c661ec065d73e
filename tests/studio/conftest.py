import contextlib
import os

import pytest
from chromium import launched
from playwright.sync_api import expect
from studios import Studios

# Only a test that fails waits so long, unless the machine is very busy.
PATIENCE = 60_000
expect.set_options(timeout=PATIENCE)
LAPTOP = {"width": 1280, "height": 720}
# On a busy machine a toast could come and go between two looks. It takes no clicks meanwhile.
_TOASTS_STAY = """{
    const { remove } = Element.prototype;
    Element.prototype.remove = function () {
        if (!this.matches(".toast")) remove.call(this);
    };
}"""


class Window:
    """A laptop's browser. Its first tab serves one test after another, as a new one is slow."""

    def __init__(self, browser):
        # A click would wait for each animation.
        self.context = browser.new_context(viewport=LAPTOP, reduced_motion="reduce")
        self.context.set_default_timeout(PATIENCE)
        self.context.add_init_script(_TOASTS_STAY)
        self.faults = []
        self.context.on("console", lambda message: self.faults.append(message.text))
        self.context.on("weberror", lambda fault: self.faults.append(fault.error.stack))
        self._is_in_use = False

    def tab(self):
        is_spare = self.context.pages and not self._is_in_use
        self._is_in_use = True
        return self.context.pages[0] if is_spare else self.context.new_page()

    def clear(self):
        """Leaves the studio, and forgets all but the page's own files."""
        if self._is_in_use:
            first, *others = self.context.pages
            for page in others:
                page.close()
            first.unroute_all(behavior="ignoreErrors")
            # The storage is that of an address, so the tab stays there.
            first.goto("/".join([*first.url.split("/")[:3], "icon.svg"]))
            first.evaluate("sessionStorage.clear(), localStorage.clear()")
            first.mouse.move(0, 0)
            first.emulate_media(color_scheme="light")
            first.set_viewport_size(LAPTOP)
            self.context.clear_permissions()
        self.faults.clear()
        self._is_in_use = False


@pytest.fixture(scope="package")
def browser():
    with launched() as chromium:
        yield chromium


@pytest.fixture(scope="package")
def studios():
    with contextlib.closing(Studios()) as own:
        yield own


@pytest.fixture(scope="package")
def spare_windows():
    return []


@pytest.fixture
def serve(studios, tmp_path, request):
    """Starts the command, and gives its address. It must end cleanly on Ctrl-C.

    A check runs after each change, so only tests that are marked `checker` have one.
    """
    running, checks = [], bool(request.node.get_closest_marker("checker"))

    def start(*arguments, folder=tmp_path):
        pid, address = studios.start(arguments, folder, os.environ, checks)
        running.append(pid)
        return address

    yield start
    for pid in running:
        studios.interrupt(pid)
    assert [studios.ending(pid) for pid in running] == [("", 0)] * len(running)


@pytest.fixture
def window(serve, browser, spare_windows, request):
    """It is cleared before its studios stop. Anything on the console fails the test."""
    window = spare_windows.pop() if spare_windows else Window(browser)
    failures = request.session.testsfailed
    yield window
    seen = list(window.faults)
    # A test that failed may have left a key or a button held.
    if request.session.testsfailed > failures:
        window.context.close()
    else:
        window.clear()
        spare_windows.append(window)
    assert seen == []


@pytest.fixture
def studio(serve, window):
    """Opens a game in a tab."""

    def open_page(game, view="", *options):
        address, page = serve(game, *options), window.tab()
        page.goto(f"{address}#{view}")
        # Its script waits for the game, and hears no key until then.
        page.locator("main").wait_for()
        return page

    return open_page
