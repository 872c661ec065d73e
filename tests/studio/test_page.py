import io
import re

import openpyxl
import pytest
from beasts import BACK, CARDS, FRONT
from page_actions import (
    choose_in_menu,
    click,
    field,
    go,
    layer,
    redrawn,
    save,
    save_by_renaming,
    type_source,
)
from PIL import Image
from playwright.sync_api import expect
from support import make_game, write
from table_actions import cell_at, paste

ANY = re.compile(".")


@pytest.fixture
def game(tmp_path):
    return make_game(tmp_path, CARDS, front=FRONT, back=BACK)


def tile(page, name):
    return page.locator(f'.tile[aria-label="{name}"]')


def stamp(page, name):
    expect(tile(page, name).locator("img")).to_have_attribute("data-stamp", ANY)
    return tile(page, name).locator("img").get_attribute("data-stamp")


def changes(page, name, old):
    expect(tile(page, name).locator("img")).not_to_have_attribute("data-stamp", old)


def colour(locator):
    locator.evaluate("(element) => element.querySelector('img').decode()")
    image = Image.open(io.BytesIO(locator.screenshot())).convert("RGB")
    return image.getpixel((image.width // 2, image.height * 4 // 5))


def test_the_gallery(studio, game):
    page = studio(game)
    front = stamp(page, "Fox")
    assert colour(tile(page, "Fox")) == (255, 0, 0)
    for vision, test in (
        ("grey", lambda r, g, b: r == g == b),
        ("protanopia", lambda r, g, b: g > 60),
    ):
        field(page, "Vision").select_option(vision)
        assert test(*colour(tile(page, "Fox")))
    field(page, "Vision").select_option("")
    click(page, "Backs")
    changes(page, "Fox", front)
    assert colour(tile(page, "Fox")) == (0, 0, 255)
    back = stamp(page, "Fox")
    expect(page.locator(".cut").first).to_be_hidden()
    for overlay in "Cut", "Bleed", "Safe zone":
        click(page, overlay)
    changes(page, "Fox", back)
    whole, cut, safe = (
        page.locator(name).first.bounding_box() for name in (".face", ".cut", ".safe")
    )
    assert [box["width"] / whole["width"] for box in (cut, safe)] == pytest.approx(
        [180 / 198, 162 / 198], abs=0.01
    )
    field(page, "Zoom").fill("400")
    assert tile(page, "Fox").bounding_box()["width"] > whole["width"] * 1.5
    field(page, "Type").select_option("Beast")
    expect(page.locator(".tile")).to_have_count(2)
    field(page, "Search").fill("text:bi")
    expect(page.locator(".tile")).to_have_text(["Fox×3"])


def test_five_thousand_cards_are_not_all_on_the_page(studio, tmp_path):
    rows = "".join(f"Card {n},Draw {n}.\n" for n in range(5000))
    page = studio(write(tmp_path, {"big.csv": f"name,text\n{rows}"}) / "big.csv", "gallery")
    tile(page, "Card 0").focus()
    page.keyboard.press("End")
    assert stamp(page, "Card 4999")
    assert page.locator(".tile").count() < 40


def test_saves_show_and_a_broken_file_keeps_its_pictures(studio, game):
    page = studio(game)
    fox, owl = stamp(page, "Fox"), stamp(page, "Owl")
    save_by_renaming(game / "cards.yaml", CARDS.replace("Bite.", "Nip."))
    changes(page, "Fox", fox)
    fox = stamp(page, "Fox")
    assert stamp(page, "Owl") == owl
    for name, broken, mended, message in (
        ("cards.yaml", "- {name: Fox", CARDS.replace("Bite.", "Nip."), "not valid YAML"),
        ("templates/front.yaml", "draw: [{txet: A}]", FRONT, 'unknown element "txet"'),
    ):
        save_by_renaming(game / name, broken)
        expect(page.locator(".broken")).to_contain_text(message)
        assert stamp(page, "Fox") == fox
        save_by_renaming(game / name, mended)
        expect(page.locator(".broken")).to_have_count(0)
    save_by_renaming(game / "templates/front.yaml", FRONT.replace("ff0000", "00ff00"))
    changes(page, "Owl", owl)
    assert colour(tile(page, "Owl")) == (0, 255, 0)


def test_editing_duplicating_deleting_and_undoing(studio, game):
    page, file = studio(game, "cards"), game / "cards.yaml"
    preview = page.get_by_alt_text("Preview")
    expect(preview).to_have_attribute("src", ANY)
    before = preview.get_attribute("src")
    field(page, "Text").fill("Bite twice.")
    expect(preview).not_to_have_attribute("src", before)
    field(page, "Count").fill("many")
    expect(page.locator(".fault")).to_contain_text("expected a whole number")
    field(page, "Count").fill("3")
    assert file.read_text() == CARDS
    save(page, "Edit Fox")
    edited = CARDS.replace("Bite.", "Bite twice.")
    assert file.read_text() == edited
    click(page, "Duplicate")
    expect(field(page, "Name")).to_have_value("Fox 2")
    field(page, "Cards").select_option(label="Elk")
    expect(field(page, "Name")).to_have_value("Elk")
    click(page, "Delete")
    expect(field(page, "Cards").locator("option")).to_have_text(["Fox", "Fox 2", "Owl"])
    for label in "Delete Elk", "Duplicate Fox":
        click(page, "Undo")
        expect(page.locator(".toast")).to_have_text(f"Undone: {label}")
    assert file.read_text() == edited


def test_a_change_made_elsewhere_is_never_overwritten(studio, game):
    page, file = studio(game, "cards"), game / "cards.yaml"
    field(page, "Text").fill("Mine.")
    save_by_renaming(
        file, theirs := CARDS.replace("count: 3, text: Bite.", "count: 9, text: Theirs.")
    )
    expect(page.locator(".conflicts .notice")).to_contain_text("has been changed in cards.yaml")
    expect(page.get_by_role("button", name="Save", exact=True)).to_be_disabled()
    assert file.read_text() == theirs
    click(page, "Apply my edits to it")
    expect(field(page, "Count")).to_have_value("9")
    save(page, "Edit Fox")
    assert file.read_text() == theirs.replace("Theirs.", "Mine.")
    go(page, "Templates")
    type_source(page, FRONT + "# mine")
    save_by_renaming(game / "templates/front.yaml", FRONT + "# theirs")
    expect(page.locator(".templates .notice")).to_contain_text("changed elsewhere")
    page.keyboard.press("Control+s")
    expect(page.locator(".toast")).to_have_text(
        "Front.yaml has been changed elsewhere.", ignore_case=True
    )
    assert (game / "templates/front.yaml").read_text() == FRONT + "# theirs"


@pytest.mark.checker
def test_hasty_hands_lose_nothing(studio, game):
    page, file = studio(game, "cards"), game / "cards.yaml"
    field(page, "Name").fill("Elk")
    field(page, "Flavor").press_sequentially("one")
    page.keyboard.press("Control+s")
    page.keyboard.type(" two three", delay=60)
    expect(page.locator(".toast")).to_contain_text("Saved Elk")
    expect(field(page, "Flavor")).to_have_value("one two three")
    click(page, "Save")
    expect(page.get_by_role("button", name="Delete")).to_be_enabled()
    assert (
        "{name: Elk, type: Beast, count: 3, text: Bite., flavor: one two three}" in file.read_text()
    )
    page.get_by_role("button", name="Delete").dblclick(delay=200)
    expect(field(page, "Name")).to_have_value("Owl")
    field(page, "Text").fill("Mine.")
    save_by_renaming(file, file.read_text().replace("Owl", "Hawk"))
    expect(page.locator(".conflicts .notice")).to_contain_text("renamed or deleted")
    click(page, "Drop my edits")
    expect(field(page, "Cards").locator("option")).to_have_text(["Hawk", "Elk"])
    go(page, "Templates")
    layer(page, "Name").click()
    field(page, "Size").fill("22")
    page.keyboard.press("Control+s")
    expect(page.locator(".toast")).to_have_text("Saved front.yaml")
    assert (game / "templates/front.yaml").read_text() == FRONT.replace("20pt", "22pt")


def test_an_expansion_of_a_bundled_game_with_effects_and_icons(studio, tmp_path):
    page = studio("critical-care", "cards")
    expect(field(page, "Name")).to_be_disabled()
    click(page, "Start an expansion")
    field(page, "Folder").fill("more")
    click(page, "Create")
    expect(page.get_by_role("heading", level=1)).to_have_text("Critical Care: More")
    field(page, "Deck").select_option("therapy")
    expect(field(page, "Hours")).to_be_visible()
    click(page, "Add a card")
    expect(field(page, "Name")).to_have_value("")
    field(page, "Name").fill("Milrinone")
    field(page, "Hours").select_option("6")
    field(page, "Add to now").select_option("heal")
    field(page, "Add to tokens").select_option("heart")
    click(page, "Choose art")
    page.get_by_role("dialog").get_by_label("Search").fill("syringe")
    click(page, "syringe")
    save(page, "Add Milrinone")
    assert (
        (tmp_path / "more/cards.yaml")
        .read_text()
        .endswith("\n- name: Milrinone\n  art: syringe\n  hours: 6\n  now:\n    - heal: [heart]\n")
    )


def test_a_workbook_is_edited_and_a_cell_that_a_formula_needs_offers_a_copy(studio, tmp_path):
    book, file = openpyxl.Workbook(), tmp_path / "cards.xlsx"
    for row in ("Name", "Cost", "Text"), ("Fox", 1, "Bite."), ("Owl", 2, "Hoot."):
        book.active.append(row)
    book.create_sheet("Sums").append(["=SUM(Sheet!B2:B3)"])
    book.save(file)
    page = studio(file, "cards")
    expect(field(page, "Cost")).to_be_disabled()
    field(page, "Text").fill("Nip.")
    save(page, "Edit Fox")
    go(page, "Table")
    click(page, "Add a card")
    paste(page, "Bat\t\tFlit.\nYak\t\tGraze.\n")
    save(page, "Add 2 cards")
    book = openpyxl.load_workbook(file)
    assert [row[::2] for row in book.active.values][1:] == [
        ("Fox", "Nip."),
        ("Owl", "Hoot."),
        ("Bat", "Flit."),
        ("Yak", "Graze."),
    ]
    assert book["Sums"]["A1"].value == "=SUM(Sheet!B2:B3)"
    cell_at(page, 0, 1).dblclick()
    expect(page.locator(".toast")).to_contain_text("would go stale")
    with page.expect_event("load"):
        click(page, "Work on a CSV copy")
    cell_at(page, 0, 1).click()
    page.keyboard.type("5\n")
    save(page, "Edit Fox")
    assert "Fox,5,Nip." in (tmp_path / "cards.csv").read_text()


@pytest.mark.checker
def test_card_text_stays_text(studio, tmp_path):
    name = "<img src=x onerror=alert(1)>"
    page = studio(make_game(tmp_path, f"- name: {name}\n- {{name: {name}, text: Again.}}"))
    expect(page.locator(".name").first).to_have_text(name)
    for view in "Cards", "Table", "Templates", "Decks", "Playtest", "Problems":
        go(page, view)
    expect(page.locator(".problems h3")).to_have_text(name)
    expect(page.locator("img[src=x]")).to_have_count(0)


@pytest.mark.checker
def test_problems_show_on_their_cards_and_are_fixed(studio, tmp_path):
    game = make_game(tmp_path, CARDS.replace("the top", "the the top"))
    page = studio(game)
    expect(tile(page, "Owl").locator(".count")).to_have_text("1")
    go(page, "Problems")
    expect(page.locator(".problem h3")).to_have_text("Owl")
    page.locator(".problem .finding button").first.click()
    expect(page.get_by_text("All checks passed")).to_be_visible()
    assert (game / "cards.yaml").read_text() == CARDS


def test_by_keyboard_and_in_the_dark(studio, game):
    page = studio(game)
    stamp(page, "Fox")
    page.get_by_role("button", name="Add pictures…").focus()
    for key in "Tab", "ArrowRight":
        page.keyboard.press(key)
    front = stamp(page, "Owl")
    page.keyboard.press("f")
    changes(page, "Owl", front)
    page.keyboard.press("Enter")
    expect(field(page, "Name")).to_have_value("Owl")
    field(page, "Name").press_sequentially("Big ")
    page.keyboard.press("Control+s")
    expect(page.locator(".toast")).to_have_text("Saved Big Owl in cards.yaml")
    assert "Big Owl" in (game / "cards.yaml").read_text()
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(20, 23, 28)")
    choose_in_menu(page, "Light or dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(238, 240, 243)")
    for number in range(1, 10):
        page.keyboard.press(f"Alt+{number}")
        expect(page.locator("nav a").nth(number - 1)).to_have_attribute("aria-current", "page")
        assert page.evaluate("document.documentElement.scrollWidth") == 1280


@pytest.mark.parametrize("width", [683, 390])
def test_no_control_is_cut_off_at_half_a_laptops_width_or_a_phones(studio, game, width):
    page = studio(game)
    page.set_viewport_size({"width": width, "height": 720})
    cut_off = """(controls) => controls.filter((control) => {
        control.scrollIntoView({ block: "nearest" });
        const { left, right, top, bottom } = control.getBoundingClientRect();
        const isInAHead = control.closest("header, .toolbar");
        const atItsEnd = document.elementFromPoint(right - 4, (top + bottom) / 2);
        return left < 0 || right > innerWidth || (isInAHead && !control.contains(atItsEnd));
    }).map((control) => control.ariaLabel ?? control.textContent)"""
    controls = page.locator(":is(nav a, button, input, select):visible:not([role=grid] *)")
    for index in range(page.locator("nav a").count()):
        (tab := page.locator("nav a").nth(index)).click()
        expect(tab).to_have_attribute("aria-current", "page")
        expect(
            page.locator("main > :visible :is(button, select):visible, main .empty:visible").first
        ).to_be_visible()
        assert controls.evaluate_all(cut_off) == [], tab.inner_text()


@pytest.mark.checker
def test_a_double_click_does_a_thing_once(studio, tmp_path):
    cards = "- {name: Fox, text: Deal 2 damage to the creture.}\n"
    page = studio(game := make_game(tmp_path, cards, front=FRONT), "templates")
    layer(page, "Name").click()
    page.get_by_role("button", name="Delete layer").dblclick(delay=300)
    expect(page.locator(".layer")).to_have_count(2)
    save(page, "front.yaml")
    go(page, "Problems")
    page.get_by_role("button", name="Accept “creture”").dblclick(delay=300)
    expect(page.get_by_role("button", name="Undo")).to_have_attribute("title", "Accept creture")
    go(page, "Decks")
    page.get_by_role("button", name="Add a back").dblclick(delay=300)
    expect(page.get_by_role("button", name="Undo")).to_have_attribute("title", re.compile("a back"))
    redrawn(page)
    field(page, "New deck").fill("Tokens")
    page.get_by_role("button", name="Add a deck").dblclick()
    expect(page.get_by_role("article", name="Tokens")).to_be_visible()
    for label in "Add the deck Tokens", "Give Main a back", "Accept creture", "Edit front.yaml":
        click(page, "Undo")
        expect(page.locator(".toast")).to_have_text(f"Undone: {label}")
    assert (game / "templates/front.yaml").read_text() == FRONT
