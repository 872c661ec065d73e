"""Text as numbers and truth values."""

import re
from decimal import Decimal

from cardgen.base.findings import Problem

_NUMBER = re.compile(r"[+-]?([0-9]{1,18}(\.[0-9]*)?|\.[0-9]+)")
_EXPONENT = re.compile(r"[+-]?[0-9]{1,18}(\.[0-9]{0,18})?[eE][+-]?0?[0-9]")
# Groups of three digits, and perhaps decimals after a different sign.
_GROUPED = re.compile(
    r"(?P<whole>[+-]?[1-9][0-9]{0,2}(?P<sign>[,.'’ \xa0\u202f])[0-9]{3}(?:(?P=sign)[0-9]{3})*)"
    r"(?:(?!(?P=sign))[.,](?P<fraction>[0-9]+))?"
)
_ROUND_THOUSANDS = re.compile(r"[+−-]?[1-9][0-9]{0,2}[.,]000")
# A true minus sign, and the full-width forms that East Asian keyboards type.
_AS_ASCII = str.maketrans("−－＋．０１２３４５６７８９", "--+.0123456789")
_TRUTH = {"true": True, "yes": True, "false": False, "no": False}


def parse_number(text: str) -> int | float:
    """A number. A whole one is an int however it is written, so `2.0` prints as 2."""
    plain = text.strip().translate(_AS_ASCII)
    if not _NUMBER.fullmatch(plain):
        plain = _in_plain_digits(plain)
    if not _NUMBER.fullmatch(plain):
        hint = "write digits alone, with a point for decimals"
        raise Problem("wrong-type", f'expected a number, found "{text}"', hint)
    whole, _, fraction = plain.partition(".")
    return float(plain) if fraction.strip("0") else int(whole if whole.strip("+-") else "0")


def _in_plain_digits(text: str) -> str:
    """Without an exponent or separators of thousands."""
    if _EXPONENT.fullmatch(text):
        return f"{Decimal(text):f}"
    grouped = _GROUPED.fullmatch(text)
    if not grouped:
        return text
    whole, sign, fraction = grouped.group("whole", "sign", "fraction")
    if sign == "," and whole.count(",") == 1 and not fraction:
        raise Ambiguous(text)
    return f"{whole.replace(sign, '')}.{fraction or ''}"


class Ambiguous(Problem):
    """A lone sign before three digits marks thousands in some countries, decimals in others."""

    def __init__(self, text: str) -> None:
        whole, digits = text[:-4], text[-3:]
        self.thousands, self.decimal = whole + digits, f"{whole}.{digits}".rstrip("0").rstrip(".")
        message = f'"{text}" could mean {self.thousands} or {self.decimal}'
        # A fourth decimal, or a missing third, leaves no doubt.
        plain = self.decimal if digits.endswith("0") else f"{self.decimal}0"
        super().__init__("wrong-type", message, f"write {self.thousands} or {plain}")


def parse_integer(text: str) -> int:
    if _ROUND_THOUSANDS.fullmatch(text.strip()):
        raise Ambiguous(text.strip())
    try:
        number = parse_number(text)
    except Ambiguous as doubt:
        # Of its two readings, only this is a whole number.
        return int(doubt.thousands)
    except Problem:
        number = None
    if not isinstance(number, int):
        hint = "write digits alone, such as 2"
        raise Problem("wrong-type", f'expected a whole number, found "{text}"', hint)
    return number


def parse_boolean(text: str) -> bool:
    truth = _TRUTH.get(text.strip().lower())
    if truth is None:
        raise Problem("wrong-type", f'expected true or false, found "{text}"')
    return truth
