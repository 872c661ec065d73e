"""SVG looks as it does in Chromium."""

import io
from pathlib import Path

import pytest
from PIL import Image
from pixels import FINE, shot, unlike
from support import make_game

import cardgen
from cardgen.layout.art.svg import rasters
from cardgen.layout.art.svg.reading import read_svg

FILES = sorted((Path(__file__).parent / "svg").glob("*.svg"))
HAVE_PIXELS = {"embedded-gif", "photoshop-png", "figma-drop-shadow", "markers"}
SIDE = 40 * FINE
IMAGE = "{image: art.svg, x: 0, y: 0, width: 40mm, height: 40mm, fit: contain, color: teal}"
FILL_THE_WINDOW = """() => Object.assign(
  document.documentElement.style, {width: "100vw", height: "100vh", color: "teal"})"""


@pytest.fixture(scope="module")
def page(browser):
    return browser.new_page(viewport={"width": SIDE, "height": SIDE})


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_it_looks_as_in_the_browser_and_stays_vector_where_it_can(tmp_path, page, file):
    page.goto(file.as_uri())
    page.evaluate(FILL_THE_WINDOW)
    expected = Image.open(io.BytesIO(page.screenshot()))
    card = shot(tmp_path, IMAGE, files={"art.svg": file.read_bytes()})
    assert unlike(card.image.crop((0, 0, SIDE, SIDE)), expected) < 0.003
    assert expected.convert("L").getextrema()[0] < 230
    assert bool(card.bitmaps()) == (file.stem in HAVE_PIXELS)


def test_its_text_can_be_searched(tmp_path):
    svg = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
      <text x="50" y="50" text-anchor="middle" fill="red"><tspan>Victory</tspan></text></svg>"""
    card = shot(tmp_path, IMAGE, files={"art.svg": svg})
    left, _, right, _ = card.where("red")
    assert (card.text, left + right) == ("Victory", pytest.approx(40, abs=0.6))


def test_a_character_that_no_font_has_is_a_warning_at_the_card(tmp_path):
    svg = '<svg xmlns="http://www.w3.org/2000/svg"><g><text y="50">Rune %s</text></g></svg>'
    cards = "- {name: Fox, art: fox.svg}\n- {name: Owl, art: owl.svg}"
    files = {"fox.svg": svg % "A", "owl.svg": svg % "&#x378;"}
    front = "draw: [{image: '{{ art }}', width: 40mm, height: 40mm}]"
    game = make_game(tmp_path, cards, "fields: {art: text}", front=front, files=files)
    [finding] = [each for each in cardgen.check(game) if each.rule == "missing-glyph"]
    assert (finding.severity, finding.card, finding.field) == ("warning", "Owl", "art")
    assert finding.message == 'no font has U+0378, which is in "owl.svg"'


BLURRED = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">
<defs><rect id="plain" width="5" height="5"/></defs>
<linearGradient id="fade"><stop stop-color="currentColor"/></linearGradient>
<filter id="f"><feGaussianBlur stdDeviation="1"/></filter><g filter="url(#f)">%s</g></svg>"""


@pytest.mark.parametrize(
    ("inside", "takes_it"),
    [
        ('<g fill="red"><rect width="5" height="5"/></g>', False),
        ('<title>Fox</title><line x2="5" stroke="red"/>', False),
        ('<clipPath id="c"><rect width="5" height="5"/></clipPath>', False),
        ('<use href="#plain" fill="red"/>', False),
        ('<g color="red"><rect width="5" height="5" fill="currentColor"/></g>', False),
        ('<use href="#plain"/>', True),
        ('<g fill="none" stroke="currentColor"><circle r="5"/></g>', True),
        ('<rect width="5" height="5" fill="url(#fade)"/>', True),
    ],
)
def test_a_filter_is_drawn_again_only_for_what_takes_the_tint(monkeypatch, inside, takes_it):
    monkeypatch.setattr(rasters, "_PIXELS", 20)
    assert bool(read_svg((BLURRED % inside).encode(), "art.svg").in_color) == takes_it
