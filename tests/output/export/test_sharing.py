import json
import re
from functools import partial
from http.server import SimpleHTTPRequestHandler

import pytest
from PIL import Image
from playwright.sync_api import expect
from serving import serving
from support import make_game, write

import cardgen

HOSTILE = "</script><img src=x onerror=alert(1)>"
CARDS = json.dumps(
    [
        {"name": "Émber Fox", "type": "beast", "text": "Gain {heart} *now*"},
        {"name": "Owl", "type": "bird", "text": HOSTILE},
        {"name": "Elk", "type": "beast", "count": 2},
    ]
)


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def phone(browser):
    page, faults = browser.new_page(viewport={"width": 360, "height": 700}), []
    page.on("console", lambda message: faults.append(message.text))
    page.on("pageerror", faults.append)
    yield page
    page.close()
    assert faults == []


def test_the_gallery_works_on_a_phone_from_a_file_and_from_a_path(tmp_path, phone):
    game = make_game(tmp_path, CARDS, "back: plain-back")
    folder = cardgen.export(game, "html", tmp_path / "site").folder
    with serving(partial(Quiet, directory=tmp_path)) as address:
        for place in ((folder / "index.html").as_uri(), f"{address}/site/game/html/"):
            phone.goto(place)
            shown = phone.locator("article:visible")
            expect(shown.nth(1)).to_contain_text(HOSTILE)
            assert phone.evaluate("document.documentElement.scrollWidth") == 360
            phone.get_by_label("Type").select_option(label="beast")
            expect(shown).to_have_count(2)
            phone.get_by_role("searchbox").fill("ember heart")
            expect(shown).to_contain_text(["Gain heart now"])
            front = shown.locator("img").get_attribute("src")
            shown.get_by_role("button").click()
            assert shown.locator("img").get_attribute("src") != front
            assert (
                shown.locator("img").evaluate("i => i.decode().then(() => i.naturalHeight)") == 720
            )


def test_a_large_gallery_loads_only_the_pictures_in_view(tmp_path, phone):
    game = make_game(tmp_path, "[name: Fox]", front="draw: [rect: teal]")
    page = cardgen.export(game, "html", tmp_path).folder / "index.html"
    [article] = re.findall(r"(?s)<article.*</article>", text := page.read_text("utf-8"))
    many = "".join(
        article.replace(".png", f".png?{n}").replace("Fox", f"Fox{n}.") for n in range(2000)
    )
    page.write_text(text.replace(article, many), "utf-8")
    asked = []
    phone.on("request", asked.append)
    phone.goto(page.as_uri())
    phone.get_by_role("searchbox").fill("Fox1999.")
    expect(phone.locator("output")).to_have_text("1 of 2000")
    assert 2 < len(asked) < 100


def test_a_hand_is_fanned_on_a_clear_ground(tmp_path):
    [file] = cardgen.export(make_game(tmp_path, CARDS), "hand", tmp_path, dpi=72).files
    with Image.open(file) as hand:
        middle = hand.getpixel((hand.width // 2, hand.height // 2))
        assert (hand.getpixel((0, 0))[3], middle[3], hand.width > 2 * 180) == (0, 255, True)


PIECES = """
format: 1
decks:
  wide: {size: 3x2in, front: f, back: f, cards: [{name: A, text: "Gain {heart} *now*"}, name: B]}
  small: {size: 32x45mm, front: f, cards: [name: A, name: B]}
  token: {size: 20mm, shape: circle, front: f, back: b, cards: [{name: A, count: 10}]}
  board: {size: 400x300mm, front: f, back: f, cards: [name: Board]}
  stated: {size: poker, kind: token, front: f, cards: [name: A]}
"""


def test_tabletop_simulator_gets_each_kind_of_piece_and_fresh_names(tmp_path):
    files = {
        "game.yaml": PIECES,
        "templates/f.yaml": 'draw: [rect: red, {text: "{{ text }}", x: 4mm, y: 4mm}]',
        "templates/b.yaml": "draw: [rect: blue]",
    }
    game = write(tmp_path / "game", files)
    first = cardgen.export(game, "tts", tmp_path / "out", dpi=20, folder=tmp_path / "kept")
    things = json.loads((first.folder / "game.json").read_text())["ObjectStates"]
    assert [thing["Name"] for thing in things] == [
        "DeckCustom",
        "DeckCustom",
        "Bag",
        "Custom_Tile",
        "Custom_Tile",
    ]
    assert things[0]["ContainedObjects"][0]["Description"] == "Gain heart now"
    token = things[2]["ContainedObjects"][0]["CustomImage"]
    assert token["ImageURL"] != token["ImageSecondaryURL"]
    assert "/kept/" in token["ImageURL"] and "kept" in (first.folder / "README.txt").read_text()
    write(game, {"templates/b.yaml": "draw: [rect: green]"})
    again = cardgen.export(game, "tts", tmp_path / "out", dpi=20)
    assert len(set(again.files) - set(first.files)) == 1
