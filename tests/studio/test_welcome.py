import io
import os
import re
import zipfile

import openpyxl
import pypdfium2
import pytest
from page_actions import choose_in_menu, click, field, go
from PIL import Image
from playwright.sync_api import expect
from support import make_game

from cardgen.base.shipped_files import GAMES

ROWS = [["Name", "Cost", "Text"], ["Ember Fox", 2, "Deal 2 damage."], ["Barn Owl", 1, "Draw."]]
COUNT_CLICKS = """addEventListener("click", (event) => {
    if (event.isTrusted) sessionStorage.clicks = Number(sessionStorage.clicks ?? 0) + 1;
}, true)"""


@pytest.fixture
def games(tmp_path):
    return tmp_path / "home/Documents/Card games"


@pytest.fixture
def working(tmp_path, monkeypatch):
    """An empty folder, of someone who has a home of their own."""
    for name in "home/Documents", "working":
        (tmp_path / name).mkdir(parents=True)
    for name in [name for name in os.environ if name.startswith("XDG_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("CARDGEN_CONFIG", str(tmp_path / "config"))
    return tmp_path / "working"


def welcomed(page, address, tmp_path):
    page.goto(address)
    expect(page.get_by_text("Drop a spreadsheet here")).to_be_visible()
    # Windows is asked for its Documents, whatever HOME says.
    expect(page.locator(".home code")).to_contain_text(str(tmp_path))
    return page


@pytest.fixture
def welcome(serve, window, working, tmp_path):
    """Starts the command with no game."""
    return lambda *options: welcomed(window.tab(), serve(*options, folder=working), tmp_path)


@pytest.fixture
def first_visit(browser, studios, working, tmp_path):
    """In a new browser, which counts clicks, and with the checker. It must end cleanly by Quit."""
    running, faults = [], []

    def start(locale="en-US"):
        pid, address = studios.start([], working, os.environ, checks=True)
        look = {"viewport": {"width": 1280, "height": 720}, "reduced_motion": "reduce"}
        running.append((pid, page := browser.new_page(**look, locale=locale)))
        page.set_default_timeout(60_000)
        page.add_init_script(COUNT_CLICKS)
        page.on("pageerror", lambda error: faults.append(error.stack))
        return welcomed(page, address, tmp_path)

    yield start
    endings = []
    for pid, page in running:
        try:
            if page.title() != "cardgen has stopped":
                page.goto(re.sub(r"(?<=\d)/.*", "/welcome", page.url))
                click(page, "Quit")
            expect(page.get_by_text("You can close this tab.")).to_be_visible()
        finally:
            page.close()
            endings.append(studios.ending(pid))
    assert endings == [("", 0)] * len(running)
    assert faults == []


def drop(page, *paths):
    expect(page.get_by_text("Drop a spreadsheet here")).to_be_visible()
    browser = page.context.new_cdp_session(page)
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    for kind in "dragEnter", "dragOver", "drop":
        browser.send("Input.dispatchDragEvent", {"type": kind, "x": 600, "y": 300, "data": data})


def write_sheet(file, rows=ROWS):
    file.parent.mkdir(parents=True, exist_ok=True)
    if file.suffix == ".csv":
        file.write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
    else:
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(file)
    return file


def downloaded(page):
    with page.expect_download() as started:
        page.get_by_role("link", name="Download").click()
    return started.value.path().read_bytes()


@pytest.mark.parametrize(
    ("name", "locale", "width"), [("beasts.csv", "en-US", 612), ("beasts.xlsx", "de-DE", 595)]
)
def test_three_clicks_from_a_drop_to_a_pdf(first_visit, tmp_path, games, name, locale, width):
    page = first_visit(locale)
    drop(page, write_sheet(tmp_path / name, [*ROWS, ["Spells", "", ""], ["Spark", 1, "Zap."]]))
    expect(page.get_by_role("dialog")).to_contain_text(str(games / "beasts"))
    assert not games.exists()
    click(page, "Copy and open")
    expect(page.get_by_text(re.compile(r"Is .* a card\?"))).to_be_in_viewport()
    click(page, "Make a PDF")
    data = downloaded(page)
    assert page.evaluate("sessionStorage.clicks") == "3"
    pdf = pypdfium2.PdfDocument(data)
    assert any("Ember Fox" in each.get_textpage().get_text_bounded() for each in pdf)
    assert round(pdf[0].get_width()) == width
    assert (games / "Prints/beasts/beasts.pdf").read_bytes() == data
    assert list((tmp_path / "working").iterdir()) == []


def test_a_folder_a_newer_sheet_and_the_recent_games(welcome, tmp_path):
    page, wood, kept = welcome(), tmp_path / "Wood", tmp_path / "home/Mine/Wood"
    sheet = write_sheet(wood / "data/cards.csv", [["Name", "Art"], ["Fox", "fox.png"]])
    (wood / "art").mkdir()
    Image.new("RGB", (900, 900), "#ff0000").save(wood / "art/fox.png")
    (tmp_path / "cards.numbers").write_text("")
    drop(page, tmp_path / "cards.numbers")
    expect(page.locator(".zone")).to_contain_text("save the sheet as XLSX")

    drop(page, wood)
    page.get_by_role("dialog").get_by_role("button", name="Change…").click()
    click(page, "Home")
    expect(field(page, "Path")).to_have_value(str(tmp_path / "home"))
    field(page, "A new folder inside it").fill("Mine")
    click(page, "Keep my games here")
    expect(page.get_by_role("dialog", name="Open Wood")).to_contain_text(str(kept))
    click(page, "Copy and open")
    click(page, "See the cards")
    expect(picture := page.locator(".tile img").first).to_have_attribute(
        "data-stamp", re.compile(".")
    )
    picture.evaluate("(image) => image.decode()")
    with Image.open(io.BytesIO(picture.screenshot())) as shot:
        assert (255, 0, 0) in {color for _, color in shot.convert("RGB").getcolors(10**6)}

    choose_in_menu(page, "Welcome page")
    write_sheet(sheet, [["Name", "Art"], ["Vixen", "fox.png"]])
    drop(page, wood)
    click(page, "Update and open")
    click(page, "See the cards")
    expect(page.locator(".tile")).to_contain_text("Vixen")
    assert "Fox" in (kept / "Earlier versions/data/cards 1.csv").read_text()

    later = welcome()
    kept.rename(kept.with_name("Moved"))
    later.reload()
    expect(later.get_by_role("button", name="No longer at")).to_be_disabled()
    click(later, "Take Cards off this list")
    expect(later.get_by_role("heading", name="Your games")).to_be_hidden()


def test_a_sheet_opened_where_it_is_shows_its_saves(welcome, tmp_path, games):
    sheet = write_sheet(tmp_path / "home/Documents/Ideas/beasts.csv")
    here = make_game(tmp_path / "working/decks")
    page = welcome("-o", str(tmp_path / "chosen"))
    expect(page.locator(".welcome button").first).to_have_attribute("title", str(here))
    for name in "Open a file or folder…", "Ideas", "beasts.csv", "See the cards":
        click(page, name)
    expect(page.locator(".tile")).to_have_count(2)
    write_sheet(sheet, [*ROWS, ["Spark", 1, "Zap."]])
    expect(page.locator(".tile")).to_have_count(3)
    go(page, "Print")
    expect(page.locator(".saved-in")).to_contain_text(str(tmp_path / "chosen"))
    assert not games.exists()


@pytest.mark.checker
def test_pictures_alone_and_a_game_whose_python_does_not_run(welcome, tmp_path):
    page, mark = welcome(), tmp_path / "ran"
    for color in "red", "blue":
        Image.new("RGB", (750, 1050), color).save(tmp_path / f"{color}.png")
    drop(page, tmp_path / "red.png", tmp_path / "blue.png")
    click(page, "Copy and open")
    expect(page.locator(".tile")).to_have_count(2)
    choose_in_menu(page, "Welcome page")
    with zipfile.ZipFile(tmp_path / "sent.zip", "w") as archive:
        game = "format: 1\nruleset: rules.py\ndecks: {main: {cards: [{name: Fox}]}}\n"
        archive.writestr("game.yaml", game)
        archive.writestr("rules.py", f"open({str(mark)!r}, 'w').close()\n")
    drop(page, tmp_path / "sent.zip")
    click(page, "Copy and open")
    go(page, "Play")
    expect(page.locator(".seating .notice")).to_contain_text("Python")
    assert not mark.exists()


def test_a_kit_the_header_and_quitting_with_edits(first_visit, games):
    page = first_visit()
    expect(page.locator(".face .drawn").first).to_be_attached()
    click(page, "Shedding")
    field(page, "Name").fill("Eights")
    click(page, "Create")
    expect(page.get_by_role("heading", level=1)).to_have_text("Eights")
    for width, lines in (390, None), (1280, 1):
        page.set_viewport_size({"width": width, "height": 720})
        boxes = [
            each.bounding_box() for each in page.locator("header.top :is(a, button):visible").all()
        ]
        assert all(0 <= box["x"] <= width - box["width"] for box in boxes)
        assert lines in (None, len({round(box["y"] + box["height"] / 2, -1) for box in boxes}))
    page.keyboard.press("Control+h")
    expect(page.get_by_role("dialog", name="Find and replace")).to_be_visible()
    click(page, "Close")
    go(page, "Cards")
    field(page, "Name").fill("Wild Goose")
    for answer in "Stay", "Save them":
        choose_in_menu(page, "Quit")
        click(page, answer)
    expect(page).to_have_title("cardgen has stopped")
    assert "Wild Goose" in (games / "Eights/cards.csv").read_text()


def test_printing_a_bundled_game_leaves_the_package_alone(welcome, games):
    def shipped():
        return {path: path.stat().st_mtime_ns for path in GAMES.rglob("*")}

    page, before = welcome(), shipped()
    click(page, "Print: Heart Patient")
    expect(page.locator(".saved-in")).to_contain_text(str(games / "Prints/heart-patient"))
    expect(page.get_by_role("button", name="Replace")).to_be_hidden()
    click(page, "Make it")
    assert downloaded(page) == (games / "Prints/heart-patient/heart-patient.pdf").read_bytes()
    assert shipped() == before
