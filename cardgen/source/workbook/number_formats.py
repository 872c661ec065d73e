"""Numbers and text as a spreadsheet shows them, by the format codes of ECMA-376, part 18.8.31."""

import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

# Files give only the number of these. Excel in other countries has its own sign for "$".
BUILT_IN = {1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00"}
BUILT_IN |= {12: "# ?/?", 13: "# ??/??", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy"}
BUILT_IN |= {
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "yyyy-mm-dd h:mm",
}
BUILT_IN |= {45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0", 49: "@"}
BUILT_IN |= dict.fromkeys((5, 6), "$#,##0;($#,##0)")
BUILT_IN |= dict.fromkeys((7, 8), "$#,##0.00;($#,##0.00)")
BUILT_IN |= dict.fromkeys((37, 38), "#,##0;(#,##0)")
BUILT_IN |= dict.fromkeys((39, 40), "#,##0.00;(#,##0.00)")
BUILT_IN |= {41: "#,##0;(#,##0);-", 42: "$#,##0;$(#,##0);$-"}
BUILT_IN |= {43: "#,##0.00;(#,##0.00);-", 44: "$#,##0.00;$(#,##0.00);$-"}

_LONGEST_CODE = 255  # as in Excel
_TOKEN = re.compile(
    r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|[_*].'
    r"|(\[[^\]]*\]|general|am/pm|e[+-]|y+|m+|d+|h+|s+|.)",
    re.IGNORECASE,
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d+\.?\d*)\]")
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_COMPARISONS |= {"=": operator.eq, "<>": operator.ne}
_DIGITS = ("#", "0", "?")
_FRACTION = re.compile(r"(?P<whole>[#0?,]+ +)?[#0?]+ */ *(?P<under>[1-9]\d*|[#0?]+)")


class Token(NamedTuple):
    """`code` is empty for text that was quoted, which means nothing but itself."""

    code: str
    text: str


def exact(value: float) -> str:
    return f"{Decimal(f'{value:.15g}'):f}"


@lru_cache(maxsize=256)
def sections_of(code: str) -> list[list[Token]]:
    sections: list[list[Token]] = [[]]
    for match in _TOKEN.finditer(code[:_LONGEST_CODE]):
        *quoted, bare = match.groups("")
        if bare == ";":
            sections.append([])
        else:
            text = "".join(quoted) or ("" if bare.startswith("[") else bare)
            sections[-1].append(Token(bare.lower(), text))
    return sections


def _section_for(value: float, sections: list[list[Token]]) -> tuple[list[Token], bool]:
    """The section that applies, and whether it needs a minus sign added."""
    tests = [next(filter(None, (_CONDITION.match(t.code) for t in s)), None) for s in sections]
    if any(tests):
        for section, test in zip(sections, tests, strict=True):
            if not test or _COMPARISONS[test[1]](value, float(test[2])):
                return section, value < 0 and all(token.text != "-" for token in section)
    if value == 0 and len(sections) > 2:
        return sections[2], False
    return (sections[1], False) if value < 0 and len(sections) > 1 else (sections[0], value < 0)


def shown_text(text: str, code: str) -> str:
    """A format's last section may put words around text, which stands where its `@` is."""
    tokens = sections_of(code)[-1]
    if not text or all(token.code != "@" for token in tokens):
        return text
    return "".join(text if token.code == "@" else token.text for token in tokens).strip()


def shown_number(value: float, code: str) -> str:
    if not code:
        return _general(value)
    tokens, has_minus = _section_for(value, sections_of(code))
    codes = [token.code for token in tokens]
    texts = [_general(abs(value)) if t.code in ("general", "@") else t.text for t in tokens]
    amount = abs(Decimal(exact(value))) * 100 ** codes.count("%")
    if {"e+", "e-"} & set(codes):
        _fill_in_exponent(amount, codes, texts)
    elif not _fill_in_fraction(amount, tokens, texts) and set(_DIGITS) & set(codes):
        has_minus &= _fill_in(amount, codes, texts)
    shown = "".join(texts).strip()
    return "-" + shown if shown and has_minus else shown


def _fill_in_exponent(amount: Decimal, codes: list[str], texts: list[str]) -> None:
    at = next(index for index, code in enumerate(codes) if code in ("e+", "e-"))
    point = codes.index(".") if "." in codes[:at] else at
    wholes, decimals = (
        sum(c in _DIGITS for c in part) for part in (codes[:point], codes[point:at])
    )
    power = Context(prec=max(wholes + decimals, 1)).plus(amount).adjusted() if amount else 0
    # With several places before the point, the power is a multiple of their number.
    power -= power % (wholes or 1)
    mantissa, exponent = texts[:at], texts[at + 1 :]
    _fill_in(amount.scaleb(-power), codes[:at], mantissa)
    _fill_in(Decimal(abs(power)), codes[at + 1 :], exponent)
    plus = "+" if codes[at] == "e+" else ""
    sign = "-" if power < 0 else plus
    texts[:] = [*mantissa, texts[at][0] + sign, *exponent]


def _fill_in_fraction(amount: Decimal, tokens: list[Token], texts: list[str]) -> bool:
    """Returns whether the format is that of a fraction."""
    # One character for each token, so that a match's place is its place among them.
    spelt = "".join(map(_as_one_character, tokens))
    found = _FRACTION.search(spelt)
    if not found:
        return False
    if found["under"][0] in _DIGITS:
        nearest = Fraction(amount).limit_denominator(10 ** len(found["under"]) - 1)
        over, under = nearest.as_integer_ratio()
    else:
        under = int(found["under"])
        over = int((amount * under).to_integral_value(ROUND_HALF_UP))
    whole, over = divmod(over, under) if found["whole"] else (0, over)
    words = [str(whole)] if whole or not over else []
    if over:
        words.append(f"{over}/{under}")
    texts[found.start() : found.end()] = [" ".join(words)]
    return True


def _as_one_character(token: Token) -> str:
    if len(token.code) == 1:
        return token.code
    return " " if token.text == " " else "…"


def _general(value: float) -> str:
    """The General format shows about ten figures."""
    return exact(value if value == int(value) else float(f"{value:.10g}"))


def _fill_in(amount: Decimal, codes: list[str], texts: list[str]) -> bool:
    """Put the digits into `texts`. Returns whether any is left after rounding."""
    places = [index for index, code in enumerate(codes) if code in _DIGITS]
    point = codes.index(".") if "." in codes else len(codes)
    wholes, fractions = [i for i in places if i < point], [i for i in places if i > point]
    is_grouped = False
    for index, code in enumerate(codes):
        if code == "," and places and index > places[0] and not texts[index - 1].strip("#0?"):
            texts[index] = ""
            # Between digits a comma groups them. After the last, it counts in thousands.
            is_between = any(place > index for place in wholes)
            is_grouped, amount = is_grouped or is_between, amount / (1 if is_between else 1000)
    amount = amount.quantize(Decimal(10) ** -len(fractions), ROUND_HALF_UP, Context(prec=2000))
    whole, _, fraction = format(amount, ",f" if is_grouped else "f").partition(".")
    whole, fraction = whole.lstrip("0"), fraction.rstrip("0")
    for index in reversed(wholes):
        digits = whole if index == wholes[0] else whole[-1:]
        whole = whole.removesuffix(digits)
        texts[index] = digits or _padding(codes[index])
    for index in fractions:
        texts[index], fraction = fraction[:1] or _padding(codes[index]), fraction[1:]
    if point < len(codes):
        has_decimals = any(texts[index] for index in fractions)
        texts[point] = whole + "." if has_decimals else whole
    return bool(amount)


def _padding(code: str) -> str:
    """What a digit's place shows when the number has no digit for it."""
    return "0" if code == "0" else ""
