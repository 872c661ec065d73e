import io
import zipfile

import pypdfium2
from page_actions import choose_in_menu, click, field, go, save
from PIL import Image
from playwright.sync_api import expect
from support import make_game


def download(page):
    with page.expect_download() as started:
        page.get_by_role("link", name="Download").click()
    return started.value.path().read_bytes()


def test_a_new_game_from_start_to_print(studio, tmp_path):
    page = studio(make_game(tmp_path), "cards")
    choose_in_menu(page, "New game")
    field(page, "Folder").fill("rivals")
    page.get_by_label("Art with stats").check()
    click(page, "Create")
    expect(page.get_by_role("heading", level=1)).to_have_text("Rivals")
    click(page, "Add a card")
    expect(field(page, "Name")).to_have_value("")
    field(page, "Name").fill("Red Wolf")
    Image.new("RGB", (900, 700), "red").save(tmp_path / "my wolf.png")
    click(page, "Choose art")
    with page.expect_file_chooser() as chooser:
        click(page, "Add a file…")
    chooser.value.set_files(tmp_path / "my wolf.png")
    expect(field(page, "Art")).to_have_value("art/my-wolf.png")
    save(page, "Add Red Wolf")
    go(page, "Print")
    for name, value in ("Paper", "a4"), ("Backs", "none"), ("Ink", "grey"):
        field(page, name).select_option(value)
    click(page, "Make it")
    sheet = page.get_by_alt_text("Page 2")
    assert sheet.evaluate("(image) => image.decode().then(() => image.naturalHeight)") == 622
    pdf = pypdfium2.PdfDocument(download(page))
    assert any("Red Wolf" in each.get_textpage().get_text_bounded() for each in pdf)
    field(page, "Make").select_option("png")
    field(page, "Resolution (dpi)").fill("30")
    click(page, "Make it")
    expect(page.locator(".place").last).to_have_text("output/rivals/png")
    assert "Red Wolf.png" in zipfile.ZipFile(io.BytesIO(download(page))).namelist()
