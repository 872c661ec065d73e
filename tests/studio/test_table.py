import io
import json
from pathlib import Path

import pytest
from page_actions import Held, click, field, go, save, save_by_renaming
from PIL import Image
from playwright.sync_api import expect
from support import make_game, write
from table_actions import cell, cell_at, column, copied, headers_are, in_hand, paste, type_in

import cardgen

SHEET = "Name,Qty,Text\r\nFox,10,Bite.\r\nOwl,2,Hoot.\r\nElk,1,\r\nTotal,13,\r\n"
# What LibreOffice Calc 7.4 put on the clipboard for three ranges. A1 has a note.
LIBREOFFICE = json.loads(Path(__file__).with_name("libreoffice_clipboard.json").read_text())


@pytest.fixture
def sheet(tmp_path):
    (tmp_path / "cards.csv").write_bytes(SHEET.encode())
    return tmp_path / "cards.csv"


def rows_in(file):
    return [(c.name, c.count, c.fields["text"]) for c in cardgen.load(file).cards]


def test_sorting_searching_and_editing_in_place(studio, sheet):
    page = studio(sheet, "table")
    click(page, "Qty")
    expect(column(page)).to_have_text(["Elk", "Owl", "Fox"])
    field(page, "Search").fill("o")
    expect(column(page)).to_have_text(["Owl", "Fox"])
    cell(page, "2").click()
    page.keyboard.type("33\n")
    cell(page, "Bite.").dblclick()
    page.keyboard.type(" Run.\n")
    expect(page.locator("td.changed")).to_have_text(["33", "Bite. Run."])
    go(page, "Cards")
    expect(field(page, "Text")).to_have_value("Bite. Run.")
    go(page, "Table")
    expect(column(page)).to_have_text(["Fox", "Owl"])
    field(page, "Search").fill("run")
    expect(column(page)).to_have_text(["Fox"])
    field(page, "Search").fill("")
    cell(page, "33").click()
    page.keyboard.type("3")
    page.keyboard.press("Control+s")
    expect(page.locator(".toast")).to_have_text("Saved 2 cards in cards.csv")
    # It would now sort earlier, but stays under the cursor.
    expect(column(page)).to_have_text(["Elk", "Fox", "Owl"])
    expect(in_hand(page)).to_have_text("3")
    saved = SHEET.replace(",2,", ",3,").replace("Bite.", "Bite. Run.")
    assert sheet.read_bytes().decode() == saved
    click(page, "Undo")
    expect(cell(page, "2")).to_be_visible()
    assert sheet.read_bytes().decode() == SHEET


def test_columns_are_the_files_whatever_is_empty_or_not_read(studio, tmp_path):
    rows = "count,name,makes,spare,notes,effect\n3,Farm,,,x,Plant.\n2,Mine,Ore,,,Dig.\n"
    file = write(tmp_path, {"m.csv": rows}) / "m.csv"
    page = studio(file, "table", "--skip", "notes")
    headers_are(page, "Count", "Name", "Makes", "Spare", "notes", "Effect")
    cell(page, "Ore").click()
    page.keyboard.press("Delete")
    save(page, "Edit Mine")
    headers_are(page, "Count", "Name", "Makes", "Spare", "notes", "Effect")
    cell(page, "2").click()
    paste(page, "1\tMill\tFlour\t7\ty\tGrind.\n")
    expect(page.locator(".toast")).to_contain_text("1 cell left unchanged. The column “notes”")
    save(page, "Edit Mill")
    assert file.read_text() == rows.replace("2,Mine,Ore,,,Dig.", "1,Mill,Flour,7,,Grind.")


def test_what_libreoffice_copies_is_pasted_as_it_was(studio, sheet):
    page = studio(sheet, "table")
    cell(page, "Elk").click()
    paste(page, **LIBREOFFICE["A1:C3"])
    expect(column(page)).to_have_text(["Fox", "Owl", "Bat", "Cat & <b>", "007"])
    click(page, "Undo")
    expect(column(page)).to_have_text(["Fox", "Owl", "Elk"])
    click(page, "Redo")
    cell(page, "Bite.").click()
    paste(page, **LIBREOFFICE["C2"])
    cell(page, "Hoot.").dblclick()
    paste(page, **LIBREOFFICE["C1"])
    save(page, "Edit 5 cards")
    assert rows_in(sheet) == [
        ("Fox", 10, 'Say "hi".\nThen  go.'),
        ("Owl", 2, 'Hoot."All of it."'),
        ("Bat", 3, '"All of it."'),
        ("Cat & <b>", 1, 'Say "hi".\nThen  go.'),
        ("007", 1, None),
    ]


def test_copying_cutting_and_pasting_plain_text_pictures_and_into_an_open_cell(studio, sheet):
    page = studio(sheet, "table")
    cell(page, "Bite.").click()
    page.keyboard.type('="One"')
    page.keyboard.press("Shift+Enter")
    page.keyboard.type("Two\n")
    page.keyboard.press("ArrowUp")
    assert 'sdnum="1033;0;@"' in copied(page)["text/html"]
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Control+v")
    expect(column(page, 2)).to_have_text(['="One" Two', '="One" Two', ""])
    page.keyboard.press("Shift+Home")
    assert copied(page)["text/plain"] == 'Owl\t2\t"=""One""\nTwo"'
    Image.new("RGB", (4, 4)).save(picture := io.BytesIO(), "png")
    paste(page, png=picture.getvalue())
    expect(page.locator(".toast")).to_contain_text("That is not text")
    cell(page, "10").click()
    page.keyboard.press("Control+x")
    cell(page, "Elk").dblclick()
    paste(page, 'Name\tQty\tText\r\nMoose\t4\t"Whole."\r\nBat\t1\t"A ""b""\nc"\r\n')
    save(page, "Edit 4 cards")
    assert rows_in(sheet) == [
        ("Fox", 1, '="One"\nTwo'),
        ("Owl", 2, '="One"\nTwo'),
        ("Moose", 4, '"Whole."'),
        ("Bat", 1, 'A "b"\nc'),
    ]


def test_ranges_filling_down_and_deleting_and_reverting_rows(studio, sheet):
    page = studio(sheet, "table")
    cell(page, "10").hover()
    page.mouse.down()
    cell_at(page, 2, 2).hover()
    page.mouse.up()
    expect(page.locator("td[aria-selected=true]")).to_have_count(6)
    page.keyboard.press("Control+d")
    expect(column(page, 2)).to_have_text(["Bite."] * 3)
    cell_at(page, 1, 1).click()
    cell_at(page, 2, 1).click(modifiers=["Shift"])
    paste(page, "7")
    expect(column(page, 1)).to_have_text(["10", "7", "7"])
    page.get_by_role("rowheader", name="1", exact=True).click()
    page.keyboard.press("Shift+ArrowDown")
    click(page, "Delete rows")
    expect(page.locator("tr.deleted")).to_have_count(2)
    cell(page, "Owl").click()
    click(page, "Revert rows")
    save(page, "Edit 2 cards")
    assert rows_in(sheet) == [("Owl", 2, "Hoot."), ("Elk", 7, "Bite.")]


@pytest.mark.parametrize(("typed", "mine"), [(" Mine.", "Hoot. Mine."), ("", "Hoot.")])
def test_a_change_in_the_file_under_an_open_cell_shows_both_values(studio, sheet, typed, mine):
    page = studio(sheet, "table")
    cell(page, "Hoot.").dblclick()
    page.keyboard.type(typed)
    save_by_renaming(sheet, theirs := SHEET.replace("Hoot.", "Theirs."))
    expect(page.locator(".theirs td")).to_have_text(["Text", mine, "Theirs."])
    page.keyboard.press("Enter")
    page.keyboard.press("Control+s")
    expect(page.locator(".toast")).to_contain_text("Owl has been changed elsewhere")
    assert rows_in(sheet)[1][2] == "Theirs."
    click(page, "Apply my edits to it")
    save(page, "Edit Owl")
    assert sheet.read_bytes().decode() == theirs.replace("Theirs.", mine)


def test_a_paste_stays_in_the_history_when_one_of_its_cards_is_saved(studio, sheet):
    page = studio(sheet, "table")
    cell(page, "10").click()
    page.keyboard.type("9\n")
    save(page, "Edit Fox")
    cell(page, "Bite.").click()
    paste(page, "A.\nB.\nC.\n")
    go(page, "Cards")
    save(page, "Edit Fox")
    go(page, "Table")
    for texts, first in (["Bite.", "B.", "C."], 9), (["Bite.", "Hoot.", ""], 9), (None, 10):
        click(page, "Undo")
        expect(column(page, 2)).to_have_text(texts or ["Bite.", "Hoot.", ""])
        expect(cell_at(page, 0, 1)).to_have_text(str(first))
        assert rows_in(sheet)[0] == ("Fox", first, "Bite.")


def test_typing_straight_after_saving_a_new_or_renamed_row(studio, sheet):
    page = studio(sheet, "table")
    cell(page, "Fox").click()
    type_in(page, "Vixen\t")
    page.get_by_role("button", name="Add a card").dblclick()
    type_in(page, "Yak\t")
    page.keyboard.press("Control+s")
    type_in(page, "5\tGraze.\n", delay=15)
    cell(page, "10").click()
    page.keyboard.type("4")
    page.keyboard.press("Control+s")
    expect(page.locator(".table .tally")).to_have_text("4 cards")
    assert rows_in(sheet)[::3] == [("Vixen", 4, "Bite."), ("Yak", 5, "Graze.")]


def test_a_refused_save_goes_to_its_cell_among_five_thousand(studio, tmp_path):
    rows = "".join(f"- {{name: Card {n}, count: 1}}\n" for n in range(5000))
    page = studio(make_game(tmp_path, rows), "table")
    cell(page, "Card 0").click()
    page.keyboard.press("Control+ArrowDown")
    type_in(page, "\tmany\n")
    expect(cell(page, "Card 4999")).to_be_visible()
    assert page.locator("[role=grid] tr").count() < 40
    page.keyboard.press("Control+Home")
    click(page, "Save")
    expect(page.locator(".toast")).to_contain_text("Card 4999: ")
    expect(in_hand(page)).to_have_text("many")
    expect(in_hand(page)).to_be_in_viewport()


def test_a_card_named_total_is_saved_and_shown(studio, tmp_path):
    file = write(tmp_path, {"c.csv": "Name,Qty,Text\nFox,1,Bite.\nOwl,2,Hoot.\n"}) / "c.csv"
    page = studio(file, "table")
    click(page, "Add a card")
    type_in(page, "Total\t3\n")
    save(page, "Add Total")
    page.reload()
    expect(column(page)).to_have_text(["Fox", "Owl", "Total"])


def test_no_card_is_added_before_the_table_has_its_deck(studio, tmp_path):
    page = studio(make_game(tmp_path), "cards")
    held = Held(page, "columns*")
    go(page, "Table")
    held.wait()
    expect(page.get_by_role("button", name="Add a card")).to_be_disabled()
    held.release()
    click(page, "Add a card")
    expect(page.locator(".table .tally")).to_have_text("2 cards, 1 unsaved")
