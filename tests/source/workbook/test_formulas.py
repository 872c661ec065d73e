"""The formulas that are worked out here, since a workbook stores no result for them."""

import pytest
from sheets import cells, ods, workbook
from workbooks import SHEET, by_name, read, replacing, shown, xlsx

from cardgen.source.workbook.blocks import Block
from cardgen.source.workbook.formulas import Formula
from cardgen.source.workbook.values import Unknown

VALUES = {(1, 0): "Ember Fox", (1, 1): 2.0, (2, 0): "Owl", (2, 1): 5.0}


class Cells:
    def value(self, sheet, place):
        return VALUES.get(place)

    def block(self, sheet, within):
        return Block(within, VALUES, lambda cells: None)


def result(text):
    return Formula(text, (1, 0)).at((1, 0), Cells())


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ('"a""b"&B1&Z9', 'a"b2'),
        ("1+B1*3-(1-2)/-2", 6.5),
        ('LOWER(SUBSTITUTE(A1," ","-"))', "ember-fox"),
        ('CONCATENATE("x/",ENCODEURL(A1))', "x/Ember%20Fox"),
        ('of:=IF([.A1]="EMBER FOX";RIGHT([.$A$1];3);1/0)', "Fox"),
        ('AND(Z9="",Z9=0,Z9=FALSE,ISBLANK(Z9),A1>B1)', True),
        ('NOT(ISERROR(SEARCH("FOX",A1)))', True),
        ('ISNUMBER(FIND("FOX",A1))', False),
        ('IFERROR(A1+1,"no")', "no"),
        ("1/0", None),
        ('COUNTIF($A:$A,"owl")&COUNTIF(A1:B2,">2")&COUNTIF(A:B,"*o*")&COUNTIF(A:A,Z9)', "1120"),
        ('of:=MATCH("OWL";[$Cuts.$A$1:.$A$9];0)', 2),
        ('ISNA(MATCH("2",B:B,0))', True),
        ('VLOOKUP("Owl",Cuts!A:B,2,FALSE)', 5),
        ("VLOOKUP(5,A:B,1,0)", None),
    ],
)
def test_results(text, value):
    assert result(text) == value


@pytest.mark.parametrize(
    "text",
    [
        *("", "SUM(A1:B1)", "TODAY()", "MyName", "LEN(A1,2)", "(1", "1 2", "2^3"),
        *("(" * 500, "1+" * 500, "A:A", "MATCH(1,B:B)", 'COUNTIF(A:A,"<>x")', "COUNTIF(1,1)"),
    ],
)
def test_what_is_not_understood_has_no_result(text):
    with pytest.raises(Unknown):
        result(text)


def test_text_cannot_grow_without_end():
    with pytest.raises(Unknown):
        result("SUBSTITUTE(" * 20 + '"aaaa"' + ',"a","aaaa")' * 20)


def test_the_address_of_a_picture_is_worked_out():
    rows = [
        ["Fox", '=_xlfn.IMAGE("https://example.org/"&A1&".png")'],
        ["Owl", "=IMAGE('My site'!$A$1&A2,1)"],
        ["Elk", '=IF(C3="","",IMAGE("https://example.org/"&C3))'],
        ["Bat", '=IMAGE("https://example.org/"&VLOOKUP(A4,X:Y,2))'],
    ]
    book = workbook(("Cards", rows), ("My site", [["art/"]]))
    found = {name: cell for name, cell in by_name(read(book)).items() if name[0] == "B"}
    texts = {name: cell.text for name, cell in found.items()}
    assert texts == {"B1": "https://example.org/Fox.png", "B2": "art/Owl", "B4": ""}
    assert found["B4"].look.fault


def test_a_formula_that_was_filled_down():
    def shared(xml):
        xml = replacing("<f>IMAGE", '<f t="shared" si="0" ref="B1:B2">IMAGE')(xml)
        return replacing("<f>0</f>", '<f t="shared" si="0"/>')(xml)

    book = xlsx([["Fox", "=IMAGE($A$1&A1)"], ["Owl", "=0"]], parts={SHEET: shared})
    assert shown(book)["B2"] == "FoxOwl"


def test_the_address_of_a_picture_in_an_ods_file():
    formula = "table:formula='of:=_xlfn.image(\"art/\"&amp;[$Cards.A1])'"
    assert shown(ods([cells("Fox") + cells("#NAME?", more=formula)]))["B1"] == "art/Fox"
