"""Which cells a formula rests on."""

import pytest
from edited_books import Book
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.table import Table
from sheets import cells, ods, with_parts, workbook
from workbooks import SHEET, replacing

from cardgen.editing.card_edits import Locked, WouldGoStale
from cardgen.editing.workbook.cells import Cells

ROWS = [["Name", "Cost", "Power"], ["Fox", 3, 1], ["Owl", 2, 2], ["Elk", 5, 3]]
ALL = "A2 B2 C2 A3 B3 C3 A4 B4 C4"


def guarded(data, sheet="Cards"):
    book = Cells(data, "a")
    places = ((name, (int(name[1]), "ABC".index(name[0]))) for name in ALL.split())
    return " ".join(name for name, place in places if book.refusal(sheet, place))


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("Cards!B2+cards!$C$4", "B2 C4"),
        ("B2+SUM(A:C)", ""),
        ("SUM(Cards!B3:C9)", "B3 C3 B4 C4"),
        ("SUM('Cards'!$B:$B)", "B2 B3 B4"),
        ("COUNTA(Cards!3:3)", "A3 B3 C3"),
        ("SUM(Cards:Sums!C2)", "C2"),
        ("SUM(Cards!B2:Cards!B3)", "B2 B3"),
        ('"Cards!B2 ""INDIRECT("""&LOG10(1E3)&TRUE', ""),
        ("ROW(Cards!A2)+IFERROR(#REF!,#N/A)", ""),
        ("[1]Cards!B2+'[2]My cards'!B3", ""),
        ("SUM(Costs)", "B2 B3"),
        ("Twice", "B2 B3"),
        ("Moving", "C2 C3 C4"),
        ("SUM(Beasts[Power])", "C2 C3 C4"),
        ("SUM(Beasts[[#Data],[Name]:[Cost]])", "A2 B2 A3 B3 A4 B4"),
        ('SUMIF(Cards!A2:A3,"Fox",Cards!C2)', "A2 C2 A3 C3"),
        ("_xlfn.LET(_xlpm.n,Cards!B4,_xlpm.n*2)", "B4"),
        ('IFERROR(__xludf.DUMMYFUNCTION("SPLIT(Cards!A3,""o"")"),"x")', "A3"),
        ('INDIRECT("Cards!B"&2)', ALL),
        ("OFFSET(A5,1,1)", ALL),
        ("SUM(Cards!B2:INDEX(Cards!C:C,3))", ALL),
        ("NoSuchName", ALL),
        ("Loop", ALL),
    ],
)
def test_what_a_formula_of_excels_reads(formula, expected):
    def name(sheet):
        sheet.add_table(Table(displayName="Beasts", ref="A1:C4"))
        names = {"Costs": "Cards!$B$2:$B$3", "Twice": "2*SUM(costs)", "Moving": "Cards!$C1"}
        for key, text in (names | {"Loop": "Loop+1"}).items():
            sheet.parent.defined_names[key] = DefinedName(key, attr_text=text)

    assert guarded(workbook(("Cards", ROWS), ("Sums", [[f"={formula}"]]), change=name)) == expected


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("of:=[.B2]+[$Cards.$C$4]", "B2 C4"),
        ("of:=SUM([$'Cards'.B3:.C9])", "B3 C3 B4 C4"),
        ("of:=SUM([.B:.B];[.#REF!])", "B2 B3 B4"),
        ("of:=['file:///a.ods'#$Cards.B2]", ""),
        ("of:=SUM(Costs)+Twice", "B2 B3 C4"),
        ("of:=SUM('Cost')", ALL),
    ],
)
def test_what_a_formula_of_libreoffices_reads(formula, expected):
    names = '<table:named-range table:name="Costs" table:cell-range-address="$Cards.$B$2:.$B$3"/>'
    names += '<table:named-expression table:name="Twice" table:expression="of:=[$Cards.$C$4]*2"/>'
    end = f"</table:table><table:named-expressions>{names}</table:named-expressions>"
    data = ods([*(cells(*row) for row in ROWS), cells(1, more=f'table:formula="{formula}"')])
    assert guarded(with_parts(data, {"content.xml": replacing("</table:table>", end)})) == expected


def test_a_formula_that_is_filled_down_or_spills():
    def after(line, cell):
        return replacing(f'</row><row r="{line + 1}"', f'{cell}</row><row r="{line + 1}"')

    data = workbook(("Cards", [*ROWS, ["Bat"]]))
    first = '<c r="E2"><f t="shared" si="0" ref="E2:E3">B2+$A$2</f><v>1</v></c>'
    for line, cell in (2, first), (3, '<c r="E3"><f t="shared" si="0"/><v>1</v></c>'):
        data = with_parts(data, {SHEET: after(line, cell)})
    spill = replacing('<c r="C3" t="n">', '<c r="C3"><f t="array" ref="C3:C4">{2;3}</f>')
    assert guarded(with_parts(data, {SHEET: spill})) == "A2 B2 B3 C3 C4"


def test_the_reasons_are_known_beforehand_and_other_cells_are_free(tmp_path):
    data = workbook(("Cards", ROWS), ("Sums", [[], [None, "=Cards!B2"]]))
    formula = replacing('<c r="C3" t="n">', '<c r="C3"><f>1+1</f>')
    book = Book(tmp_path, with_parts(data, {SHEET: formula}), sheet="Cards")
    stale = "Sums!B2 is worked out from this cell, and would go stale"
    assert book.locked() == {"Fox": {"Cost": stale}, "Owl": {"Power": "Cards!C3 holds a formula"}}
    with pytest.raises(WouldGoStale, match=stale):
        book.change("Fox", Cost="4")
    with pytest.raises(Locked, match="Cards!C3 holds a formula"):
        book.change("Owl", Power=None)
    assert book.edits("Fox").cannot_remove(book.data) == stale.replace("this cell", "row 2")
    assert book.change("Fox", Cost="3", Power="8").cards()[0]["Power"] == "8"
