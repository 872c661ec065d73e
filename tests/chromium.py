"""The browser that Playwright drives."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright
from support import needs

# The first is Chromium without its own windows and menus, and needs half the time.
_PROGRAMS = "chromium-headless-shell", "chromium", "chromium-browser"


@contextmanager
def launched():
    needs(program := next(filter(None, map(shutil.which, _PROGRAMS)), None), "Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)
