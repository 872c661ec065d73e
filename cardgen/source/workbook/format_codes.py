"""The format codes of ECMA-376, part 18.8.31: their sections, and which of those applies."""

import operator
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

# Files give only the number of these. Excel in other countries has its own sign for "$".
BUILT_IN = {1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00"}
BUILT_IN |= {12: "# ?/?", 13: "# ??/??", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy"}
BUILT_IN |= {18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss"}
BUILT_IN |= {45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0", 49: "@"}
BUILT_IN |= dict.fromkeys((5, 6), "$#,##0;($#,##0)")
BUILT_IN |= dict.fromkeys((7, 8), "$#,##0.00;($#,##0.00)")
BUILT_IN |= dict.fromkeys((37, 38), "#,##0;(#,##0)")
BUILT_IN |= dict.fromkeys((39, 40), "#,##0.00;(#,##0.00)")
BUILT_IN |= {41: "#,##0;(#,##0);-", 42: "$#,##0;$(#,##0);$-"}
BUILT_IN |= {43: "#,##0.00;(#,##0.00);-", 44: "$#,##0.00;$(#,##0.00);$-"}
# These depend on the reader's country, so ISO stands in.
BUILT_IN |= dict.fromkeys((14, *range(27, 32), 36, *range(50, 59)), "yyyy-mm-dd")
BUILT_IN |= dict.fromkeys(range(32, 36), "hh:mm:ss") | {22: "yyyy-mm-dd h:mm"}

COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}

_LONGEST_CODE = 255  # as in Excel
_TOKEN = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|(?P<padding>_.)|\*.'
    r"|\[\$(?P<currency>[^\]-]+)[^\]]*\]"
    r"|(?P<bare>\[[^\]]*\]|general|boolean|am/pm|a/p|上午/下午|e[+-]"
    r"|y+|m+|d+|h+|s+|a{3,4}|g+|e+|b+|.)",
    re.IGNORECASE | re.DOTALL,
)
# Whatever is in brackets, and an era, which only a Japanese date has.
_SILENT = re.compile(r"\[.*|g+", re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?) *\]")
_OF_A_DATE = re.compile(r"y+|m+|d+|h+|s+|\[(h+|m+|s+)\]|aaaa?|am/pm|a/p")


class Token(NamedTuple):
    """`code` is empty for text that was quoted, which means nothing but itself."""

    code: str
    text: str


class Condition(NamedTuple):
    sign: str
    bound: float

    def holds_for(self, value: float) -> bool:
        return COMPARISONS[self.sign](value, self.bound)


class Section(NamedTuple):
    tokens: tuple[Token, ...]
    codes: tuple[str, ...]
    condition: Condition | None
    is_of_a_date: bool


@lru_cache(maxsize=256)
def sections_of(code: str) -> tuple[Section, ...]:
    sections: list[list[Token]] = [[]]
    for match in _TOKEN.finditer(code[:_LONGEST_CODE]):
        if (bare := match["bare"]) == ";":
            sections.append([])
        elif bare:
            sections[-1].append(Token(bare.lower(), "" if _SILENT.fullmatch(bare) else bare))
        else:
            text = " " if match["padding"] else "".join(match.groups(""))
            sections[-1].append(Token("", text))
    return tuple(map(_section, sections))


def _section(tokens: list[Token]) -> Section:
    codes = tuple(token.code for token in tokens)
    found = next(filter(None, map(_CONDITION.fullmatch, codes)), None)
    condition = Condition(found[1], float(found[2])) if found else None
    # A unit that was typed without quotation marks, as in `0 dmg`, makes no date.
    first = next((c for c in codes if c in ("0", "#", "?") or _OF_A_DATE.fullmatch(c)), "")
    has_eras = not first and not {"e", "ee", "bb", "bbbb"}.isdisjoint(codes)
    is_of_a_date = bool(_OF_A_DATE.fullmatch(first)) or has_eras
    return Section(tuple(tokens), codes, condition, is_of_a_date and "general" not in codes)


@lru_cache(maxsize=256)
def _for_numbers(code: str) -> list[tuple[Section, Condition | None]]:
    """The sections for numbers, each with the condition that it states or its place implies."""
    sections = list(sections_of(code or "General")[:3])
    if len(sections) > 1 and "@" in sections[-1].codes:
        sections.pop()
    usual = {2: [Condition(">=", 0)], 3: [Condition(">", 0), Condition("<", 0)]}
    implied = [*usual.get(len(sections), []), None]
    pairs = [(own, own.condition or other) for own, other in zip(sections, implied, strict=True)]
    return [*pairs, (sections_of("General")[0], None)]


def section_for(value: float, code: str) -> tuple[Section, bool]:
    """The section that applies, and whether it needs a minus sign added."""
    pairs = _for_numbers(code)

    def place_of(number: float) -> int:
        return next(i for i, (_, test) in enumerate(pairs) if not test or test.holds_for(number))

    place = place_of(value)
    section, own = pairs[place]
    if value >= 0:
        return section, False
    if place == 0 and own and own.bound:
        return section, True
    # A section that no positive number reaches says in its own way that the number is negative.
    bounds = [abs(test.bound) for _, test in pairs if test]
    probes = [bound + step for bound in (0, *bounds) for step in (-1e-6, 0, 1e-6)]
    return section, any(place_of(probe) == place for probe in probes if probe > 0)


def shown_text(text: str, code: str) -> str:
    """A format's last section may put words around text, which stands where its `@` is."""
    sections = sections_of(code)
    if not text or (len(sections) < 4 and "@" not in sections[-1].codes):
        return text
    tokens = sections[-1].tokens
    return "".join(text if t.code in ("@", "general") else t.text for t in tokens).strip()


def shows_nothing(code: str) -> bool:
    """Such as `;;;`, with which people hide a cell."""
    sections = sections_of(code)
    return len(sections) > 3 and not any(t.text.strip() for own in sections for t in own.tokens)
