"""The strings, styles and conditional formats of an Excel workbook."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cardgen.base.findings import column_letters
from cardgen.source.workbook.addresses import ranges_in
from cardgen.source.workbook.format_codes import BUILT_IN, shows_nothing
from cardgen.source.workbook.formulas import Formula
from cardgen.source.workbook.grid import Rule
from cardgen.source.workbook.parts import ON, CellFont, tag_of

# The signs of comparisons, by their names in conditional formats and filters.
SIGNS = {
    "equal": "=",
    "notEqual": "<>",
    "lessThan": "<",
    "lessThanOrEqual": "<=",
    "greaterThan": ">",
    "greaterThanOrEqual": ">=",
}
_ESCAPES = re.compile(r"(?:_x[0-9A-Fa-f]{4}_)+")

# Stretches of text, each in its own font or else in the cell's.
RichText = list[tuple[str, CellFont | None]]


class Style(NamedTuple):
    code: str = ""
    font: CellFont = CellFont()


def unescaped(text: str) -> str:
    """`_x000A_` is a line break, and `_x005F_` an underscore that starts no such escape."""
    if "_x" in text:
        text = _ESCAPES.sub(_characters, text)
    return re.sub(r"\r+\n?", "\n", text) if "\r" in text else text


def _characters(escapes: re.Match[str]) -> str:
    return bytes.fromhex(re.sub("[_x]", "", escapes[0])).decode("utf-16-be", "replace")


def string_of(element: Element) -> str | RichText:
    runs: RichText = []
    for part in element:
        if part.tag.endswith(("}t", "}r")) or part.tag in ("t", "r"):
            font = part.find("{*}rPr") if len(part) else None
            text = part.findtext("{*}t", "") if len(part) else part.text or ""
            runs.append((unescaped(text), None if font is None else _font(font)))
    return runs if any(font for _, font in runs) else "".join(text for text, _ in runs)


def _font(element: Element) -> CellFont:
    given = {tag_of(part) for part in element if part.get("val", "1") in ON}
    return CellFont("b" in given, "i" in given, "strike" in given)


def cell_styles(root: Element) -> dict[str, Style]:
    """By the `s` of a cell. What a style does not give, it takes from its named style."""
    own = root.iterfind("{*}numFmts/{*}numFmt")
    codes = BUILT_IN | {int(e.get("numFmtId", 0)): unescaped(e.get("formatCode", "")) for e in own}
    fonts = dict(enumerate(map(_font, root.iterfind("{*}fonts/{*}font"))))
    named = dict(enumerate(e.attrib for e in root.iterfind("{*}cellStyleXfs/{*}xf")))
    styles = {}
    for index, element in enumerate(root.iterfind("{*}cellXfs/{*}xf")):
        facts = named.get(int(element.get("xfId", 0)), {}) | element.attrib
        code = codes.get(int(facts.get("numFmtId", 0)), "")
        font = fonts.get(int(facts.get("fontId", 0)), CellFont())
        styles[str(index)] = Style("" if code == "General" else code, font)
    return styles


def conditional_formats(sheet: Element, styles: Element) -> list[Rule]:
    """Those that read other sheets stand in an extension, and have their styles with them."""
    listed = {str(index): e for index, e in enumerate(styles.iterfind("{*}dxfs/{*}dxf"))}
    groups = sheet.iterfind(".//{*}conditionalFormatting")
    ranked = [pair for group in groups for pair in _rules(group, listed)]
    return [rule for _, rule in sorted(ranked, key=lambda pair: pair[0])]


def _rules(group: Element, styles: dict[str, Element]) -> Iterator[tuple[int, Rule]]:
    """Each with its priority."""
    ranges = list(ranges_in(group.get("sqref") or group.findtext("{*}sqref", "")))
    if not ranges:
        return
    line, column = ranges[0].top, ranges[0].left
    for element in group.iterfind("{*}cfRule"):
        style = styles.get(element.get("dxfId", ""), element)
        strike, numbers = style.find(".//{*}strike"), style.find(".//{*}numFmt")
        rule = Rule(
            ranges,
            Formula(_condition(element, f"{column_letters(column + 1)}{line}"), (line, column)),
            is_struck=None if strike is None else strike.get("val", "1") in ON,
            hides=numbers is not None and shows_nothing(numbers.get("formatCode", "")),
            stops=element.get("stopIfTrue") in ON,
        )
        yield int(element.get("priority", 0)), rule


def _condition(rule: Element, cell: str) -> str:
    """It is empty for a rule that ranks or counts cells."""
    given = [unescaped(part.text or "") for part in rule if tag_of(part) in ("formula", "f")]
    first, second, *_ = [*given, "", ""]
    if rule.get("type") != "cellIs":
        return first
    kind = rule.get("operator", "equal")
    if kind in SIGNS:
        return f"{cell}{SIGNS[kind]}({first})"
    between = f"AND({cell}>=({first}),{cell}<=({second}))"
    return between if kind == "between" else f"NOT({between})"
