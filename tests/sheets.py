"""Making designers' files, and loading them."""

import io
import zipfile

import openpyxl
from PIL import Image
from support import write

import cardgen


def saved(folder, name, data):
    return write(folder, {name: data.encode() if isinstance(data, str) else data}) / name


def loaded(folder, name, data, **reading):
    return cardgen.load(saved(folder, name, data), reading=cardgen.Reading(**reading))


def summary(game):
    return [(card.name, card.count, card.fields["text"]) for card in game.cards]


def counts(game):
    return {card.name: card.count for card in game.cards}


def note(findings, start):
    [found] = [finding for finding in findings if finding.message.startswith(start)]
    return found


def workbook(*sheets, change=None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets:
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book.worksheets[0])
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def with_parts(data, parts):
    """A zip file with more parts, or with some changed by a function."""
    with (
        zipfile.ZipFile(io.BytesIO(data)) as old,
        zipfile.ZipFile(buffer := io.BytesIO(), "w") as new,
    ):
        for name in dict.fromkeys([*old.namelist(), *parts]):
            part = parts.get(name, lambda text: text)
            new.writestr(name, part(old.read(name)) if callable(part) else part)
    return buffer.getvalue()


def ods(rows, styles="", columns=""):
    """A row is its cells, or a whole element."""
    spaces = ("office", "table", "text", "style", "fo", "draw", "svg", "xlink")
    names = " ".join(f'xmlns:{name}="urn:{name}"' for name in spaces)
    table = "".join(
        row if "table-row" in row else f"<table:table-row>{row}</table:table-row>" for row in rows
    )
    table = f'<table:table table:name="Cards">{columns}{table}</table:table>'
    body = f"{styles}<office:spreadsheet>{table}</office:spreadsheet>"
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr(
            "content.xml", f"<office:document-content {names}>{body}</office:document-content>"
        )
    return buffer.getvalue()


def cells(*texts, more=""):
    return "".join(
        f"<table:table-cell {more}><text:p>{text}</text:p></table:table-cell>" for text in texts
    )


def png(color, size=(60, 40)):
    Image.new("RGB", size, color).save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()
