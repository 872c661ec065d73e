"""Dropping, moving and zooming art, with the browser's own drags, mouse and wheel."""

import base64
import io
import re

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

import cardgen
from cardgen.output.pdf.pdfium import page_sizes, pdf_pixels
from tests.art_samples import BLUE, GREEN, RED, YELLOW, colours_in, flat, quarters
from tests.page_actions import click, field, go, save
from tests.support import make_game, write

CARDS = "- name: Fox\n  art: quarters.png\n- name: Snowy Owl\n  art: quarters.png\n- name: Élan\n"
FRONT = """
draw:
  - {rect: white}
  - {image: "{{ art }}", x: 15pt, y: 30pt, width: 150pt, height: 150pt}
  - {rect: "#000 50%", x: 0, y: 160pt, width: 100%, height: 40pt}
"""


@pytest.fixture
def game(tmp_path):
    files = {"quarters.png": quarters(1200, 800)}
    return make_game(tmp_path, CARDS, "fields: {art: optional image}", front=FRONT, files=files)


def centre(locator):
    expect(locator).to_be_visible()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drop(page, locator, *paths):
    (x, y), browser = centre(locator), page.context.new_cdp_session(page)
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": kind, "x": x, "y": y, "data": data})


def image_at(address):
    return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")


def drawn_by_the_page(page):
    expect(canvas := page.locator(".shot canvas")).to_be_visible()
    return image_at(canvas.evaluate("(canvas) => canvas.toDataURL()"))


def preview(page):
    expect(page.locator(".shot canvas")).to_be_hidden()
    return image_at(page.get_by_alt_text("Preview").get_attribute("src"))


def difference(one, other):
    """The mean, out of 255. Art that is out by a millimetre makes more than 1."""
    return max(ImageStat.Stat(ImageChops.difference(one, other.resize(one.size))).mean)


def step_is(page, label):
    expect(page.get_by_role("button", name="Undo")).to_have_attribute("title", label)


def test_moving_and_zooming_art_prints_as_it_was_seen(studio, game, tmp_path):
    page = studio(game, "cards")
    window, framing = field(page, "Art window"), field(page, "Art framing")
    (x, y), point = centre(window), window.bounding_box()["width"] / 150

    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 10 * point, y + 30, steps=3)
    drawn_by_the_page(page)
    asked = []
    page.on("request", note := lambda request: asked.append(request.url))
    page.mouse.move(x + 22.5 * point, y + 30, steps=3)
    held = drawn_by_the_page(page)
    page.remove_listener("request", note)
    assert not [url for url in asked if re.search("preview|layers", url)]
    page.mouse.up()
    expect(framing).to_have_value(re.compile(r"(39\.\d|40(\.\d)?)% 50%"))
    assert difference(held, preview(page)) < 1

    # It stops at its edge, and the wheel keeps what is under the pointer there.
    page.mouse.down()
    page.mouse.move(x + 400, y - 300, steps=3)
    page.mouse.up()
    expect(framing).to_have_value("33.3% 50%")
    click(page, "Undo")
    expect(framing).to_have_value(re.compile(r"(39\.\d|40(\.\d)?)% 50%"))
    click(page, "Undo")
    step_is(page, "")
    preview(page)
    page.mouse.move(x + 60 * point, y - 60 * point)
    page.mouse.wheel(0, -1000)
    expect(framing).to_have_value(re.compile(r"70\.\d% (18|19)(\.\d)?% 4\.48x"))
    assert colours_in(preview(page)) == {GREEN}

    click(page, "Reset the art")
    expect(framing).to_have_count(0)
    box = field(page, "Art zoom").bounding_box()
    page.mouse.move(box["x"] + 8, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=5)
    page.mouse.up()
    expect(framing).to_have_value("50% 50% 3.16x")
    click(page, "Undo")
    step_is(page, "Reset the art of Fox")
    preview(page)
    for key in ("+", "+", "Shift+ArrowLeft", "ArrowDown"):
        window.press(key)
    expect(framing).to_have_value("53.7% 48.9% 1.21x")
    seen = preview(page)
    save(page, "Edit Fox")
    assert (game / "cards.yaml").read_text() == CARDS.replace(
        ".png\n", ".png\n  art_framing: 53.7% 48.9% 1.21x\n", 1
    )

    cardgen.export(game, "press", tmp_path / "out")
    [pdf] = (f.read_bytes() for f in (tmp_path / "out").rglob("*.pdf") if "proof" not in str(f))
    (width, height), scale = page_sizes(pdf)[0], seen.width / 180
    sizes = [(round(width * scale), round(height * scale))] * 2
    left, top = (sizes[0][0] - seen.width) // 2, (sizes[0][1] - seen.height) // 2
    trim = left, top, left + seen.width, top + seen.height
    fox, owl = (each.crop(trim) for each in pdf_pixels(pdf, sizes))
    assert difference(seen, fox) < 1 < difference(seen, owl)


def test_dropping_and_pasting_a_picture_on_a_card(studio, game, tmp_path):
    page = studio(game, "gallery")
    files = {"red.png": flat(RED), "blue.png": flat(BLUE), "notes.txt": "x", "cut.png": b"\x89PNG"}
    desk, tile = write(tmp_path / "desk", files), page.get_by_role("button", name="Élan")
    drop(page, page.locator("header.top h1"), desk / "red.png")
    expect(page.locator(".toast")).to_contain_text("Drop a picture on a card")
    for name in ("notes.txt", "cut.png"):
        drop(page, tile, desk / name)
        expect(page.locator(".toast.error")).to_contain_text(name)
    drop(page, tile, desk / "red.png")
    step_is(page, "Give art to Élan")
    assert (game / "cards.yaml").read_text() == CARDS + "  art: art/red.png\n"
    assert len(page.context.pages) == 1

    tile.click()
    field(page, "Text").fill("Not saved.")
    drop(page, field(page, "Art window"), desk / "blue.png")
    expect(field(page, "Art")).to_have_value("art/blue.png")
    expect(field(page, "Text")).to_have_value("Not saved.")
    save(page, "Edit Élan")

    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    copy = """(bytes) => navigator.clipboard.write([new ClipboardItem({
        "image/png": new Blob([new Uint8Array(bytes)], {type: "image/png"})})])"""
    page.evaluate(copy, list(flat(YELLOW)))
    field(page, "Art window").press("ControlOrMeta+v")
    expect(field(page, "Art")).to_have_value("art/Élan.png")
    assert colours_in(Image.open(game / "art/Élan.png")) == {YELLOW}


def test_a_folder_dropped_on_a_sheet_is_matched_corrected_and_undone(studio, tmp_path):
    rows = "Name,Text\nFox,Run.\nSnowy Owl,Fly.\nÉlan,Graze.\n"
    sheet = write(tmp_path / "game", {"cards.csv": rows}) / "cards.csv"
    files = {"01_FOX.png": flat(RED), "more/elan.png": flat(BLUE), "IMG_4.png": flat(GREEN)}
    files |= {"snowy-owl.png": b"no picture", "notes.txt": "x", ".fox.png": flat(RED)}
    desk, page = write(tmp_path / "desk", files), studio(sheet, "gallery")
    drop(page, page.locator(".sheet h2"), desk)
    box = page.get_by_role("dialog")
    expect(box).to_contain_text("Matched 3 of 4 pictures")
    expect(box).to_contain_text("notes.txt")
    expect(box.locator(".unmatched")).to_contain_text("IMG_4.png")
    click(page, "Add 3 pictures")
    expect(box).to_contain_text("Nothing was added: cannot read snowy-owl.png")
    field(page, "Card for IMG_4.png").focus()
    field(page, "Card for IMG_4.png").select_option(label="Snowy Owl")
    click(page, "Add 3 pictures")
    step_is(page, "Give art to 3 cards")
    assert sheet.read_text().splitlines() == [
        "Name,Text,art",
        "Fox,Run.,art/01_FOX.png",
        "Snowy Owl,Fly.,art/IMG_4.png",
        "Élan,Graze.,art/elan.png",
    ]
    click(page, "Undo")
    step_is(page, "")
    assert (sheet.read_text(), list(sheet.parent.rglob("*.png"))) == (rows, [])

    page.set_viewport_size({"width": 390, "height": 800})
    with page.expect_file_chooser() as chooser:
        click(page, "Add pictures…")
    chooser.value.set_files([desk / "01_FOX.png"])
    expect(box).to_contain_text("None of them is for Snowy Owl, Élan.")
    click(page, "Add 1 picture")
    step_is(page, "Give art to Fox")
    go(page, "Cards")
    expect(field(page, "Art window")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
