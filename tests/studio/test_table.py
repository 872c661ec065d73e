import pytest
from page_actions import click, field, go, save
from playwright.sync_api import expect
from support import make_game, write

import cardgen
from cardgen.base.findings import Conflict
from cardgen.studio.workspace import Workspace
from cardgen.studio.workspace.rows import RowEdit, save_rows

SHEET = "Name,Qty,Text\r\nFox,10,Bite.\r\nOwl,2,Hoot.\r\nElk,1,\r\nTotal,13,\r\n"


@pytest.fixture
def sheet(tmp_path):
    (tmp_path / "cards.csv").write_bytes(SHEET.encode())
    return tmp_path / "cards.csv"


def cell(page, text):
    return page.locator("[role=grid] td").get_by_text(text, exact=True)


def names(page):
    return page.locator("[role=grid] td:first-child")


def test_sorting_searching_and_editing_in_place(studio, sheet):
    page = studio(sheet, "table")
    click(page, "Qty")
    expect(names(page)).to_have_text(["Elk", "Owl", "Fox"])
    field(page, "Search").fill("o")
    expect(names(page)).to_have_text(["Owl", "Fox"])
    cell(page, "2").click()
    page.keyboard.type("33\n")
    cell(page, "Bite.").dblclick()
    page.keyboard.type(" Run.\n")
    expect(page.locator("td.changed")).to_have_text(["33", "Bite. Run."])
    go(page, "Cards")
    expect(field(page, "Text")).to_have_value("Bite. Run.")
    go(page, "Table")
    save(page, "Edit 2 cards")
    assert sheet.read_bytes().decode() == SHEET.replace(",2,", ",33,").replace(
        "Bite.", "Bite. Run."
    )
    expect(names(page)).to_have_count(2)
    click(page, "Undo")
    expect(cell(page, "2")).to_be_visible()
    assert sheet.read_bytes().decode() == SHEET


def test_a_paste_from_a_spreadsheet_is_one_step_and_adds_cards(studio, sheet):
    page = studio(sheet, "table")
    cell(page, "Elk").click()
    paste = """(text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }"""
    page.evaluate(paste, 'Moose\t4\r\nBat\t1\r\n"Say ""hi""\nCat"\t2\r\n')
    expect(names(page)).to_have_text(["Fox", "Owl", "Moose", "Bat", 'Say "hi" Cat'])
    click(page, "Undo")
    expect(names(page)).to_have_text(["Fox", "Owl", "Elk"])
    click(page, "Redo")
    save(page, "Edit 3 cards")
    found = [(card.name, card.count) for card in cardgen.load(sheet).cards]
    assert found[2:] == [("Moose", 4), ("Bat", 1), ('Say "hi"\nCat', 2)]


def test_the_table_shows_both_values_of_a_conflict(studio, sheet):
    page = studio(sheet, "table")
    cell(page, "Hoot.").click()
    page.keyboard.type("Mine.\n")
    write(sheet.parent, {sheet.name: SHEET.replace("Hoot.", "Theirs.")})
    expect(page.locator(".table .theirs td")).to_have_text(["Text", "Mine.", "Theirs."])


def test_rows_that_change_their_length_and_new_ones_are_saved_together(tmp_path):
    game = make_game(tmp_path, "- name: Fox\n- name: Owl  # wise\n")
    workspace = Workspace(game, {}, cardgen.Reading())
    rows = [RowEdit("main", f"main/1/{n}", {"text": "A."}, {"name": n}) for n in ("Fox", "Owl")]
    save_rows(workspace, [RowEdit("main", "", {"name": n}, {}) for n in "XY"] + rows)
    expected = "- name: Fox\n  text: A.\n- name: Owl  # wise\n  text: A.\n- name: X\n- name: Y\n"
    assert (game / "cards.yaml").read_text() == expected
    with pytest.raises(Conflict, match="Fox has been changed"):
        save_rows(workspace, rows)
