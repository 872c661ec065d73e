"""The text that a cell shows, and the number behind it. Most are as LibreOffice 7.4 shows them."""

import datetime
import re

import pytest
from generating import made_of, thorough
from hypothesis import example, given
from hypothesis import strategies as st
from sheets import cells, ods, with_parts
from workbooks import SHEET, by_name, read, replacing, shown, xlsx

from cardgen.base.findings import Problem
from cardgen.source.workbook.number_formats import shown_number

MARCH = datetime.datetime(2024, 3, 5, 14, 7, 9)


def formatted(value, code, **more):
    def change(sheet):
        sheet["A1"].number_format = code

    return by_name(read(xlsx([[value, "beside"]], change, **more))).get("A1")


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (-2, '[<0]"lose "0;"gain "0', "lose 2"),
        (2, '[<0]"lose "0;"gain "0', "gain 2"),
        (-2, "[Red][<0]0;0", "2"),
        (-2, '[>0]"gain "0;"lose "0', "lose 2"),
        (-2, '[<-1]"a"0;"b"0', "-a2"),
        (0, '[>1]"a"0;"b"0;"c"0', "c0"),
        (3, '[=1]"one"', "3"),
        (0.5, '[>.25]"a";"b"', "a"),
        (-2, "0;@", "-2"),
        (-2, '"x"', "x"),
        (1, "0,000", "0,001"),
        (1, "0%%", "100%%"),
        (2500000, '[>=1000000]0.0,,"M";[>=1000]0.0,"k";0', "2.5M"),
        (-0.04, "# ?/?", "0"),
        (0.5, "0 ?/?", "0 1/2"),
        (0, "?/8", "0/8"),
        (1.25, '#" and "?/?', "1 and 1/4"),
        (3, '0_)"x"', "3 x"),
        (3, "0_ G", "3"),
        (1234.5, "[$-407]#,##0.00", "1.234,50"),
        (1234.5, "#,##0.00 [$€-407]", "1,234.50 €"),
        (3, "[DBNum1][$-804]General", "三"),
        (105, "[DBNum1][$-804]General", "一百〇五"),
        (1234, "[DBNum1][$-411]General", "千二百三十四"),
        (12, "[$-D00041E]0", "๑๒"),
        (1e-10, "General", "1E-10"),
        (2, "BOOLEAN", "TRUE"),
        (MARCH, "[$-407]d. mmmm yyyy", "5. März 2024"),
        (MARCH, "[$-407]ddd d. mmm", "Di 5. Mär"),
        (MARCH, "[$-40C]dddd d mmmm", "mardi 5 mars"),
        (MARCH, "[$-415]d mmmm", "5 marca"),
        (MARCH, "[$-415]mmmm", "marzec"),
        (MARCH, '[$-411]ggge"年"m"月"d"日" aaa', "令和6年3月5日 火"),
        (MARCH, "[$-107041E]d mmmm yyyy", "5 มีนาคม 2567"),
        (MARCH, "[$-412]AM/PM h:mm", "오후 2:07"),
        (MARCH, "[$-9999]mmmm", "March"),
        (MARCH, "h:mm A/P", "2:07 p"),
        (MARCH, "ss mm", "09 07"),
        (MARCH, "[<1]h:mm;yyyy-mm-dd", "2024-03-05"),
        (-0.25, "[hh]:mm:ss", "-06:00:00"),
        (-40000, "d mmm yyyy", "24 Jun 1790"),
        (0.00104, "mm:ss", "01:29"),
        (0.0423668, "mm:ss.0", "01:00.5"),
        ("abc", '0;0;0;"word"', "word"),
    ],
)
def test_a_cell_shows_what_its_format_says(value, code, text):
    assert formatted(value, code).text == text


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (-2, '[=1]0" card";0" cards"', "-2 cards"),
        (-5, '[>=1000]0.0,"k";0', "-5"),
        (MARCH, "yyy-m-d", "2024-3-5"),
        (MARCH, "d/m/y", "5/3/24"),
        (MARCH, "[$-de-DE]mmmm", "März"),
        (1e12, "yyyy", "1000000000000"),
    ],
)
def test_no_sign_is_lost_and_no_code_prints_though_libreoffice_does_so(value, code, text):
    assert formatted(value, code).text == text


@pytest.mark.parametrize(
    ("number", "text"), [(14, "2024-03-05"), (31, "2024-03-05"), (33, "14:07:09")]
)
def test_a_format_of_the_readers_country_is_iso(number, text):
    parts = {"xl/styles.xml": replacing('<xf numFmtId="2"', f'<xf numFmtId="{number}"')}
    assert formatted(MARCH, "0.00", parts=parts).text == text


def test_dates_may_count_from_1904_or_be_written_out():
    parts = {"xl/workbook.xml": lambda xml: re.sub(rb"<workbookPr\b", rb'\g<0> date1904="1"', xml)}
    assert formatted(1, "d mmm yyyy", parts=parts).text == "2 Jan 1904"
    parts = {SHEET: replacing('t="n"><v>1<', 't="d"><v>2024-03-05T14:07:09Z<')}
    assert formatted(1, "d mmm h:mm", parts=parts).text == "5 Mar 14:07"


@pytest.mark.parametrize(
    ("value", "code", "text", "number"),
    [
        (1000, "[$-407]#,##0", "1.000", "1000"),
        (1, "0.000", "1.000", "1"),
        (0.255, "0%", "26%", "0.255"),
        (0.1 + 0.2, "General", "0.3", "0.3"),
        (1e-10, "General", "1E-10", "0.0000000001"),
        (7, ";;;", "", "7"),
        ("1.000", "@", "1.000", None),
        (MARCH, "m/d", "3/5", None),
    ],
)
def test_a_number_keeps_its_true_value(value, code, text, number):
    cell = formatted(value, code)
    assert (cell.text, cell.number) == (text, number)


@pytest.mark.parametrize("kind", ["float", "percentage", "currency"])
def test_a_number_in_an_ods_file_keeps_its_true_value(kind):
    number = cells("1.000", more=f'office:value-type="{kind}" office:value="1E3"')
    text = cells("1.000", more='office:value-type="string"')
    found = by_name(read(ods([number + text]))).values()
    assert [(cell.text, cell.number) for cell in found] == [("1.000", "1000"), ("1.000", None)]


ESCAPED = "a_x000D__x000A_b_x005F_x0041_ _xD83D__xde00_ _x41_"


@pytest.mark.parametrize(
    "cell",
    [
        't="s"><v>0</v>',
        't="s"><v>1</v>',
        f't="str"><f>B1</f><v>{ESCAPED}</v>',
        f't="inlineStr"><is><t>{ESCAPED}</t></is>',
        f't="inlineStr"><is><r><rPr><b/></rPr><t>{ESCAPED}</t></r></is>',
    ],
)
def test_escapes_in_every_kind_of_string(cell):
    plain = f"<si><t>{ESCAPED}</t><rPh><t>sound</t></rPh></si>"
    rich = f"<si><r><t/></r><r><rPr><i/></rPr><t>{ESCAPED}</t></r></si>"
    parts = {
        SHEET: replacing('t="n"><v>1</v>', cell),
        "xl/sharedStrings.xml": f"<sst>{plain}{rich}</sst>",
    }
    assert shown(xlsx([[1]], parts=parts)) == {"A1": "a\nb_x0041_ 😀 _x41_"}


def test_an_ods_file_has_no_escapes():
    assert shown(ods([cells("a_x000A_b")])) == {"A1": "a_x000A_b"}


@pytest.mark.parametrize(
    "parts",
    [
        {"xl/_rels/workbook.xml.rels": replacing("sheet1.xml", "sheet9.xml")},
        {"xl/_rels/workbook.xml.rels": "<Relationships/>"},
        {SHEET: replacing('t="n"', 't="s"')},
        {SHEET: lambda xml: xml[:-30]},
    ],
)
def test_a_damaged_workbook_is_refused_and_not_read_as_empty(parts):
    with pytest.raises(Problem, match="cannot read this workbook"):
        read(with_parts(xlsx([[7]]), parts))


@thorough
@given(
    st.floats(allow_nan=False, allow_infinity=False),
    made_of(*'0#?.,;%"\\ -_*/', "E+", "[>1]", "General"),
)
@example(1e308, "0.0%%%")
def test_any_number_format_shows_a_number_that_it_has_a_digit_for(value, code):
    shown = shown_number(value, code)
    assert shown or not re.fullmatch(r"[#?.,%]*0[0#?.,%]*", code)
