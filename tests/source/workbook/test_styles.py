"""What styles, conditional formats and sizes strike out or hide."""

from xml.sax.saxutils import quoteattr

import pytest
from openpyxl.formatting.rule import CellIsRule, FormulaRule, Rule
from openpyxl.styles import Font, NamedStyle
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.styles.numbers import NumberFormat
from sheets import cells, counts, loaded, workbook
from support import write
from workbooks import SHEET, read, replacing, row, shown, struck, style, styled_ods, xlsx

import cardgen
from cardgen.base.findings import Problem
from cardgen.source.workbook import grid

LINE = 'style:text-line-through-style="solid"'
CUT = style("Cut_20_card", LINE, 'style:display-name="Cut card"')
ROWS = [["Name", "Cost", "Status"], ["Fox", 1, "ok"], ["Owl", 2, "Cut"], ["Elk", 3, True]]
STRIKE = Font(strike=True)


def child(name, parent, properties=""):
    return style(name, properties, f'style:parent-style-name="{parent}"')


def styled(name, *texts):
    return cells(*texts, more=f'table:style-name="{name}"')


def test_a_card_that_a_named_style_strikes_out_is_left_out(tmp_path):
    automatic = child("ce1", "Old") + child("ce2", "Old", 'style:text-line-through-type="none"')
    rows = [
        cells("Name", "Qty"),
        styled("Cut_20_card", "Named", 1),
        styled("ce1", "Grandchild", 1),
        styled("ce2", "Spared", 1),
        styled("Loop", "Looped", 1),
    ]
    named = CUT + child("Old", "Cut_20_card") + child("Loop", "Loop")
    book = styled_ods(rows, automatic, named)
    assert list(counts(loaded(tmp_path, "a.ods", book))) == ["Spared", "Looped"]


def test_a_style_of_another_family_is_another_style():
    book = styled_ods([styled("A", "x")], named=style("A") + style("A", LINE, family="text"))
    assert struck(book) == set()


def test_a_cell_of_an_ods_file_falls_back_on_its_row_and_then_its_column():
    usual = 'table:default-cell-style-name="{}"'.format
    columns = f"<table:table-column/><table:table-column {usual('Cut_20_card')}/>"
    repeated = cells("x", more='table:number-columns-repeated="3"')
    rows = [
        repeated,
        row(cells("x") + styled("Plain", "x"), usual("Cut_20_card")),
        row(repeated, usual("Plain")),
    ]
    assert struck(styled_ods(rows, "", CUT + style("Plain"), columns)) == {"B1", "A2"}


def test_rows_columns_and_named_styles_of_an_xlsx_file():
    def change(sheet):
        sheet.row_dimensions[2].font = sheet.column_dimensions["C"].font = STRIKE
        sheet.row_dimensions[4].font = Font(bold=True)
        sheet["A3"].style = NamedStyle("Cut", font=STRIKE)

    assert struck(xlsx(ROWS, change)) == {"A2", "B2", "C2", "C1", "C3", "A3"}
    # There, a cell with no style in a struck row is one that was set back to normal.
    excel = {"xl/workbook.xml": replacing("<workbookPr", '<fileVersion appName="xl"/><workbookPr')}
    assert struck(xlsx(ROWS, change, parts=excel)) == {"A3"}


def test_a_style_with_no_font_has_that_of_its_named_style():
    named = '<cellStyleXfs><xf/><xf fontId="1"/></cellStyleXfs><cellXfs><xf xfId="1"/></cellXfs>'
    styles = f"<s><fonts><font/><font><strike/></font></fonts>{named}</s>"
    assert struck(xlsx([["x"]], parts={"xl/styles.xml": styles})) == {"A1"}


@pytest.mark.parametrize(
    ("within", "rules", "names"),
    [
        ("A2:B9", [FormulaRule(['$C2="cut"'], font=STRIKE)], {"A3", "B3"}),
        ("A1:A1048576", [FormulaRule(["$C1"], font=STRIKE)], {"A4"}),
        ("B2 B4", [CellIsRule("greaterThan", ["1"], font=STRIKE)], {"B4"}),
        ("B2:B4", [CellIsRule("notBetween", ["2", "$B$4"], font=STRIKE)], {"B2"}),
        ("A2:A4", [FormulaRule(["COUNTIF(C:C,A2)=0"], font=STRIKE)], {"A2", "A3", "A4"}),
        ("A2:A4", [Rule("uniqueValues", dxf=DifferentialStyle(font=STRIKE))], set()),
        (
            "A2:A4",
            [FormulaRule(["B2=1"], stopIfTrue=True), FormulaRule(["B2<3"], font=STRIKE)],
            {"A3"},
        ),
        (
            "A2:A4",
            [FormulaRule(["B2=1"], font=Font(bold=True)), FormulaRule(["B2<3"], font=STRIKE)],
            {"A2", "A3"},
        ),
        (
            "A2:A4",
            [FormulaRule(["RAND()"], stopIfTrue=True), FormulaRule(["TRUE"], font=STRIKE)],
            set(),
        ),
    ],
)
def test_a_conditional_format_strikes_out_where_it_surely_holds(within, rules, names):
    def change(sheet):
        for rule in rules:
            sheet.conditional_formatting.add(within, rule)

    assert struck(xlsx(ROWS, change)) == names


def struck_where(condition, names):
    def change(sheet):
        sheet.conditional_formatting.add("A2:B9999", FormulaRule([condition], font=STRIKE))

    cards = [["Name", "Text"], *([name, "Go on."] for name in names)]
    return workbook(("Cards", cards), ("Cut", [["Owl"]]), change=change)


def test_cards_on_a_list_of_cuts_are_struck_out(tmp_path):
    book = struck_where("COUNTIF(Cut!$A:$A,$A2)>0", ["Fox", "Owl", "Elk"])
    game = loaded(tmp_path, "a.xlsx", book)
    assert (counts(game), game.doubts) == ({"Fox": 1, "Elk": 1}, ())


def test_a_card_is_in_doubt_if_its_format_cannot_be_worked_out(tmp_path):
    game = loaded(tmp_path, "a.xlsx", struck_where("$C2<TODAY()", ["Fox", "Owl"]))
    assert [(doubt.topic.kind, doubt.guess) for doubt in game.doubts] == [("row", True)] * 2


def test_the_searches_of_a_sheets_formats_are_bounded(monkeypatch):
    monkeypatch.setattr(grid, "_MOST_SEARCHED", 100)
    sheet = read(struck_where("COUNTIF($A$2:$A2,$A2)>1", [f"Card {n}" for n in range(9)]))
    assert ((2, 0) in sheet.maybe_struck, (10, 0) in sheet.maybe_struck) == (False, True)


def test_a_conditional_format_in_an_extension():
    rule = '<cfRule type="expression"><f>Cards!$B2=2</f><dxf><font><strike/></font></dxf></cfRule>'
    group = f"<conditionalFormatting>{rule}<sqref>A2:A4</sqref></conditionalFormatting>"
    assert struck(xlsx(ROWS, after=f"<extLst><ext>{group}</ext></extLst>")) == {"A3"}


def number(value):
    return cells(value, more=f'office:value-type="float" office:value="{value}"')


@pytest.mark.parametrize(
    ("within", "condition", "names"),
    [
        ("A", 'formula-is(AND([.$A1]<>"";[.$B1]>1))', {"A2"}),
        ("A", '="fox"', {"A1"}),
        ("A", 'contains-text("w")', {"A2"}),
        ("A", 'begins-with("f")', {"A1"}),
        ("B", "!=1", {"B2"}),
        ("B", "between(0,1)", {"B1"}),
        ("B", "top-elements(1)", set()),
    ],
)
def test_libreoffices_conditional_formats(within, condition, names):
    first = f"'My cards'.{within}1"
    rule = f'<condition apply-style-name="Cut card" value={quoteattr(condition)} '
    rule += f'base-cell-address="{first}"/>'
    group = f"<format target-range-address=\"{first}:'My cards'.{within}9\">{rule}</format>"
    rows = [cells("Fox") + number(1), cells("Owl") + number(2)]
    formats = f"<conditional-formats>{group}</conditional-formats>"
    assert struck(styled_ods(rows, named=CUT, columns=formats)) == names


def test_the_standards_conditional_formats():
    rule = '<style:map style:condition="of:is-true-formula([.$B1]=2)" '
    rule += 'style:apply-style-name="Cut_20_card" style:base-cell-address="Cards.A1"/>'
    rows = [styled("ce1", "Fox") + number(1), styled("ce1", "Owl") + number(2)]
    assert struck(styled_ods(rows, style("ce1", inside=rule), CUT)) == {"A2"}


def test_a_format_that_shows_nothing_hides_any_value():
    def change(sheet):
        for cell in sheet[4]:
            cell.number_format = ";;;"
        nothing = DifferentialStyle(numFmt=NumberFormat(200, ";;;"))
        sheet.conditional_formatting.add(
            "A2:C3", Rule("expression", formula=["$B2=2"], dxf=nothing)
        )

    assert list(shown(xlsx(ROWS, change)).values())[3:] == ["Fox", "1", "ok"]
    nothing = '<text-style style:name="N1"><text/></text-style>'
    bare = '<table:table-cell table:style-name="ce1" office:value-type="float" office:value="7"/>'
    hiding = style("ce1", more='style:data-style-name="N1"')
    book = styled_ods([cells("Fox") + styled("ce1", "secret") + bare], hiding + nothing)
    assert shown(book) == {"A1": "Fox"}


def test_a_hidden_number_counts_in_a_game_but_is_not_printed(tmp_path):
    def change(sheet):
        sheet["B2"].number_format = sheet["C2"].number_format = ";;;"

    book = xlsx([["Name", "Qty", "Cost"], ["Fox", 3, 7], ["Owl", 1, 2]], change)
    game = "format: 1\ndecks: {main: {cards: a.xlsx, fields: {cost: integer}}}"
    cards = cardgen.load(write(tmp_path, {"game.yaml": game, "a.xlsx": book})).cards
    found = [(card.count, card.fields["cost"], card.exposed["cost"]) for card in cards]
    assert found == [(3, 7, None), (1, 2, 2)]


def test_what_a_merge_covers_is_not_read():
    book = xlsx(ROWS[:3], after='<mergeCells><mergeCell ref="B2:C3"/></mergeCells>')
    assert list(shown(book).values())[3:] == ["Fox", "1", "Owl", "1"]
    merged = cells("1", more='table:number-rows-spanned="2"')
    covered = "<table:covered-table-cell><text:p>2</text:p></table:covered-table-cell>"
    book = styled_ods([cells("Fox") + merged, cells("Owl") + covered])
    assert list(shown(book).values()) == ["Fox", "1", "Owl", "1"]


def test_rows_and_columns_of_no_size_or_in_a_collapsed_group_are_hidden():
    def change(sheet):
        sheet.row_dimensions.group(3, 3, hidden=True)
        sheet.row_dimensions.group(4, 4)
        sheet.column_dimensions.group("C", "D", hidden=True)
        sheet.row_dimensions[2].height = sheet.column_dimensions["B"].width = 77

    excel = read(xlsx(ROWS, change, parts={SHEET: replacing('"77"', '"0"')}))
    flat = style("ro", 'style:row-height="0cm"', family="table-row")
    flat += style("co", 'style:column-width="0in"', family="table-column")
    gone = 'table:visibility="collapse"'
    group = "<table:table-row-group>{}</table:table-row-group>".format
    rows = [cells("x"), row(cells("x"), 'table:style-name="ro"'), group(row(cells("x"), gone))]
    columns = '<table:table-column/><table:table-column table:style-name="co"/>'
    columns += (
        f'<table:table-column-group><table:table-column {gone} table:number-columns-repeated="2"/>'
    )
    columns += "</table:table-column-group>"
    calc = read(styled_ods([*rows, group(row(cells("x")))], flat, columns=columns))
    for sheet in (excel, calc):
        assert (sheet.hidden_lines, sheet.hidden_columns) == ({2, 3}, {1, 2, 3})


def test_endless_merges_are_refused():
    merges = '<mergeCell ref="B1:B1048576"/>' * 9
    far = {SHEET: replacing('<row r="2"', '<row r="1000000"')}
    with pytest.raises(Problem, match="past the limit"):
        read(xlsx([["a"], ["b"]], after=f"<mergeCells>{merges}</mergeCells>", parts=far))
