"""The cascade: which properties each element of an SVG ends up with."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from cardgen.layout.css_colors import css_color

Style = dict[str, str]

# A fill that nobody gave is the icon's colour, where a browser would have black.
INITIAL: Style = {"fill": "currentColor", "color": "currentColor", "font-size": "16"}

_INHERITED = re.compile(
    r"--.*|(?:fill|stroke|font|marker)(?:-.*)?|color|visibility|clip-rule|paint-order|text-anchor"
    r"|letter-spacing|dominant-baseline|white-space"
)
_PAINTS = ("fill", "stroke", "color", "stop-color", "flood-color")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_DEEPEST_VARIABLES = 8
_LONGEST_VALUE = 1000
_KEYWORDS = ("none", "currentcolor", "inherit", "context-fill", "context-stroke")


def apply_style_sheets(root: Element) -> None:
    """Make each element's attributes hold all that its style and the sheets' rules give it."""
    sheets = " ".join("".join(sheet.itertext()) for sheet in root.iter("style"))
    by_rules = _matches(root, sheets) if sheets.strip() else {}
    for element in root.iter():
        own = element.attrib.pop("style", None)
        declared = [*by_rules.get(element, ()), *(_declarations(own) if own else ())]
        for name, value, _ in sorted(declared, key=lambda each: each[2]):
            # The size in a root's style is for a web page's layout. What cannot be read is passed
            # over, so that a fallback before it holds.
            is_for_a_page = element is root and name in ("width", "height")
            if name != "href" and not is_for_a_page and (name not in _PAINTS or _is_a_paint(value)):
                element.set(name, value)


def _is_a_paint(value: str) -> bool:
    return (
        value.lower() in _KEYWORDS or value.startswith(("url(", "var(")) or bool(css_color(value))
    )


def _declarations(source: Any) -> Iterator[tuple[str, str, bool]]:
    import tinycss2

    for each in tinycss2.parse_blocks_contents(source, skip_comments=True):
        if each.type == "declaration" and re.fullmatch(r"[\w-]+", each.name):
            name = each.name if each.name.startswith("--") else each.lower_name
            yield name, tinycss2.serialize(each.value).strip(), each.important


def _matches(root: Element, sheets: str) -> dict[Element, list[tuple[str, str, bool]]]:
    """Each element's declarations, from the weakest rule to the strongest."""
    import cssselect2
    import tinycss2

    matcher = cssselect2.Matcher()
    for rule in tinycss2.parse_stylesheet(sheets, skip_comments=True, skip_whitespace=True):
        if rule.type != "qualified-rule":
            continue
        try:
            selectors = cssselect2.compile_selector_list(rule.prelude)
        except cssselect2.SelectorError:
            continue
        for selector in selectors:
            matcher.add_selector(selector, list(_declarations(rule.content)))
    return {
        wrapper.etree_element: [
            each
            for _, _, pseudo, declared in matcher.match(wrapper)
            if not pseudo
            for each in declared
        ]
        for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree()
    }


def computed(element: Element, parent: Style) -> Style:
    """Its attributes, with what it inherits, and with variables replaced."""
    style = {name: value for name, value in parent.items() if _INHERITED.fullmatch(name)}
    variables = style | element.attrib
    for name, value in element.items():
        value = _without_variables(value, variables) if "var(" in value else value.strip()
        if value == "inherit" or (name == "color" and value.lower() == "currentcolor"):
            value = parent.get(name, "")
        if value:
            style[name] = value
    return style


def _without_variables(value: str, variables: Style) -> str:
    for _ in range(_DEEPEST_VARIABLES):
        value = _VARIABLE.sub(
            lambda use: variables.get(use[1], use[2] or ""), value[:_LONGEST_VALUE]
        )
    return "" if "var(" in value else value.strip()
