"""Whether 1.000 and 1,000 are a thousand or one, going by the numbers around them."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Literal

from cardgen.source.nodes import Scalar

Meaning = Literal["thousands", "decimals", "doubt"]

EITHER = re.compile(r"[+−-]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_PLAIN = re.compile(r"[+−-]?([0-9]{1,18})")
# Group 1 is the sign of decimals. A lone one before three digits proves nothing.
_WITH_DECIMALS = re.compile(r"[+−-]?(?:[0-9]*|[1-9][0-9]{0,2}(?:[., '’][0-9]{3})+)([.,])[0-9]+%?")
# Group 1 is the sign of thousands.
_WITH_MILLIONS = re.compile(r"[+−-]?[1-9][0-9]{0,2}([.,])[0-9]{3}(?:\1[0-9]{3})+")
_CURRENCY = re.compile(r"^[$€£¥₹₽₩]\s?(?=\d)|(?<=\d)\s?[$€£¥₹₽₩]$")
_OTHER = {".": ",", ",": "."}
_HUNDREDS = 3
_LONGEST = len("-123.456 €")


def without_currency(text: str) -> str:
    return _CURRENCY.sub("", text)


def settle_numbers(
    columns: Mapping[str, list[Scalar]], whole: Collection[str], has_semicolons: bool
) -> None:
    """Give each such cell its `number`, or mark it as in doubt.

    `whole` names the columns that must hold whole numbers. Semicolons divide the cells in countries
    that write a comma for decimals.
    """
    in_the_file: set[str] | None = None
    for header, cells in columns.items():
        unsettled = {cell: without_currency(cell.text) for cell in cells if _may_be_either(cell)}
        if not unsettled:
            continue
        if in_the_file is None:
            in_the_file = _decimal_signs(
                without_currency(cell.text) for own in columns.values() for cell in own
            )
        column = [without_currency(cell.text) for cell in cells]
        for sign in {digits[-4] for digits in unsettled.values()}:
            alike = {cell: digits for cell, digits in unsettled.items() if digits[-4] == sign}
            meaning = _meaning(
                list(alike.values()), column, in_the_file, header in whole, has_semicolons
            )
            for cell, digits in alike.items():
                cell.is_in_doubt = meaning == "doubt"
                if meaning != "doubt":
                    cell.number = digits.replace(sign, "" if meaning == "thousands" else ".")


def _may_be_either(cell: Scalar) -> bool:
    text = cell.text
    if len(text) > _LONGEST or cell.number is not None or not ("." in text or "," in text):
        return False
    return bool(EITHER.fullmatch(without_currency(text)))


def _decimal_signs(texts: Iterable[str]) -> set[str]:
    """The signs that these cells show to mark decimals."""
    signs = set()
    for text in set(texts):
        if millions := _WITH_MILLIONS.fullmatch(text):
            signs.add(_OTHER[millions[1]])
        elif (decimals := _WITH_DECIMALS.fullmatch(text)) and not EITHER.fullmatch(text):
            signs.add(decimals[1])
    return signs


def _meaning(
    alike: list[str],
    column: list[str],
    in_the_file: set[str],
    is_whole: bool,
    has_semicolons: bool,
) -> Meaning:
    """The evidence is taken from the strongest down."""
    sign, shown = alike[0][-4], _decimal_signs(column)
    if shown:
        return _by_signs(sign, shown)
    widths = [len(plain[1]) for text in column if (plain := _PLAIN.fullmatch(text))]
    are_round = [text.endswith("000") for text in alike]
    if is_whole and not all(are_round):
        return "thousands"
    # A sheet that shows 1.500 for one and a half would show 250 as 250.000.
    has_a_spare_zero = any(text.endswith("0") for text in alike)
    has_hundreds = max(widths, default=0) >= _HUNDREDS
    if widths and (any(are_round) or (has_a_spare_zero and has_hundreds)):
        return "thousands"
    if in_the_file:
        return _by_signs(sign, in_the_file)
    is_unusual_for_decimals = has_semicolons if sign == "." else not has_semicolons
    if is_unusual_for_decimals:
        fits = max(widths, default=0) == _HUNDREDS or (has_a_spare_zero and widths)
        return "thousands" if fits else "doubt"
    if is_whole or (has_a_spare_zero and widths) or (sign == "," and has_hundreds):
        return "doubt"
    return "decimals"


def _by_signs(sign: str, decimal_signs: set[str]) -> Meaning:
    if len(decimal_signs) > 1:
        return "doubt"
    return "decimals" if sign in decimal_signs else "thousands"
