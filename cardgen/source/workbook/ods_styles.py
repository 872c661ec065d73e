"""The styles and conditional formats of an OpenDocument workbook."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from cardgen.base import limits
from cardgen.base.findings import column_letters
from cardgen.base.units import parse_length
from cardgen.source.workbook.addresses import Range, ranges_in
from cardgen.source.workbook.formulas import Formula
from cardgen.source.workbook.grid import Rule
from cardgen.source.workbook.parts import CellFont, attributes, tag_of

_CELL = "table-cell"
_BOLD = ("bold", "600", "700", "800", "900")
_CALL = re.compile(r"([a-z-]+)\((.*)\)", re.DOTALL)
_COMPARISON = re.compile(r"(?:cell-content\(\))?\s*(<=|>=|!=|<|>|=)(.*)", re.DOTALL)
_ARGUMENT = re.compile(r'(?:"[^"]*"|[^,"])+')
# LibreOffice's conditions and the standard's, as formulas of a cell and their arguments.
_CONDITIONS = {
    "formula-is": "{all}",
    "is-true-formula": "{all}",
    "between": "AND({cell}>=({0});{cell}<=({1}))",
    "not-between": "OR({cell}<({0});{cell}>({1}))",
    "contains-text": "ISNUMBER(SEARCH({all};{cell}))",
    "not-contains-text": "ISERROR(SEARCH({all};{cell}))",
    "begins-with": 'LEFT({cell};LEN({all}))=({all})&""',
    "ends-with": 'RIGHT({cell};LEN({all}))=({all})&""',
}

Properties = dict[str, str]


class Styles:
    """Named styles are in styles.xml, and those of single cells in content.xml."""

    def __init__(self, named: Element, content: Element) -> None:
        self._elements: dict[tuple[str, str], Element] = {}
        self._known: dict[tuple[str, str], Properties] = {}
        self._of_cells: dict[str, tuple[CellFont, bool]] = {}
        self._defaults: dict[str, Element] = {}
        self.formats: dict[str, Element] = {}
        # The automatic styles of styles.xml are for pages, and may share names with the cells'.
        elements = [*named.iterfind("{*}styles/*"), *content.iterfind("{*}automatic-styles/*")]
        for element in elements:
            facts, tag = attributes(element), tag_of(element)
            if tag == "default-style":
                self._defaults[facts.get("family", "")] = element
            elif tag != "style":
                self.formats[facts.get("name", "")] = element
            else:
                for name in {facts.get("name", ""), facts.get("display-name", "")} - {""}:
                    self._elements[facts.get("family", ""), name] = element

    def _lineage(self, family: str, name: str) -> list[Element]:
        """The style and its parents, nearest first."""
        lineage: list[Element] = []
        while len(lineage) < limits.NESTING:
            element = self._elements.get((family, name))
            if element is None:
                break
            lineage.append(element)
            name = attributes(element).get("parent-style-name", "")
        return lineage

    def of(self, family: str, name: str) -> Properties:
        """Its own properties, and those that it inherits."""
        if (family, name) not in self._known:
            default = [self._defaults[family]] if family in self._defaults else []
            self._known[family, name] = _properties([*self._lineage(family, name), *default])
        return self._known[family, name]

    def of_cell(self, name: str) -> tuple[CellFont, bool]:
        """Its font, and whether it hides the cell's value."""
        if name not in self._of_cells:
            style = self.of(_CELL, name)
            self._of_cells[name] = font_of(style, CellFont()), self._hides(style)
        return self._of_cells[name]

    def _hides(self, style: Properties) -> bool:
        """Whether its number format shows nothing, for numbers and text alike."""
        own = self.formats.get(style.get("data-style-name", ""))
        if own is None or tag_of(own) != "text-style":
            return False
        names = (attributes(each).get("apply-style-name", "") for each in own.iterfind("{*}map"))
        sections = [own, *(self.formats.get(name, own) for name in names)]
        parts = [part for section in sections for part in section if tag_of(part) != "map"]
        return all(tag_of(part) == "text" and not (part.text or "").strip() for part in parts)

    def conditions_in(self, name: str) -> list[Element]:
        """The standard keeps a cell's conditional formats in its style."""
        return [each for own in self._lineage(_CELL, name)[:1] for each in own.iterfind("{*}map")]

    def rules(self, conditions: list[Element], ranges: list[Range]) -> Iterator[Rule]:
        """The first that holds is the one that applies."""
        for facts in map(attributes, conditions):
            base = next(ranges_in(facts.get("base-cell-address", "")), ranges[0])
            cell = f"{column_letters(base.left + 1)}{base.top}"
            text = _formula(facts.get("value") or facts.get("condition", ""), cell)
            style = _properties(self._lineage(_CELL, facts.get("apply-style-name", "")))
            is_struck = font_of(style, CellFont()).is_struck or None
            yield Rule(ranges, Formula(text, base[:2]), is_struck, self._hides(style), stops=True)


def _properties(lineage: list[Element]) -> Properties:
    properties: Properties = {}
    for element in reversed(lineage):
        for part in (element, *element):
            own = attributes(part)
            # Either of the two attributes can take a line away that a parent has drawn.
            if own.get("text-line-through-type") == "none":
                own["text-line-through-style"] = "none"
            properties |= own
    return properties


def _formula(condition: str, cell: str) -> str:
    """It is empty for a condition that ranks or counts cells."""
    condition = re.sub(r"^\w+:", "", condition)
    if compared := _COMPARISON.fullmatch(condition):
        return f"{cell}{compared[1].replace('!=', '<>')}({compared[2]})"
    call = _CALL.fullmatch(condition.removeprefix("cell-content-is-"))
    if not call:
        return ""
    arguments = [*_ARGUMENT.findall(call[2]), "", ""]
    return _CONDITIONS.get(call[1], "").format(*arguments, cell=cell, all=call[2])


def font_of(style: Properties, outer: CellFont) -> CellFont:
    weight, slant, line = map(style.get, ("font-weight", "font-style", "text-line-through-style"))
    return CellFont(
        weight in _BOLD if weight else outer.is_bold,
        slant != "normal" if slant else outer.is_italic,
        line != "none" if line else outer.is_struck,
    )


def points(length: str) -> float:
    """Not `parse_length` alone, whose limit is shorter than a sheet."""
    amount = length.rstrip("cimnptx")
    return float(amount) * parse_length(f"1{length[len(amount) :] or 'pt'}").points
