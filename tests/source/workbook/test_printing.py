"""A workbook's cells print as the sheet shows them."""

import datetime
import io

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image
from openpyxl.styles import Font
from sheets import cells, loaded, note, ods, png, saved, summary, with_parts, workbook
from support import faces_of, printed, texts, write

import cardgen

ROWS = [
    ["Name", "Qty", "Text", "Art", "Secret", "Speed"],
    ["Fox", 1, "", None, "too strong?", 9],
    ["Cut", 1, "Hidden."],
    ["Struck", 1, "Struck."],
]


def dress(sheet):
    sheet["C2"] = CellRichText(
        "Deal ",
        TextBlock(InlineFont(strike=True), "3"),
        TextBlock(InlineFont(b=True), "2"),
        " damage ",
        TextBlock(InlineFont(i=True), "now."),
    )
    sheet.row_dimensions[3].hidden = sheet.column_dimensions["E"].hidden = True
    sheet["A4"].font = sheet["F2"].font = Font(strike=True)
    sheet.add_image(Image(io.BytesIO(png("red"))), "D2")


def style(name, properties):
    return "".join(
        f'<style:style style:name="{name}" style:family="{family}">'
        f"<style:text-properties {properties}/></style:style>"
        for family in ("text", "table-cell")
    )


def span(name, text):
    return f'<text:span text:style-name="{name}">{text}</text:span>'


PICTURE = '<draw:frame><draw:image xlink:href="Pictures/1.png"/></draw:frame>'
HIDDEN = 'table:visibility="collapse"'
STRUCK = 'table:style-name="s"'
ODS = ods(
    [
        cells(*ROWS[0]),
        cells("Fox", "1", f"Deal {span('s', '3')}{span('b', '2')} damage {span('i', 'now.')}")
        + f"<table:table-cell>{PICTURE}</table:table-cell>"
        + cells("too strong?")
        + cells("9", more=STRUCK),
        f"<table:table-row {HIDDEN}>{cells('Cut', '1', 'Hidden.')}</table:table-row>",
        cells("Struck", "1", "Struck.", more=STRUCK),
    ],
    "<office:automatic-styles>"
    + style("s", 'style:text-line-through-style="solid"')
    + style("b", 'fo:font-weight="bold"')
    + style("i", 'fo:font-style="italic"')
    + "</office:automatic-styles>",
    f'<table:table-column table:number-columns-repeated="4"/><table:table-column {HIDDEN}/>',
)
BOOKS = {
    "a.xlsx": workbook(("Cards", ROWS), change=dress),
    "a.ods": with_parts(ODS, {"Pictures/1.png": png("red")}),
}


def fonts_by_word(path):
    faces = faces_of(path)
    runs = (
        run for _, text, _ in texts(faces.face(faces.game.cards[0], "front")) for run in text.runs
    )
    return {
        word.text.strip(): run.font.name.partition("-")[2] for run in runs for word in run.words
    }


@pytest.mark.parametrize("name", BOOKS)
def test_what_is_hidden_or_struck_out_is_left_out(tmp_path, name):
    game = loaded(tmp_path, name, BOOKS[name])
    assert summary(game) == [("Fox", 1, "Deal 2 damage now.")]
    assert (game.cards[0].fields["Speed"], "Secret" in game.cards[0].fields) == (None, False)
    said = 'row 3 (hidden); row 4 (struck out); column "Secret" (hidden); cell "F2" (struck out)'
    assert note(game.findings, "left out").message == f"left out: {said}"
    kept = loaded(tmp_path, name, BOOKS[name], keep=("3-4", "secret"))
    assert [card.fields["text"] for card in kept.cards[1:]] == ["Hidden.", "Struck."]
    assert kept.cards[0].fields["Secret"] == "too strong?"


@pytest.mark.parametrize("name", BOOKS)
def test_emphasis_and_a_floating_picture_print(tmp_path, name):
    path = saved(tmp_path, name, BOOKS[name])
    fonts, result = fonts_by_word(path), printed(path)
    assert [fonts[word] for word in ("Deal", "2", "now.")] == ["Regular", "Bold", "It"]
    assert result.color(result.pieces[0], 90, 100) == (255, 0, 0)


def test_a_game_reads_a_workbook_as_it_is_read_alone(tmp_path):
    fields = "{Secret: optional text, Speed: optional integer}"
    game = f"format: 1\ndecks: {{main: {{cards: a.xlsx, fields: {fields}}}}}"
    path = write(tmp_path, {"game.yaml": game, "a.xlsx": BOOKS["a.xlsx"]})
    fox, *others = cardgen.load(path).cards
    assert (fox.fields["text"], fox.fields["Speed"], len(others)) == ("Deal 2 damage now.", None, 0)
    assert fonts_by_word(path)["2"] == "Bold"


def test_a_picture_in_a_cell_is_the_art(tmp_path):
    links = '<Relationships><Relationship Id="r1" Target="../media/a.png"/></Relationships>'
    blocks = '<futureMetadata name="XLRICHVALUE"><bk><rvb i="0"/></bk></futureMetadata>'
    keys = '<k n="CalcOrigin"/><k n="_rvRel:LocalImageIdentifier"/>'
    parts = {
        "xl/worksheets/sheet1.xml": lambda xml: xml.replace(b't="e"', b't="e" vm="1"'),
        "xl/metadata.xml": f'<m>{blocks}<valueMetadata><bk><rc v="0"/></bk></valueMetadata></m>',
        "xl/richData/rdrichvalue.xml": '<d><rv s="0"><v>5</v><v>0</v></rv></d>',
        "xl/richData/rdrichvaluestructure.xml": f"<d><s>{keys}</s></d>",
        "xl/richData/richValueRel.xml": '<d><rel id="r1"/></d>',
        "xl/richData/_rels/richValueRel.xml.rels": links,
        "xl/media/a.png": png("lime"),
    }
    book = workbook(("Cards", [["Name", "Text", "Art"], ["Fox", "Bite.", "#VALUE!"]]))
    result = printed(saved(tmp_path, "a.xlsx", with_parts(book, parts)))
    assert result.color(result.pieces[0], 90, 100) == (0, 255, 0)


def test_built_in_formats_and_a_hidden_zero(tmp_path):
    shown = {
        "1/2": (0.5, "# ?/?"),
        "2-Jan": (datetime.date(2024, 1, 2), "d-mmm"),
        "1:30": (datetime.time(1, 30), "h:mm"),
        "26:00": (datetime.timedelta(hours=26), "[h]:mm"),
        "$3": (3, '"$"#,##0_);("$"#,##0)'),
        "Lv II": ("II", '"Lv "@'),
        "": (0, "0;-0;;@"),
    }

    def format_cells(sheet):
        for line, (_, code) in enumerate(shown.values(), 2):
            sheet.cell(line, 2).number_format = code
        sheet["C2"].number_format = "0;-0;;@"

    rows = [["Name", "Power", "Qty"], *(["Fox", value, 0] for value, _ in shown.values())]
    cards = loaded(tmp_path, "a.xlsx", workbook(("Cards", rows), change=format_cells)).cards
    assert ([card.fields["Power"] for card in cards], cards[0].count) == (list(shown), 0)


def test_an_error_in_a_working_column_stops_nothing(tmp_path):
    rows = [["Name", "Est. value"], ["Fox", "#DIV/0!"], ["Owl", 2]]
    assert len(loaded(tmp_path, "a.xlsx", workbook(("Cards", rows))).cards) == 2
