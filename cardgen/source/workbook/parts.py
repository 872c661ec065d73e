"""What the two kinds of workbook have in common."""

import posixpath
import re
import zipfile
from collections.abc import Iterable
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

from cardgen.base import limits
from cardgen.source.nodes import Look, TextRun
from cardgen.source.sheet import ROWS_ABOVE_THE_CARDS

UNCALCULATED = "a formula with no stored result"
ON = ("1", "true")
# In points. A row or column that is thinner than a pixel does not show.
THINNEST = 0.7

_SUMMARY = re.compile(r"\b(SUM\w*|SUBTOTAL|COUNT\w*|AVERAGE\w*|MEDIAN|MIN|MAX)\(([^()]*)", re.I)
_RANGE = re.compile(r"([A-Z]+)\$?(\d*):\.?\$?([A-Z]+)\$?(\d*)")
# As XLSX and as ODS write it: Cards!A1 and [$Cards.A1], or with the name in quotes. A table of
# XLSX, as in Cards[Cost], is mostly named after its sheet.
_SHEET = re.compile(r"'((?:[^']|'')++)'[!.]|\b(\w++)[!\[]|\[\$?(\w++)\.")
_LONGEST_FORMULA = 2000
_PICTURE = re.compile(r"\bIMAGE\(", re.IGNORECASE)


class CellFont(NamedTuple):
    is_bold: bool = False
    is_italic: bool = False
    is_struck: bool = False


def xml_in(archive: zipfile.ZipFile, name: str) -> bytes:
    """A part that the workbook does not have is an empty one."""
    data = archive.read(name) if name in archive.namelist() else b"<absent/>"
    if b"<!ENTITY" in data:
        raise ValueError("it declares XML entities")
    return data


def tree_in(archive: zipfile.ZipFile, name: str) -> Element:
    return fromstring(xml_in(archive, name))


def links_of(archive: zipfile.ZipFile, part: str) -> dict[str, str]:
    """The parts that one of an XLSX file refers to, by the ids that it uses for them."""
    folder, name = posixpath.split(part)
    links = map(attributes, tree_in(archive, f"{folder}/_rels/{name}.rels"))
    return {
        link["Id"]: posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/")
        for link in links
        if link.get("TargetMode") != "External"
    }


def attributes(element: Element) -> dict[str, str]:
    """By their names alone, since programs differ in their namespaces."""
    return {key.rpartition("}")[2]: value for key, value in element.items()}


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def limit_sheet(rows: int, cells: int) -> None:
    limits.enforce(rows - ROWS_ABOVE_THE_CARDS, "a sheet", limits.CARDS, "cards")
    limits.enforce(cells, "the span of a sheet", limits.VALUES, "cells")


def shown(stretches: Iterable[tuple[str, CellFont]], formula: str | None) -> tuple[str, Look]:
    """A cell's text and look. Words that are struck out beside others are no part of it."""
    stretches = list(stretches)
    is_struck = all(font.is_struck for text, font in stretches if text.strip())
    runs: list[TextRun] = []
    follows_a_cut = False
    for text, font in stretches:
        if font.is_struck and not is_struck:
            follows_a_cut = True
            continue
        if follows_a_cut and runs and runs[-1].text.endswith(" "):
            text = text.lstrip(" ")
        if text:
            runs.append(TextRun(text.replace("\r\n", "\n"), font.is_bold, font.is_italic))
            follows_a_cut = False
    text = "".join(run.text for run in runs).strip()
    has_emphasis = any(run.is_bold or run.is_italic for run in runs)
    return text, Look(
        runs=tuple(runs) if has_emphasis else (),
        is_struck=is_struck and bool(text),
        is_formula=formula is not None,
        is_summary=bool(formula) and _sums_up_rows(str(formula)),
        sheets=_sheets_in(str(formula)) if formula else (),
    )


def _sheets_in(formula: str) -> tuple[str, ...]:
    if "!" not in formula and "[" not in formula:
        return ()
    names = ("".join(parts) for parts in _SHEET.findall(formula[:_LONGEST_FORMULA]))
    return tuple(dict.fromkeys(name.replace("''", "'") for name in names))


def _sums_up_rows(formula: str) -> bool:
    """A sum across a card's own row is a value of that card."""
    for call in _SUMMARY.finditer(formula):
        for _, first, _, last in _RANGE.findall(call[2]):
            if first != last or not first:
                return True
    return False


def makes_a_picture(formula: str) -> bool:
    return bool(_PICTURE.search(formula))
