"""Names by which a designer can tell a template's layers apart."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from cardgen.loading.vocabulary import label_from
from cardgen.source.text_file import Value
from cardgen.studio.workspace.color_rules import ColorRule
from cardgen.studio.workspace.layers import PASSING, Layer

_NOUNS = {"image": "Picture", "rect": "Rectangle", "box": "Group", "qr": "QR code"}
_SHOWING = ("text", "image", "icon", "row", "column", "box", "grid", "table", "draw")
_EXPRESSION = re.compile(r"\{\{(.*?)\}\}", re.DOTALL)
# A quotation is matched only so that the words in it are passed over.
_NAME = re.compile(
    r"""card\[['"](.+?)['"]\]|'[^']*'|"[^"]*"|\b(?!(?:if|else|not)\b)(?:\w+\.)?([^\W\d]\w*)"""
)
_TAGS = re.compile(r"\{\{[^{}]*\}\}%|\{%.*?%\}|</?[\w-]+>|-{3,}|\*+", re.DOTALL)
_LONGEST_NAME = 32


def names_of(layers: Sequence[Layer]) -> Iterator[str]:
    """The second and later of one name have a number."""
    seen: Counter[str] = Counter()
    for name in map(_name, layers):
        seen[name] += 1
        yield name if seen[name] == 1 else f"{name} ({seen[name]})"


def is_a_badge(layer: Layer) -> bool:
    """A shape that is there only to hold one text."""
    held = layer.properties.get("box")
    is_lone = isinstance(held, list) and len(held) == 1 and isinstance(held[0], dict)
    is_small = layer.text("width") and layer.text("radius")
    return bool(is_lone and is_small and "text" in held[0])  # type: ignore[index, operator]


def _name(layer: Layer) -> str:
    kind, main = layer.kind, layer.properties.get(layer.kind)
    noun = "Badge" if is_a_badge(layer) else _NOUNS.get(kind, label_from(kind))
    if kind in PASSING:
        noun, main = label_from(str(main)), layer.properties.get("draw") or _first_field(layer)
    elif kind == "rect" and main == "none":
        noun, main = ("Frame", layer.text("stroke")) if layer.text("stroke") else ("Spacer", "")
    elif kind == "rect" and not layer.is_in_a_flow:
        is_sized = layer.is_placed or layer.text("width") or layer.text("height")
        noun = noun if is_sized else "Background"
    elif kind == "path":
        noun, main = "Shape", layer.text("fill")
    elif main == "none":
        main = "outline"
    words = ", ".join(dict.fromkeys(filter(None, _words_in(main))))
    words = words if len(words) <= _LONGEST_NAME else f"{words[: _LONGEST_NAME - 1]}…"
    return words if words and kind == "text" else ": ".join(filter(None, [noun, words]))


def _first_field(layer: Layer) -> Value:
    """The uses of one component differ in what they give it."""
    given = layer.properties.get("with")
    values = given.values() if isinstance(given, dict) else ()
    return next((own for own in values if isinstance(own, str) and _EXPRESSION.fullmatch(own)), "")


def _words_in(main: Value) -> Iterator[str]:
    """A group is known by what it shows."""
    if isinstance(main, str):
        yield _in_words(main)
    elif isinstance(main, list):
        for item in main:
            yield from _words_in(item)
    elif main:
        yield from (label_from(str(main[key])) for key in PASSING if key in main)
        for key in _SHOWING:
            yield from _words_in(main.get(key))


def _in_words(value: str) -> str:
    if rule := ColorRule.read(value):
        return f"by {label_from(rule.field)}"
    if "-gradient(" in value:
        return "gradient"
    words = _EXPRESSION.sub(lambda found: _first_name(found[1]), _TAGS.sub(" ", value))
    is_a_file = re.fullmatch(r"[^{]*/[^ ][^{]*", value)
    return " ".join((words.rpartition("/")[2] if is_a_file else words).split())


def _first_name(expression: str) -> str:
    names = (found[1] or found[2] for found in _NAME.finditer(expression))
    return label_from(next(filter(None, names), ""))
