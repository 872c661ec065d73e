"""Undo and leaving the page, in the browser that Playwright cannot drive."""

import shutil
import subprocess

import pytest
from support import make_game, needs

CARDS = "- {name: Fox, text: Bite.}\n"
FRONT = 'draw: ["{{ name }}"]\n'
SOURCE = "document.querySelector('.source').shadowRoot.querySelector('.cm-content')"
TEXT = "document.querySelector('.cards [aria-label=Text]')"
# Marionette's own code is older than these warnings.
pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::ResourceWarning")


class Tab:
    def __init__(self, driver):
        self.driver = driver

    def value(self, script):
        return self.driver.execute_script(f"try {{ return {script} }} catch {{}}", sandbox=None)

    def until(self, script):
        from marionette_driver import Wait

        return Wait(self.driver, timeout=60).until(lambda _: self.value(script), message=script)

    def press(self, label):
        self.until(
            f"[...document.querySelectorAll('button, a')].find((each) => "
            f"each.checkVisibility() && !each.disabled && each.textContent === '{label}')"
        ).click()

    def keys(self, text, *held):
        keys = self.driver.actions.sequence("key", "keyboard")
        for key in held:
            keys.key_down(key)
        keys.send_keys(text).perform()
        self.driver.actions.release()

    def is_asking(self):
        return not self.value("dispatchEvent(new Event('beforeunload', {cancelable: true}))")


@pytest.fixture
def tab(tmp_path, serve):
    needs(program := shutil.which("firefox-esr") or shutil.which("firefox"), "Firefox")
    from marionette_driver import Wait
    from marionette_driver.marionette import Marionette

    address = serve(make_game(tmp_path, CARDS, front=FRONT))
    (profile := tmp_path / "profile").mkdir()
    (profile / "user.js").write_text('user_pref("marionette.port", 0);')
    command = [program, "--headless", "--marionette", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port = profile / "MarionetteActivePort"
            Wait(None, timeout=60).until(lambda _: port.exists() and port.read_text())
            driver = Marionette("127.0.0.1", int(port.read_text()))
            driver.start_session()
            driver.navigate(f"{address}#cards")
            yield Tab(driver)
            driver.delete_session()
        finally:
            process.terminate()


def test_undo_redo_and_a_reload(tab, tmp_path):
    from marionette_driver.keys import Keys

    file = tmp_path / "game/cards.yaml"
    tab.until(TEXT).send_keys(" Run.")
    tab.keys("s", Keys.CONTROL)
    tab.until("document.querySelector('.toast').textContent.startsWith('Saved')")
    assert not tab.is_asking()
    tab.press("Templates")
    tab.press("Code")
    tab.until(f"{SOURCE}.textContent && {SOURCE}").click()
    tab.keys(Keys.END, Keys.CONTROL)
    tab.keys("#")
    tab.until(f"{SOURCE}.textContent.endsWith('#')")
    tab.keys("z", Keys.CONTROL)
    tab.until(f"{SOURCE}.textContent === '{FRONT.strip()}'")
    assert "Bite. Run." in file.read_text()
    tab.keys("z", Keys.CONTROL)
    tab.until("document.querySelector('.toast').textContent === 'Undone: Edit Fox'")
    assert file.read_text() == CARDS
    for _ in range(2):
        tab.keys("y", Keys.CONTROL)
    tab.until(f"{SOURCE}.textContent.endsWith('#')")
    assert tab.is_asking()
    tab.driver.refresh()
    tab.until(f"{SOURCE}.textContent.endsWith('#')")
    assert "Bite. Run." in file.read_text()
