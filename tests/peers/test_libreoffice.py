"""LibreOffice opens an edited workbook, and finds that only the edited cells differ."""

import io
import re
import shutil
import subprocess

from edited_books import Book
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.drawing.image import Image
from openpyxl.styles import PatternFill
from sheets import png, saved, workbook
from support import needs

ROWS = [
    ["Name", "Cost", "Power", "Text", "Worth"],
    ["Fox", 3, 1, "Bite.", "=C2*2"],
    ["Owl", 2.5, 2, "Bite.", "=C3*2"],
    ["Elk", 5, 3, "Ram.", "=C4*2"],
]


def adorn(sheet):
    sheet["D4"] = CellRichText(TextBlock(InlineFont(b=True), "Charge."), " Deal 2 damage.")
    sheet["D3"].fill, sheet["B3"].number_format = PatternFill("solid", "FFEE00"), "0.00"
    sheet["D3"].comment = Comment("Too good?", "Ann")
    sheet.parent["Sums"].add_image(Image(io.BytesIO(png("red"))), "C3")


def converted(folder, form, *files):
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", form, "--outdir", folder / form]
    subprocess.run([*command, *files], check=True, capture_output=True, timeout=300)
    return [folder / form / f"{file.stem}.{form}" for file in files]


def styles_and_sheets(flat):
    """Without the time, and the styles of pages, whose order is left to chance."""
    text = flat.read_text().partition("<office:automatic-styles>")[2]
    return re.sub(r"(?s)<(dc:date|office:master-styles|style:page-layout)[ >].*?</\1>", "", text)


def test_only_the_edited_cells_differ(tmp_path):
    needs(shutil.which("soffice"), "LibreOffice")
    data = workbook(("Cards", ROWS), ("Sums", [["=SUM(Cards!E:E)"]]), change=adorn)
    first = saved(tmp_path, "first.xlsx", data)
    sources = [first, *converted(tmp_path, "xlsx", first), *converted(tmp_path, "ods", first)]
    files = []
    for index, source in enumerate(sources):
        book = Book(tmp_path, source.read_bytes(), source.suffix, sheet="Cards", skip=("Worth",))
        book.change("Elk", text="Charge. Deal 4 damage.").change("Owl", Cost="7", text="=007")
        files += [saved(tmp_path, f"old{index}{source.suffix}", book.first)]
        files += [saved(tmp_path, f"new{index}{source.suffix}", book.data)]
    flat = list(map(styles_and_sheets, converted(tmp_path, "fods", *files)))
    assert "Too good?" in flat[0]
    for old, new in zip(flat[::2], flat[1::2], strict=True):
        assert "<draw:image" in old and "of:=SUM" in old
        expected = old.replace("Deal 2", "Deal 4").replace(">2.50<", ">7.00<")
        expected = "=007".join(expected.replace('value="2.5"', 'value="7"').rsplit("Bite.", 1))
        assert new.splitlines() == expected.splitlines()
