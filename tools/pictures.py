"""Redraw the manual's pictures from real builds. usage: python tools/pictures.py"""

import io
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Literal

import pypdfium2
from PIL import Image, ImageDraw
from playwright.sync_api import Page, sync_playwright

import cardgen
from cardgen import api
from cardgen.base.shipped_files import ASSETS, GAMES
from cardgen.model.roles import DESIGNS

SHOWN = {
    ASSETS / "starters/trading": ["Cinderwing Drake", "Wild Bloom", "Last Whisper"],
    GAMES / "critical-care": ["Cardioversion"],
}
FOREST = ["Ember Fox", "Barn Owl", "Cave Bear", "Spark"]
TUTORIALS = {
    "spreadsheet": ("from-a-spreadsheet", ["Ember Fox", "Barn Owl", "Old Tortoise"]),
    "expansion": ("your-own-card", ["Vasopressin", "Thoracentesis", "Music Therapist"]),
}
BEASTS = """name,cost,text
Ember Fox,2,Deal 2 damage.
Barn Owl,1,Draw a card.
Old Tortoise,4,Gain 3 life.
"""
# A temporary folder's name would differ in each picture.
RENAME_HOME = """(home) => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode())
        texts.currentNode.data = texts.currentNode.data.replace(home, "/home/you");
}"""
DOCS = Path(__file__).parent.parent / "docs"
SCALE = 1.8
GAP = 16


def card_pictures(game: str | Path | cardgen.Game, names: list[str]) -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as output:
        build = cardgen.build(game, output, only=names)
        pieces = json.loads(build.manifest.read_text())["pieces"]
        pdf = pypdfium2.PdfDocument(build.pdfs[0].path.read_bytes())
    pictures = []
    for name in names:
        piece = next(p for p in pieces if (p["name"], p["side"]) == (name, "front"))
        page = pdf[piece["page"] - 1]
        right = page.get_width() - piece["x"] - piece["width"]
        top = page.get_height() - piece["y"] - piece["height"]
        crop = [side + 0.6 for side in (piece["x"], piece["y"], right, top)]
        pictures.append(page.render(scale=SCALE * 2, crop=crop).to_pil())
    return pictures


def side_by_side(cards: list[Image.Image], corner: float = 9 * SCALE * 2) -> Image.Image:
    width, height = cards[0].size
    gap = GAP * 2
    strip = Image.new("RGB", (len(cards) * (width + gap) + gap, height + 2 * gap), "#dde2e6")
    for index, card in enumerate(cards):
        mask = Image.new("L", card.size)
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *card.size), corner, fill=255)
        strip.paste(card, (gap + index * (width + gap), gap), mask)
    return strip.reduce(2)


def _open_a_card(page: Page) -> None:
    page.get_by_role("searchbox").first.fill("Cardioversion")
    page.locator(".tile").first.dblclick()


def _choose_the_badge(page: Page) -> None:
    page.get_by_role("link", name="Templates").click()
    page.get_by_role("option", name="Stat: Cost", exact=True).click()


def photograph_studio(file: Path, game: Path, steps: Callable[[Page], None]) -> None:
    command = [sys.executable, "-m", "cardgen", "studio", game.name, "--no-browser"]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        shutil.copytree(game, Path(folder) / game.name)
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as studio:
            try:
                assert studio.stdout
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport={"width": 1280, "height": 720})
                page.goto(studio.stdout.readline().split()[-1])
                steps(page)
                page.wait_for_timeout(3000)
                page.screenshot(path=file)
            finally:
                studio.send_signal(signal.SIGINT)


def _begin_an_attack(page: Page) -> None:
    page.get_by_role("link", name="Play", exact=True).click()
    page.get_by_label("Bots").select_option("random")
    page.locator(".seating summary").click()
    page.get_by_label("Number of the deal").fill("3")
    page.get_by_role("button", name="Deal", exact=True).click()
    attackers, rivals = (page.locator(f"{side} .row-look .card") for side in (".own", ".others"))
    page.locator(".turn").wait_for()
    while not (attackers.and_(page.locator(".lit")).count() > 1 and rivals.count() > 1):
        playable = page.locator(".own .hand-look .lit, .others .lit")
        (playable.first if playable.count() else page.locator(".lit, .offer").last).click()
        if page.locator(".chosen").count():
            page.locator(".offer").first.click()
        page.locator(".turn").wait_for()
    attackers.and_(page.locator(".lit")).first.click()


def photograph_the_table() -> None:
    with tempfile.TemporaryDirectory() as folder:
        api.new_game(game := Path(folder) / "rock-pool", reading=cardgen.Reading(rules="duel"))
        photograph_studio(DOCS / "pictures/play.png", game, _begin_an_attack)


def photograph_studios() -> None:
    photograph_the_table()
    photograph_studio(DOCS / "pictures/studio.png", GAMES / "critical-care", _open_a_card)
    editor = DOCS / "pictures/template-editor.png"
    photograph_studio(editor, ASSETS / "starters/stats", _choose_the_badge)


def photograph_the_way_from_a_sheet() -> None:
    """From the welcome page to a game at the table, in a home folder of its own."""
    command = [sys.executable, "-m", "cardgen", "studio", "--no-browser", "--port", "0"]
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        env = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
        env |= {"HOME": home, "CARDGEN_CONFIG": home}
        pipe = subprocess.PIPE
        with subprocess.Popen(command, cwd=home, env=env, stdout=pipe, text=True) as studio:
            try:
                assert studio.stdout
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport={"width": 1180, "height": 760})
                page.set_default_timeout(120_000)
                page.goto(studio.stdout.readline().split()[-1])
                for name in _from_a_sheet_to_the_table(page):
                    page.wait_for_timeout(3000)
                    page.evaluate(RENAME_HOME, home)
                    with Image.open(io.BytesIO(page.screenshot())) as shot:
                        small = shot.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE, 3)
                    small.save(DOCS / f"pictures/{name}.png", optimize=True)
            finally:
                studio.send_signal(signal.SIGINT)


def _from_a_sheet_to_the_table(page: Page) -> Iterator[str]:
    """Yields the name of each picture, when it is to be taken."""

    def click(name: str, role: Literal["button", "link"] = "button") -> None:
        page.get_by_role(role, name=name, exact=True).click()

    page.locator(".drawn").nth(len(DESIGNS)).wait_for()
    yield "welcome"
    page.locator("input[type=file]").set_input_files(DOCS.parent / "examples/forest.csv")
    click("Copy and open")
    page.locator(".columns").first.wait_for()
    yield "welcome-reading"
    click("Make a PDF")
    page.get_by_role("link", name="Download").wait_for()
    yield "welcome-pdf"
    click("Cards", "link")
    yield "welcome-editing"
    click("Play", "link")
    page.locator(".seating").get_by_label("Kit").select_option("duel")
    page.get_by_label("Bots", exact=True).locator("visible=true").select_option("random")
    page.locator(".seating summary").click()
    page.get_by_label("Number of the deal").fill("1")
    click("Deal")
    page.locator(".seating").wait_for(state="hidden")
    yield "welcome-playing"


def first_card(design: str) -> Image.Image:
    file = ASSETS / "designs" / design / "cards.csv"
    game = cardgen.load(file, reading=cardgen.Reading(design=design))
    return card_pictures(game, [game.cards[0].name])[0]


def photograph_sharing() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        api.new_game(game := Path(folder) / "embers", starter="trading")
        hand = cardgen.export(game, "hand", folder, dpi=120).files[0]
        with Image.open(hand) as picture:
            picture.save(DOCS / "pictures/hand.png", optimize=True)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 390, "height": 760})
        page.goto((cardgen.export(game, "html", folder).folder / "index.html").as_uri())
        # Its cards are loaded lazily.
        page.wait_for_timeout(3000)
        page.screenshot(path=DOCS / "pictures/gallery.png")


def draw_the_loop() -> None:
    files = re.findall(
        r"(?s)```yaml\n# (\S+)\n(.*?)```", (DOCS / "the-weekly-loop.md").read_text("utf-8")
    )
    sheets = BEASTS, BEASTS.replace("Deal 2", "Deal 3").replace("Tortoise,4", "Tortoise,3")
    with tempfile.TemporaryDirectory() as folder:
        weeks = [Path(folder) / str(week) / "beasts" for week in (1, 2)]
        for game, sheet in zip(weeks, sheets, strict=True):
            (game / "templates").mkdir(parents=True)
            for name, text in (*files, ("cards.csv", sheet)):
                (game / name).write_text(
                    text.replace("week 1", f"week {game.parent.name}"), "utf-8"
                )
        cards = card_pictures(weeks[0], [card.name for card in cardgen.load(weeks[0]).cards])
        side_by_side(cards).save(DOCS / "pictures/loop-cards.png", optimize=True)
        page = pypdfium2.PdfDocument(cardgen.errata(weeks[0], weeks[1], folder).pdf.read_bytes())[0]
        page.render(scale=1.4, crop=(0, 195, 0, 20)).to_pil().save(
            DOCS / "pictures/loop-errata.png", optimize=True
        )


def draw_pages() -> None:
    def pages(numbers: list[int], **options: Any) -> list[Image.Image]:
        with tempfile.TemporaryDirectory() as output:
            build = cardgen.build("heart-patient", output, decks=["main"], **options)
            pdf = pypdfium2.PdfDocument(build.pdfs[0].path.read_bytes())
        return [pdf[number - 1].render(scale=0.8).to_pil() for number in numbers]

    ways = {"layout": "grid"}, {"layout": "gaps"}, {"layout": "fold"}, {"ink": "low"}
    strips = {
        "printed-pages": pages([1, 3, 4]),
        "layouts": [
            page for way in ways for page in pages([2 if "fold" in way.values() else 3], **way)
        ],
    }
    for name, strip in strips.items():
        side_by_side(strip, corner=0).save(DOCS / f"pictures/{name}.png", optimize=True)


def draw_the_first_template() -> None:
    template = re.findall(r"(?s)```yaml\n(.*?)```", (DOCS / "templates.md").read_text("utf-8"))[0]
    card = "{name: Ember Fox, cost: 2, text: Deal **2** damage., flavor: It is never cold.}"
    deck = f"{{front: card, fields: {{cost: integer}}, cards: [{card}]}}"
    with tempfile.TemporaryDirectory() as folder:
        (templates := Path(folder) / "templates").mkdir()
        (templates / "card.yaml").write_text(template, "utf-8")
        (templates.parent / "game.yaml").write_text(f"format: 1\ndecks: {{main: {deck}}}")
        cards = card_pictures(folder, ["Ember Fox"])
    side_by_side(cards).save(DOCS / "pictures/template-card.png", optimize=True)


def photograph_balance() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        shutil.copy(DOCS.parent / "examples/forest.csv", folder)
        for words in "check --fix --unsafe-fixes", "balance --rules duel --report report.html":
            command = [sys.executable, "-m", "cardgen", *words.split(), "forest.csv"]
            subprocess.run(command, cwd=folder, check=True)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 900, "height": 748})
        page.goto((Path(folder) / "report.html").as_uri())
        page.screenshot(path=DOCS / "pictures/balance.png")


if __name__ == "__main__":
    draw_pages()
    draw_the_first_template()
    photograph_balance()
    forest = card_pictures(DOCS.parent / "examples/forest.csv", FOREST)
    side_by_side(forest).save(DOCS / "pictures/forest.png", optimize=True)
    photograph_sharing()
    draw_the_loop()
    side_by_side([first_card(design) for design in DESIGNS]).save(
        DOCS / "pictures/designs.png", optimize=True
    )
    photograph_studios()
    photograph_the_way_from_a_sheet()
    cards = [card for game, names in SHOWN.items() for card in card_pictures(game, names)]
    side_by_side(cards).save(DOCS / "pictures/cards.png", optimize=True)
    for picture, (page, names) in TUTORIALS.items():
        [(name, text), *_] = re.findall(
            r"(?s)\n# (\S+)\n(.*?)```", (DOCS / f"{page}.md").read_text("utf-8")
        )
        with tempfile.TemporaryDirectory() as folder:
            (Path(folder) / name).write_text(text, "utf-8")
            cards = card_pictures(Path(folder) / name, names)
        side_by_side(cards).save(DOCS / f"pictures/{picture}.png", optimize=True)
