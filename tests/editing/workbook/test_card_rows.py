"""Adding and removing a workbook's cards and columns."""

import io

import openpyxl
import pytest
from edited_books import Book, members
from openpyxl.drawing.image import Image
from openpyxl.styles import PatternFill
from sheets import cells, ods, png, workbook
from support import write
from workbooks import row, xlsx

import cardgen
from cardgen.editing.card_edits import Locked, locked_fields
from cardgen.editing.workbook import card_rows
from cardgen.loading.game import read_game
from cardgen.model.reading import Reading
from cardgen.source.workbook.xlsx import SheetReader

ROWS = [["Name", "Cost", "Text"], ["Fox", 3, "Bite."], ["Owl", 2, "Hoot."], ["Elk", 5, "Ram."]]
REST = '<table:table-cell table:number-columns-repeated="1021"/>'
FILLED = [cells(*own) for own in ROWS]
BOOKS = {
    "xlsx": (xlsx(ROWS), ".xlsx"),
    "ods": (ods(FILLED), ".ods"),
    "padded ods": (
        ods([*(own + REST for own in FILLED), row(REST, 'table:number-rows-repeated="99999"')]),
        ".ods",
    ),
}


@pytest.fixture(params=BOOKS)
def book(request, tmp_path):
    return Book(tmp_path, *BOOKS[request.param])


def test_many_edits_in_a_row_read_the_workbook_once(book, monkeypatch):
    reads, read = [], card_rows.Cells
    monkeypatch.setattr(card_rows, "Cells", lambda *given: reads.append(1) or read(*given))
    assert book.edits().cannot_add(book.data) is None
    book.do(None, "added", {"name": "Yak", "Cost": "1", "text": "Low."})
    book.do("Fox", "added", {"name": "Emu", "text": "Kick."})
    book.change("Elk", flavor="Tall.").do("Owl", "removed").change("Fox", Cost=None)
    assert book.cards() == [
        {"name": "Fox", "text": "Bite."},
        {"name": "Elk", "Cost": "5", "text": "Ram.", "flavor": "Tall."},
        {"name": "Emu", "text": "Kick."},
        {"name": "Yak", "Cost": "1", "text": "Low."},
    ]
    assert len(reads) == 1


def test_a_column_is_renamed(book):
    assert "Price" in book.do(None, "renamed_column", "Cost", "Price").cards()[0]
    with pytest.raises(ValueError, match='a column "Name" already'):
        book.do(None, "renamed_column", "text", "Name")


def test_a_new_row_and_a_new_header_look_like_their_neighbours(tmp_path):
    def adorn(sheet):
        sheet["A4"].fill = sheet["C1"].fill = PatternFill("solid", "00FF00")
        sheet["B4"].number_format, sheet.row_dimensions[4].height = "0.0", 40

    book = Book(tmp_path, xlsx(ROWS, adorn))
    book.do(None, "added", {"name": "Yak", "Cost": "1", "count": "2"})
    sheet = openpyxl.load_workbook(io.BytesIO(book.data)).active
    assert [sheet[name].fill.fgColor.rgb for name in ("A5", "D1")] == ["0000FF00"] * 2
    assert (sheet["B5"].number_format, sheet.row_dimensions[5].height) == ("0.0", 40)
    # This reader trusts the extent that the sheet states.
    rows = openpyxl.load_workbook(io.BytesIO(book.data), read_only=True).active.values
    assert list(rows)[-1] == ("Yak", 1, None, 2)


@pytest.mark.parametrize(
    ("below", "sums", "reason"),
    [
        ([["Total", 10]], "", "row 5 of Cards is in the way, below the last card"),
        ([[], ["Total", 10]], "", "row 6 of Cards is in the way, below the last card"),
        ([], "=SUM(Cards!B:B)", "Sums!A1 is worked out from row 5, and would go stale"),
        ([[], [], ["Total", 10]], "=SUM(Cards!B2:B4)", None),
    ],
)
def test_a_card_is_added_only_where_there_is_room(tmp_path, below, sums, reason):
    book = Book(tmp_path, workbook(("Cards", ROWS + below), ("Sums", [[sums]])), sheet="Cards")
    assert book.edits().cannot_add(book.data) == reason
    if reason:
        with pytest.raises(Locked, match=reason):
            book.do(None, "added", {"name": "Yak"})
    else:
        assert book.do(None, "added", {"name": "Yak", "Cost": "1"}).cards()[3]["name"] == "Yak"


def test_a_comment_below_the_cards_stays_where_it_is(tmp_path):
    note = "<office:annotation><text:p>More?</text:p></office:annotation>"
    data = ods([*FILLED, REST, f"<table:table-cell>{note}</table:table-cell>"])
    book = Book(tmp_path, data, ".ods").do(None, "added", {"name": "Yak", "Cost": "1"})
    content = members(book.do(None, "added", {"name": "Emu", "Cost": "2"}).data)["content.xml"]
    assert content.count(b"More?") == 1 and f"{note}<text:p>Yak".encode() in content


def test_a_table_beside_the_cards_is_left_alone(tmp_path):
    beside = [["Legend", "Count"], ["Red", 1], ["Blue", 2], []]
    book = Book(tmp_path, xlsx([[*a, None, *b] for a, b in zip(ROWS, beside, strict=True)]))
    assert "no room" in book.locked()["Fox"]["flavor"]
    with pytest.raises(Locked, match="no room"):
        book.change("Fox", flavor="Sly.")
    sheet = openpyxl.load_workbook(io.BytesIO(book.do("Fox", "removed").data)).active
    assert [cell.value for cell in sheet[2]] == [None, None, None, None, "Red", 1]


def test_a_card_under_a_picture_is_changed_but_not_removed(tmp_path):
    book = Book(
        tmp_path, xlsx(ROWS, lambda s: s.add_image(Image(io.BytesIO(png("red", (9, 9)))), "D3"))
    )
    assert book.locked()["Owl"]["picture"] == "this picture lies over Cards!D3"
    assert book.edits("Owl").cannot_remove(book.data) == "a picture lies over row 3 of Cards"
    assert book.change("Owl", text="Swoop.").cards()[1]["picture"].endswith(".png")


def test_a_workbook_is_parsed_once_for_its_decks_and_their_locks(tmp_path, monkeypatch):
    sheets = [(name, [["Name", "Cost"], [f"Big {name}", "=1+1"]]) for name in ("Fox", "Owl")]
    deck = "{cards: data/c.xlsx, read: {sheet: %s, skip: [Cost]}}"
    decks = f"{{foxes: {deck % 'Fox'}, owls: {deck % 'Owl'}}}"
    write(tmp_path, {"game.yaml": f"format: 1\ndecks: {decks}", "data/c.xlsx": workbook(*sheets)})
    read, reads = SheetReader.read, []
    monkeypatch.setattr(SheetReader, "read", lambda own: reads.append(own.part) or read(own))
    game = cardgen.load(tmp_path)
    assert [locked_fields(game, deck) for deck in game.decks.values()] == [{}, {}]
    assert len(reads) == 2


def test_one_reading_of_a_workbook_leaves_no_mark_on_the_next(tmp_path):
    write(tmp_path, {"c.xlsx": workbook(("Cards", [["Name", "Cost"], ["Fox", "1.500"]]))})

    def cost(kind):
        deck = f"{{cards: c.xlsx, fields: {{cost: {kind}}}}}"
        write(tmp_path, {"game.yaml": f"format: 1\ndecks: {{a: {deck}}}"})
        game = read_game(tmp_path, {}, Reading())
        return [own.message for own in game.findings], [c.fields["cost"] for c in game.cards]

    first = cost("number")
    assert (cost("integer"), cost("number")) == (([], [1500]), first)
