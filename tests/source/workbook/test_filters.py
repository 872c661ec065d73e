"""Rows that a filter hides are read, and those that were hidden by hand are not."""

import datetime

import pytest
from sheets import cells, counts, loaded, ods
from workbooks import SHEET, links, read, replacing, row, xlsx

ROWS = [
    ["Name", "Cost", "Made"],
    ["Fox", 1, datetime.date(2024, 3, 5)],
    ["Owl", 2, datetime.date(2024, 4, 5)],
    ["Fowl?", 3],
    ["Outside", 9],
]


def hide_all(sheet):
    for line in range(2, 6):
        sheet.row_dimensions[line].hidden = True


def auto_filter(criterion, column=1, ref="A1:C4"):
    own = f'<filterColumn colId="{column}">{criterion}</filterColumn>'
    return f'<autoFilter ref="{ref}">{own}</autoFilter>'


def custom(*bounds, more=""):
    listed = "".join(f'<customFilter operator="{sign}" val="{val}"/>' for sign, val in bounds)
    return f"<customFilters {more}>{listed}</customFilters>"


ONLY_1 = '<filters><filter val="1"/></filters>'


@pytest.mark.parametrize(
    ("column", "criterion", "by_hand"),
    [
        (1, ONLY_1, {2}),
        (0, '<filters><filter val="FOX"/><filter val="Owl"/></filters>', {2, 3}),
        (2, '<filters blank="1"/>', {4}),
        (2, '<filters><dateGroupItem year="2024" month="4"/></filters>', {3}),
        (1, custom(("greaterThan", 1)), {3, 4}),
        (1, custom(("lessThan", 2), ("equal", 3)), {2, 4}),
        (1, custom(("greaterThan", 1), ("lessThan", 3), more='and="1"'), {3}),
        (0, custom(("equal", "fo*")), {2, 4}),
        (0, custom(("notEqual", "*~?")), {2, 3}),
        (2, custom(("notEqual", " ")), {2, 3}),
        (0, custom(("greaterThan", 1)), set()),
        (1, '<top10 val="1" filterVal="3"/>', {4}),
        (1, '<dynamicFilter type="belowAverage" val="2"/>', {2}),
        (1, '<top10 val="1"/>', set()),
        (1, '<colorFilter dxfId="0"/>', set()),
        (1, "", {2, 3, 4}),
    ],
)
def test_a_hidden_row_that_meets_the_criteria_was_hidden_by_hand(column, criterion, by_hand):
    book = xlsx(ROWS, hide_all, auto_filter(criterion, column))
    assert read(book).hidden_lines == by_hand | {5}


def test_the_columns_of_a_filter_count_from_its_range():
    assert read(xlsx(ROWS, hide_all, auto_filter(ONLY_1, 0, "B1:C4"))).hidden_lines == {2, 5}


def test_a_range_of_the_header_alone_reaches_down():
    assert read(xlsx(ROWS, hide_all, auto_filter(ONLY_1, ref="A1:C1"))).hidden_lines == {2}


def test_a_saved_view_hides_nothing():
    views = f"<customSheetViews><customSheetView>{auto_filter(ONLY_1)}</customSheetView>"
    assert read(xlsx(ROWS, hide_all, f"{views}</customSheetViews>")).hidden_lines == {2, 3, 4, 5}


def test_a_tables_own_filter():
    parts = {
        "xl/worksheets/_rels/sheet1.xml.rels": links(t="../tables/table1.xml"),
        "xl/tables/table1.xml": f"<table>{auto_filter(ONLY_1)}</table>",
    }
    assert read(xlsx(ROWS, hide_all, parts=parts)).hidden_lines == {2, 5}


@pytest.mark.parametrize(
    ("criteria", "by_hand"),
    [
        ([["Name", "Cost"], ["Fo", ">1"], [None, 2]], {3, 4}),
        ([["By a formula"], [True], [True]], set()),
        ([], set()),
    ],
)
def test_an_advanced_filter(criteria, by_hand):
    ranges = {"_FilterDatabase": "$A$1:$C$4"} | ({"Criteria": "$A$7:$B$9"} if criteria else {})
    names = "".join(
        f'<definedName name="_xlnm.{name}" localSheetId="0">\'My cards\'!{cells}</definedName>'
        for name, cells in ranges.items()
    )
    parts = {
        SHEET: replacing("<sheetPr", '<sheetPr filterMode="1"'),
        "xl/workbook.xml": replacing("</sheets>", f"</sheets><definedNames>{names}</definedNames>"),
    }
    assert read(xlsx([*ROWS, [], *criteria], hide_all, parts=parts)).hidden_lines == by_hand | {5}


def test_an_advanced_filter_may_hide_a_row_for_repeating_another():
    names = '<definedName name="_xlnm.Criteria" localSheetId="0">Cards!$A$7:$A$8</definedName>'
    parts = {
        SHEET: replacing("<sheetPr", '<sheetPr filterMode="1"'),
        "xl/workbook.xml": replacing("</sheets>", f"</sheets><definedNames>{names}</definedNames>"),
    }
    rows = [["Name"], ["Fox"], ["Fox"], ["Owl"], ["Fowl"], [], ["Name"], ["Fo"]]
    assert read(xlsx(rows, hide_all, parts=parts)).hidden_lines == {2, 5}


def test_the_cards_that_a_filter_hides_are_printed(tmp_path):
    def hide(sheet):
        sheet.row_dimensions[3].hidden = sheet.row_dimensions[4].hidden = True

    rows = [["Name", "Qty"], ["Fox", 1], ["Owl", 2], ["Cut", 1]]
    marks = ("visible", "visible", "filter", "collapse")
    books = {
        "a.xlsx": xlsx(rows, hide, auto_filter(ONLY_1)),
        "a.ods": ods(
            row(cells(*own), f'table:visibility="{mark}"')
            for own, mark in zip(rows, marks, strict=True)
        ),
    }
    for name, book in books.items():
        assert counts(loaded(tmp_path, name, book)) == {"Fox": 1, "Owl": 2}
