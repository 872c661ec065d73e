"""Workbooks with parts that openpyxl cannot write, and the sheets that are read from them."""

from sheets import ods, with_parts, workbook

from cardgen.source.workbook import read_workbook

SHEET = "xl/worksheets/sheet1.xml"
_SPACES = ("office", "style", "fo", "number")


def read(data):
    return read_workbook(data, "a", "a")[0]


def by_name(sheet):
    """Its cells, by names such as B2."""
    return {cell.span.cell: cell for row in sheet.rows for cell in row.values()}


def shown(data):
    return {name: cell.text for name, cell in by_name(read(data)).items() if cell.text}


def struck(data):
    return {name for name, cell in by_name(read(data)).items() if cell.look.is_struck}


def replacing(old, new):
    def change(xml):
        assert old.encode() in xml
        return xml.replace(old.encode(), new.encode())

    return change


def xlsx(rows, change=None, after="", parts=None):
    """`after` is XML that follows the cells."""
    book = workbook(("Cards", rows), change=change)
    book = with_parts(book, {SHEET: replacing("</sheetData>", f"</sheetData>{after}")})
    return with_parts(book, parts or {})


def links(**targets):
    listed = (f'<Relationship Id="{key}" Target="{target}"/>' for key, target in targets.items())
    return f"<Relationships>{''.join(listed)}</Relationships>"


def style(name, properties="", more="", family="table-cell", inside=""):
    head = f'<style:style style:name="{name}" style:family="{family}" {more}>'
    return f"{head}<style:properties {properties}/>{inside}</style:style>"


def styled_ods(rows, automatic="", named="", columns="", parts=None):
    book = ods(rows, f"<office:automatic-styles>{automatic}</office:automatic-styles>", columns)
    spaces = " ".join(f'xmlns:{name}="urn:{name}"' for name in _SPACES)
    styles = f"<office:document {spaces}><office:styles>{named}</office:styles></office:document>"
    return with_parts(book, {"styles.xml": styles, **(parts or {})})


def row(content, more=""):
    return f"<table:table-row {more}>{content}</table:table-row>"
