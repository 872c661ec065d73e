"""What a user does in the studio's page."""

import re
import time

from playwright.sync_api import expect


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose_in_menu(page, name):
    click(page, "Menu")
    click(page, name)


def field(page, name):
    return page.get_by_label(name, exact=True).locator("visible=true")


def go(page, view):
    """The view changes a moment after the click, and the last may have the same controls."""
    (link := page.get_by_role("link", name=re.compile(rf"^{view}(?![a-z])"))).click()
    expect(link).to_have_attribute("aria-current", "page")


def save(page, file):
    click(page, "Save")
    expect(page.get_by_role("button", name="Undo")).to_have_attribute("title", re.compile(file))
    expect(page.get_by_role("button", name="Save", exact=True)).to_be_disabled()


def drag(page, start, by, snaps=False):
    """Both are in millimetres on the card. `start` may be a handle's name."""
    page.locator(".stage img[src]").wait_for(state="attached")
    box = page.locator(".stage").bounding_box()
    scale = box["width"] / 63.5
    if isinstance(start, str):
        handle = page.locator(f".handle.{start.replace(' ', '.')}").bounding_box()
        x, y = handle["x"] + handle["width"] / 2, handle["y"] + handle["height"] / 2
    else:
        x, y = box["x"] + start[0] * scale, box["y"] + start[1] * scale
    page.mouse.move(x, y)
    page.mouse.down()
    if not snaps:
        page.keyboard.down("Alt")
    page.mouse.move(x + by[0] * scale, y + by[1] * scale, steps=3)
    page.mouse.up()
    page.keyboard.up("Alt")


def settled(page):
    """Wait until the card and its panel are drawn with every change that has been asked for."""
    page.locator(".stage[aria-busy=false] img[src]").wait_for(state="attached")


def redrawn(page):
    """Wait until the Decks view shows the game as it is. A press on its old buttons is lost."""
    page.locator(".decks[aria-busy=false]").wait_for(state="attached")


def enter(page, name, value):
    """In the panel of a layer, whose boxes are replaced after each change."""
    settled(page)
    field(page, name).fill(value)
    field(page, name).press("Enter")
    settled(page)


def layer(page, name):
    return page.locator(".layers").get_by_role("option", name=name, exact=True)


def open_source(page):
    expect(page.locator(".layer, .faults p").first).to_be_visible()
    if page.locator(".source").is_hidden():
        click(page, "Code")
    return field(page, "Template source")


def type_source(page, text):
    """With keys. Playwright's `fill` selects behind the editor's back, and a redraw undoes that."""
    expect(source := open_source(page)).to_be_editable()
    source.press("ControlOrMeta+a")
    page.keyboard.insert_text(text)


def source_is(page, text):
    """The editor draws only the lines in view, so it is asked for its text."""
    read = """async (host) => {
        const { EditorView } = await import("/codemirror.js");
        return EditorView.findFromDOM(host.shadowRoot.firstChild).state.doc.toString();
    }"""
    deadline = time.monotonic() + 60
    while (shown := page.locator(".source").evaluate(read)) != text and time.monotonic() < deadline:
        page.wait_for_timeout(50)
    assert shown == text, shown


def save_by_renaming(file, text):
    """As an editor saves, so that the studio never reads an emptied file."""
    (spare := file.with_name(".spare")).write_bytes(text.encode())
    spare.replace(file)


class Held:
    """Keeps the server's answers to one route from the page, as a busy machine does."""

    def __init__(self, page, name, asking_for=""):
        self._page, self._address, self._answers = page, f"**/api/{name}", []
        self._is_holding, self._asking_for = True, asking_for
        page.route(self._address, self._hold)

    def _hold(self, route):
        if self._is_holding and self._asking_for in (route.request.post_data or ""):
            self._answers.append((route, route.fetch()))
        else:
            route.continue_()

    def wait(self):
        while not self._answers:
            self._page.evaluate("new Promise(requestAnimationFrame)")

    def release(self):
        self.wait()
        self._is_holding = False
        for route, response in self._answers:
            route.fulfill(response=response)
