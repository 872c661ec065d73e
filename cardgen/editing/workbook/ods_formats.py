"""An OpenDocument number style as a format code, since a cell must store the text that it shows."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from cardgen.source.workbook.parts import ON, attributes, tag_of

_CONDITION = re.compile(r"value\(\)(<=|>=|!=|<|>|=)(-?[\d.]+)")
# The short and the long form of each.
_OF_A_DATE = {"year": ("yy", "yyyy"), "month": ("m", "mm"), "day": ("d", "dd")}
_MOST_DIGITS = 30


def format_code(name: str, formats: Mapping[str, Element]) -> str | None:
    """None for a style of text, and for one with a part that is not known here."""
    if (style := formats.get(name)) is None:
        return ""
    sections = []
    for facts in map(attributes, style.iterfind("{*}map")):
        condition = _CONDITION.fullmatch(facts.get("condition", ""))
        own = formats.get(facts.get("apply-style-name", ""))
        if not condition or own is None or (code := _section(own)) is None:
            return None
        sections.append(f"[{condition[1].replace('!=', '<>')}{condition[2]}]{code}")
    if tag_of(style) == "text-style":
        return ";".join(sections) or None
    last = _section(style)
    return None if last is None else ";".join([*sections, last])


def _section(style: Element) -> str | None:
    code = ""
    for part in style:
        tag, facts, text = tag_of(part), attributes(part), part.text or ""
        if tag in ("text", "currency-symbol"):
            signs = "%" if tag_of(style) == "percentage-style" else ""
            code += "".join(each if each in signs else f"\\{each}" for each in text)
        elif tag == "number":
            code += _digits(facts)
        elif tag in _OF_A_DATE and facts.get("textual") not in ON:
            code += _OF_A_DATE[tag][facts.get("style") == "long"]
        elif tag not in ("map", "text-properties", "fill-character"):
            return None
    return code


def _digits(facts: dict[str, str]) -> str:
    def count(name: str, usual: int) -> int:
        return min(int(facts[name]), _MOST_DIGITS) if facts.get(name, "").isdecimal() else usual

    if "decimal-places" not in facts:
        return "General"
    places, whole = count("decimal-places", 0), "0" * count("min-integer-digits", 1) or "#"
    decimals = ("0" * count("min-decimal-places", places)).ljust(places, "#")
    grouping = "#,##" if facts.get("grouping") in ON else ""
    return grouping + whole + (f".{decimals}" if decimals else "")
