"""An edit changes one cell's XML, which reads back as it was typed."""

import datetime
import io
import re

import openpyxl
import pytest
from edited_books import Book, members
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image
from openpyxl.styles import Font
from sheets import cells, ods, png, with_parts, workbook
from workbooks import SHEET, replacing, row, style, styled_ods, xlsx

from cardgen.editing.card_edits import Locked
from cardgen.editing.workbook.cells import Cells

ROWS = [["Name", "Cost", "Text"], ["Fox", 3, "Bite."], ["Owl", 2, "Bite."], ["Elk", None, "Ram."]]
ODS_ROWS = [cells(*(text or "" for text in own)) for own in ROWS]
CONTENT = "content.xml"


def inline(text):
    return f'<is><t xml:space="preserve">{text}</t></is>'


def with_cells(data, **own):
    """With other XML for some cells of its sheet."""

    def change(xml):
        for name, new in own.items():
            xml, count = re.subn(rf'<c r="{name}".*?</c>'.encode(), new.encode(), xml)
            assert count == 1
        return xml

    return with_parts(data, {SHEET: change})


def cell_of(book, name):
    return openpyxl.load_workbook(io.BytesIO(book.data), rich_text=True).active[name]


def test_only_the_cell_changes_in_a_workbook_that_has_everything(tmp_path):
    def adorn(sheet):
        sheet["C2"].font = Font(color="FF0000")
        sheet.add_image(Image(io.BytesIO(png("red"))), "F2")

    data = workbook(("Cards", ROWS), ("Sums", [["=SUM(Cards!B:B)"]]), change=adorn)
    old = '<c r="C2" s="1" t="s"><v>0</v></c>'
    data = with_cells(data, C2=old, C3='<c r="C3" t="s"><v>0</v></c>')
    data = with_parts(data, {"xl/sharedStrings.xml": "<sst><si><t>Bite.</t></si></sst>"})
    book = Book(tmp_path, data, sheet="Cards").change("Fox", text="Nip & <run>.")
    new = f'<c r="C2" s="1" t="inlineStr">{inline("Nip &amp; &lt;run&gt;.")}</c>'
    book.differs_only_by(SHEET, old, new)
    assert [card["text"] for card in book.cards()] == ["Nip & <run>.", "Bite.", "Ram."]


@pytest.mark.parametrize(
    ("code", "typed", "stored", "shown"),
    [
        ("General", "4", 4, "4"),
        ("General", "-2.5", -2.5, "-2.5"),
        *(
            ("General", text, text, text)
            for text in ("007", "+1", "1e5", "2.50", "=SUM(A1)", "1,5")
        ),
        ("General", "12345678901234567890", "12345678901234567890", "12345678901234567890"),
        ("000", "007", 7, "007"),
        ("0.00", "4", 4, "4.00"),
        ("0", "2.5", "2.5", "2.5"),
        ("0%", "35%", 0.35, "35%"),
        ('"$"#,##0.00', "$1,200.50", 1200.5, "$1,200.50"),
        ("+0;-0", "+2", 2, "+2"),
        ("@", "4", "4", "4"),
        ("yyyy-mm-dd", "2024-02-29", datetime.datetime(2024, 2, 29), "2024-02-29"),
        ("yyyy-mm-dd", "4", "4", "4"),
    ],
)
def test_a_number_stays_one_only_if_it_shows_as_typed(tmp_path, code, typed, stored, shown):
    data = xlsx(ROWS, lambda sheet: setattr(sheet["B2"], "number_format", code))
    book = Book(tmp_path, data).change("Fox", Cost=typed)
    cell = cell_of(book, "B2")
    assert (cell.value, cell.number_format, cell.data_type != "f") == (stored, code, True)
    assert book.cards()[0]["Cost"] == shown


def test_a_tick_box_stays_one(tmp_path):
    book = Book(tmp_path, xlsx([["Name", "Flies"], ["Fox", False], ["Owl", True]]))
    assert cell_of(book.change("Fox", Flies="TRUE"), "B2").value is True


PIECES = ["a", "é", "🂡", " ", "\n", "&", "<", '"', "]]>", "_x000D_", "_x005F", "_", "=", "0", "7"]


@given(st.lists(st.sampled_from([*PIECES, "\t", "\x07", "\0", "\uffff"]), max_size=8))
def test_any_text_reads_back_from_xlsx(pieces):
    text, book = "".join(pieces), Cells(xlsx(ROWS), "a.xlsx")
    book.write("Cards", (2, 2), text)
    cell = Cells(book.data, "a.xlsx").row("Cards", 2).get(2)
    assert (cell.text if cell else "") == text.strip()


@given(st.lists(st.sampled_from(PIECES), max_size=8))
def test_any_text_reads_back_from_ods(pieces):
    text, book = "".join(pieces), Cells(ods(ODS_ROWS), "a.ods")
    book.write("Cards", (2, 2), text)
    cell = Cells(book.data, "a.ods").row("Cards", 2).get(2)
    assert (cell.text if cell else "") == text.strip()


def test_what_would_not_read_back_is_refused(tmp_path):
    with pytest.raises(Locked, match=r"cannot hold the character U\+0007"):
        Book(tmp_path, ods(ODS_ROWS), ".ods").change("Fox", text="a\x07b")
    book = Book(tmp_path, xlsx(ROWS, lambda s: setattr(s["C2"], "number_format", '@" now"')))
    with pytest.raises(Locked, match="Cards!C2 has a format that would not show this"):
        book.change("Fox", text="Run")
    with pytest.raises(Locked, match="at most 32,767"):
        book.change("Owl", text="a" * 40_000)


def test_words_that_stay_keep_their_emphasis_and_struck_words_their_place(tmp_path):
    bold, struck = InlineFont(b=True), InlineFont(strike=True)
    text = CellRichText(TextBlock(bold, "Flying."), " Deal ", TextBlock(struck, "3"), "2 damage.")
    book = Book(tmp_path, xlsx(ROWS, lambda sheet: sheet.cell(2, 3, text)))
    runs = cell_of(book.change("Fox", text="Haste. Deal 4 damage now."), "C2").value
    assert [str(run) for run in runs] == ["Haste.", " Deal ", "3", "4 damage now."]
    assert (runs[0].font.b, runs[2].font.strike) == (True, True)
    assert book.cards()[0]["text"] == "Haste. Deal 4 damage now."


def test_a_cell_that_is_not_in_the_xml_is_put_in_its_place_and_can_be_emptied(tmp_path):
    data = with_parts(xlsx(ROWS), {SHEET: lambda xml: re.sub(rb'<c r="B4"[^>]*/>', b"", xml)})
    book = Book(tmp_path, data).change("Elk", Cost="5")
    book.differs_only_by(SHEET, '<c r="C4"', '<c r="B4"><v>5</v></c><c r="C4"')
    assert book.change("Elk", Cost=None).cards()[2] == {"name": "Elk", "text": "Ram."}


def test_prefixes_comments_and_cells_with_no_address_are_kept(tmp_path):
    def text(words):
        return f"<x:c t='inlineStr'><x:is><x:t>{words}</x:t></x:is></x:c>"

    rows = (f"<x:row>\n {text(a)}<!-- <x:row> -->{text(b)}\n</x:row>" for a, _, b in ROWS)
    xml = f"<x:worksheet xmlns:x='urn:x'><x:sheetData>{''.join(rows)}</x:sheetData></x:worksheet>"
    book = Book(tmp_path, with_parts(xlsx(ROWS), {SHEET: xml})).change("Elk", text="Run.")
    new = '<x:c t="inlineStr"><x:is><x:t xml:space="preserve">Run.</x:t></x:is></x:c>'
    book.differs_only_by(SHEET, text("Ram."), new)


def test_a_title_above_the_header_and_another_sheet_are_no_trouble(tmp_path):
    rows = [["My game"], [], *([None, *own] for own in ROWS)]
    book = Book(tmp_path, workbook(("Beasts", rows), ("Tools", [ROWS[0], ["Saw", 1, "Cut."]])))
    book.change("Owl", Cost="9").change("Saw", text="Rip.")
    assert [(c.get("Cost"), c["text"]) for c in book.cards()[1:]] == [
        ("9", "Bite."),
        (None, "Ram."),
        ("1", "Rip."),
    ]


def test_a_repeated_cell_of_a_repeated_row_is_split_off(tmp_path):
    def same(rows, columns):
        repeats = f'table:number-columns-repeated="{columns}"'
        return row(cells("Rat") + cells("x", more=repeats), rows)

    old = same('table:number-rows-repeated="3"', 3)
    book = Book(tmp_path, ods([cells("Name", "A", "B", "C"), old]), ".ods")
    edits = type(book.edits())(book.game, book.deck, book.deck.cards[1])
    book.data = edits.changed(book.data, {"B": "y"})
    assert ["".join(card.values()) for card in book.cards()] == ["Ratxxx", "Ratxyx", "Ratxxx"]
    assert members(book.data)[CONTENT].count(b'number-columns-repeated="3"') == 2


def test_an_ods_cell_keeps_its_style_comment_and_emphasis(tmp_path):
    start = '<table:table-cell table:style-name="red" office:value-type="string">'
    start += "<office:annotation><text:p>Too good?</text:p></office:annotation>"
    bold = '<text:span text:style-name="b">Flying</text:span>'
    old = f"{start}<text:p>{bold}. Deal 2.</text:p></table:table-cell>"
    rows = [row(cells("Name", "Text")), row(cells("Fox") + old)]
    grouped = f"<table:table-row-group>{rows[1]}</table:table-row-group>"
    data = styled_ods([rows[0], grouped], style("b", 'fo:font-weight="bold"', family="text"))
    book = Book(tmp_path, data, ".ods").change("Fox", text="Flying. Deal  3.\nRun.")
    book.differs_only_by(CONTENT, "Deal 2.", "Deal <text:s/>3.</text:p><text:p>Run.")


def test_an_ods_number_is_shown_in_its_format_and_its_countrys_signs(tmp_path):
    number = '<n:number n:decimal-places="2" n:min-integer-digits="1"/><n:text> €</n:text>'
    styles = f'<n:currency-style xmlns:n="urn:n" style:name="N">{number}</n:currency-style>'
    styles += style("price", more='style:data-style-name="N"')
    more = 'table:style-name="price" office:value-type="currency" office:value="1.5"'
    data = styled_ods([cells("Name", "Cost"), cells("Fox") + cells("1,50 €", more=more)], styles)
    for typed in ("2.25", "2,25 €"):
        book = Book(tmp_path, data, ".ods").change("Fox", Cost=typed)
        book.differs_only_by(CONTENT, '"1.5"><text:p>1,50 €', '"2.25"><text:p>2,25 €')
    content = members(book.change("Fox", Cost="X").data)[CONTENT]
    assert b'value-type="string"' in content and b"office:value=" not in content


def test_merged_cells_and_a_protected_sheet_are_locked(tmp_path):
    def merge(sheet):
        sheet.merge_cells("C2:C3")
        sheet["B4"] = "Wide"
        sheet.merge_cells("B4:C4")

    book = Book(tmp_path, xlsx(ROWS, merge))
    assert book.locked() == {
        "Fox": {"text": "Cards!C2 is merged across several rows"},
        "Owl": {"text": "Cards!C2 is merged across several rows"},
        "Elk": {"text": "Cards!C4 is merged into Cards!B4"},
    }
    assert book.change("Elk", Cost="Wider").cards()[2]["Cost"] == "Wider"
    protected = Book(tmp_path, xlsx(ROWS, lambda sheet: sheet.protection.enable()))
    with pytest.raises(Locked, match='the sheet "Cards" is protected'):
        protected.change("Fox", text="Run.")


def test_a_sheet_in_another_encoding_is_refused(tmp_path):
    declared = '<?xml version="1.0" encoding="ISO-8859-1"?><worksheet'
    data = with_parts(xlsx(ROWS), {SHEET: replacing("<worksheet", declared)})
    with pytest.raises(Locked, match="not in UTF-8"):
        Book(tmp_path, data).change("Fox", text="Café")
