"""Numbers as a spreadsheet shows them."""

import re
from contextlib import suppress
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from cardgen.source.workbook.date_formats import shown_days
from cardgen.source.workbook.format_codes import Section, Token, section_for
from cardgen.source.workbook.format_locales import locale_of

_DIGITS = frozenset("#0?")
_FRACTION = re.compile(
    r"(?:(?P<whole>[#0?,]+)(?P<gap>[ …]+))?(?P<over>[#0?]+) */ *(?P<under>[1-9]\d*|[#0?]+)"
)
# The General format gives an exponent to numbers outside these.
_SMALLEST_PLAIN = 1e-9
_LARGEST_PLAIN = 1e16


def exact(value: float) -> str:
    """In plain digits, of which a spreadsheet keeps fifteen."""
    text = f"{value + 0:.15g}"
    return f"{Decimal(text):f}" if "e" in text else text


def shown_number(value: float, code: str, is_from_1904: bool = False) -> str:
    if code in ("", "General"):
        return _general(value)
    section, has_minus = section_for(value, code)
    if section.is_of_a_date:
        with suppress(OverflowError):
            return shown_days(value, section, is_from_1904)
        return _general(value)
    if "boolean" in section.codes:
        return "TRUE" if value else "FALSE"
    texts, is_left = _filled_in(abs(value), section)
    shown = re.sub(" +", " ", "".join(texts)).strip()
    is_signed = section.condition is not None and shown.startswith(("-", "−"))
    return "-" + shown if has_minus and is_left and not is_signed else shown


def _filled_in(value: float, section: Section) -> tuple[list[str], bool]:
    """The section's texts with the number among them, and whether any of it is left to see."""
    codes, locale = list(section.codes), locale_of(section)
    texts = [token.text for token in section.tokens]
    amount = Decimal(exact(value)) * (100 if "%" in codes else 1)
    is_left = False
    if {"e+", "e-"} & set(codes):
        is_left = _fill_in_exponent(amount, codes, texts)
    elif found := _FRACTION.search("".join(map(_as_one_character, section.tokens))):
        is_left = _fill_in_fraction(amount, found, texts)
    elif _DIGITS & set(codes):
        is_left = _fill_in(amount, codes, texts)
    for index, code in enumerate(codes):
        if code in ("general", "@"):
            texts[index], is_left = locale.with_its_signs(locale.spelt(_general(value))), True
        elif code in _DIGITS or code == ".":
            texts[index] = locale.with_its_signs(locale.with_its_digits(texts[index]))
    return texts, is_left


def _fill_in_exponent(amount: Decimal, codes: list[str], texts: list[str]) -> bool:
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
    return bool(amount)


def _fill_in_fraction(amount: Decimal, found: re.Match[str], texts: list[str]) -> bool:
    if found["under"][0] in _DIGITS:
        nearest = Fraction(amount).limit_denominator(10 ** len(found["under"]) - 1)
        over, under = nearest.as_integer_ratio()
    else:
        under = int(found["under"])
        over = int((amount * under).to_integral_value(ROUND_HALF_UP))
    whole, over = divmod(over, under) if found["whole"] else (0, over)
    words = []
    if found["whole"] and (whole or not over or "0" in found["whole"]):
        words.append(format(whole, "," if "," in found["whole"] else ""))
    if over or not found["whole"] or "0" in found["over"]:
        padded = str(under).zfill(found["under"].count("0"))
        words.append(f"{str(over).zfill(found['over'].count('0'))}/{padded}")
    gap = "".join(texts[found.start("gap") : found.end("gap")])
    texts[found.start() : found.end()] = [gap.join(words), *[""] * (len(found[0]) - 1)]
    return bool(whole or over)


def _as_one_character(token: Token) -> str:
    """So that a match's place in a section's spelling is its place among the tokens."""
    if len(token.code) == 1:
        return token.code
    return " " if token.text == " " else "…"


def _general(value: float) -> str:
    """The General format shows about ten figures."""
    if value and not _SMALLEST_PLAIN <= abs(value) < _LARGEST_PLAIN:
        return f"{value:.6G}"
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
    whole, _, fraction = f"{amount:f}".partition(".")
    whole, fraction = whole.lstrip("0"), fraction.rstrip("0")
    if is_grouped:
        whole = whole.zfill(sum(codes[index] == "0" for index in wholes))
        whole = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", whole)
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
