"""A workbook's deck is moved to a CSV copy, and the same cards come out."""

import io
from types import SimpleNamespace

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image
from sheets import png, saved, workbook
from support import write

import cardgen
from cardgen.base.findings import UsageError
from cardgen.editing.card_edits import values_of
from cardgen.studio.routes.workbooks import csv_copy
from cardgen.studio.workspace import Workspace

ROWS = [
    ["My game"],
    ["Name", "Cost", "Text", "Art", "Remarks"],
    ["Fox", 3, "Bite,\nthen run.", None, "Too good?"],
    ["Owl", 2, "-1 to each foe."],
    ["Elk", 1, "Ram."],
]
TOOLS = [["Name", "Count", "Text"], ["Saw", 2, "Cut a tree."], ["Axe", 1, "Fell a tree."]]
GAME = """format: 1
decks:
  beasts:
    cards: set.xlsx  # the sheet
    read: {sheet: Beasts, header: 2, skip: [Remarks, 5]}
    fields: {cost: integer, art: optional text}
    front: auto
  tools:
    cards: [set.xlsx]
    read: {sheet: Tools}
    front: auto
"""


def adorn(sheet):
    sheet["C4"] = CellRichText("-1 to ", TextBlock(InlineFont(b=True), "each "), "foe.")
    sheet["B3"].number_format = '0" gold"'
    sheet.add_image(Image(io.BytesIO(png("red", (20, 10)))), "D3")


def session_of(path):
    session = SimpleNamespace()
    session.open = lambda *given: setattr(session, "workspace", Workspace(*given))
    session.open(path, {}, cardgen.Reading())
    return session


def cards(session):
    game = session.workspace.snapshot.game
    return [values_of(card, game.decks[card.deck]) for card in game.cards]


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def test_a_games_deck_is_pointed_at_its_copy_in_one_step(tmp_path):
    data = workbook(("Beasts", ROWS), ("Tools", TOOLS), change=adorn)
    write(tmp_path, {"game.yaml": GAME, "set.xlsx": data, "set-beasts.csv": "mine"})
    session, before = session_of(tmp_path), files(tmp_path)
    assert csv_copy(session, "beasts") == {"file": "set-beasts-2.csv"}
    text = GAME.replace("set.xlsx ", "set-beasts-2.csv ")
    text = text.replace("sheet: Beasts, header: 2, skip: [Remarks, 5]", "skip: [Remarks]")
    table = (
        'Name,Cost,Text,Art,Remarks\r\nFox,3,"Bite,\nthen run.",art/set-image1.png,Too good?\r\n'
    )
    table += "Owl,2,'-1 to **each** foe.,,\r\n"
    assert files(tmp_path) == before | {
        "game.yaml": text.encode(),
        "set-beasts-2.csv": table.encode("utf-8-sig"),
        "art/set-image1.png": png("red", (20, 10)),
    }
    assert [card["name"] for card in cards(session)] == ["Fox", "Owl", "Saw", "Axe"]
    with pytest.raises(UsageError, match="has no workbook"):
        csv_copy(session, "beasts")
    session.workspace.undo()
    assert files(tmp_path) == before


def test_a_hidden_column_is_not_made_to_print(tmp_path):
    def hide(sheet):
        sheet.column_dimensions["B"].hidden = True

    data = workbook(("Beasts", ROWS), ("Tools", TOOLS), change=hide)
    session = session_of(write(tmp_path, {"game.yaml": GAME, "set.xlsx": data}))
    with pytest.raises(UsageError, match="Fox's Cost is hidden in the workbook"):
        csv_copy(session, "beasts")
    assert set(files(tmp_path)) == {"game.yaml", "set.xlsx"}


def test_an_older_reading_of_a_workbook_is_not_copied(tmp_path):
    session = session_of(saved(tmp_path, "set.xlsx", workbook(("Tools", TOOLS))))
    saved(tmp_path, "set.xlsx", workbook(("Tools", [*TOOLS, ["Awl", 1, "=1+1"]])))
    session.workspace.reload()
    with pytest.raises(UsageError, match="errors"):
        csv_copy(session, "cards")


def test_a_bare_workbook_of_one_deck_becomes_a_file_with_its_pictures(tmp_path):
    session = session_of(saved(tmp_path, "set.xlsx", workbook(("Beasts", ROWS), change=adorn)))
    before = cards(session)
    assert csv_copy(session, "cards") == {"file": "set.csv"}
    assert session.workspace.path == tmp_path / "set.csv"
    before[0]["Art"], before[1]["text"] = "art/set-image1.png", "-1 to **each** foe."
    assert cards(session) == before


def test_a_bare_workbook_of_several_decks_becomes_a_game(tmp_path):
    data = workbook(("Beasts", ROWS), ("Tools", TOOLS), change=adorn)
    session = session_of(saved(tmp_path, "set.xlsx", data))
    assert csv_copy(session, "tools") == {"file": "set"}
    made = files(tmp_path / "set")
    assert {"set-beasts.csv", "set-tools.csv", "art/set-image1.png"} <= set(made)
    assert "set.xlsx" not in made and (tmp_path / "set.xlsx").read_bytes() == data
    assert [card["name"] for card in cards(session)] == ["Fox", "Owl", "Elk", "Saw", "Axe"]
    assert session.workspace.errors == []
