"""A colour for each value of a field, written as Jinja that can be read back."""

import ast
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from cardgen.layout.design.colors import colors_for

_QUOTED = r"""(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
# Another deck may share the template and lack the field.
_RULE = re.compile(
    rf"\{{\{{ (\{{(?:{_QUOTED}: {_QUOTED}(?:, )?)*\}})\[card\[({_QUOTED})\] \| d \| string\]"
    r" \| default\((.*)\) \}\}",
    re.DOTALL,
)
_HEX = re.compile(r"#(?:[\da-fA-F]{3}){1,2}")
_EXPRESSION = re.compile(r"\{\{\s*(.*?)\s*\}\}", re.DOTALL)
_PIECE = re.compile(rf"(?:({_QUOTED})|\((.+?)\))(?: ~ (?=['\"])|(?<=['\"]) ~ |\Z)", re.DOTALL)


class ColorRule(NamedTuple):
    """`otherwise` is for any other value, as a template would write it."""

    field: str
    colors: Mapping[str, str]
    otherwise: str

    @classmethod
    def read(cls, text: str) -> Self | None:
        if not (found := _RULE.fullmatch(text)):
            return None
        try:
            pieces = _PIECE.findall(found[3])
            otherwise = "".join(
                ast.literal_eval(words) if words else f"{{{{ {code} }}}}" for words, code in pieces
            )
            rule = cls(ast.literal_eval(found[2]), ast.literal_eval(found[1]), otherwise)
        except (SyntaxError, ValueError):
            return None
        # One that has been changed by hand beyond this form is left to the hand.
        return rule if _joined(otherwise) == found[3] else None

    def written(self) -> str:
        key = f"card[{self.field!r}] | d | string"
        return f"{{{{ {dict(self.colors)!r}[{key}] | default({_joined(self.otherwise)}) }}}}"


def rule_for(old: str, field: str, values: Sequence[str]) -> ColorRule:
    """Each value starts with a colour of its own. What was there serves for the rest."""
    rule = ColorRule.read(old)
    otherwise = rule.otherwise if rule else "" if "{%" in old else old
    spelt_out = {value: value for value in values if _HEX.fullmatch(value)}
    return ColorRule(field, colors_for(list(values)) | spelt_out, otherwise)


def _joined(text: str) -> str:
    """`{{ tint }} 13%` as one expression: `(tint) ~ ' 13%'`."""
    pieces = _EXPRESSION.split(text)
    terms = [f"({piece})" if n % 2 else repr(piece) for n, piece in enumerate(pieces) if piece]
    return " ~ ".join(terms) or "''"
