"""Columns that are for the designer or another tool, and not for players."""

import math
import re
from collections.abc import Mapping
from itertools import combinations

from cardgen.loading.description.switches import may_include_cards, off_values
from cardgen.loading.description.values import MOST, SOME, ColumnValues
from cardgen.loading.roles import plain_name, role_by_words

_HEX_COLOR = re.compile(r"#[0-9a-fA-F]{3,8}|rgba?\(.*")
_NUMBER = re.compile(r"[+-]?\d{1,12}([.,]\d+)?")
_COMPUTED = re.compile(r"-?\d*[.,]\d{4,}")
_LAYOUT_WORDS = "template layout font fontsize width height scale spacing offset override padding "
_LAYOUT_WORDS += "margin align css rotation watermark errata uuid guid slug"
_OF_LOOKS = "color colour outline size position"
_ALSO_OF_PLAY = (["width"], ["height"], ["scale"])
_WORKING_WORDS = "est estimate estimated todo playtest playtesting debug calc changelog winrate"
_NOTE_WORDS = "note notes comment comments remarks feedback idea ideas notiz notizen kommentar"
_ABOUT_THE_WORK = "status done version author updated modified created tested balance"
# Fewer cards may add up by chance.
_FEWEST_SUMMED = 3
_MOST_COMPARED = 40


def working_columns(
    spare: Mapping[str, ColumnValues], columns: Mapping[str, ColumnValues], has_text: bool
) -> dict[str, str]:
    """The reason for each of the `spare` ones that is not to be printed."""
    is_note = {key: column.has(_NOTE_WORDS) for key, column in spare.items()}
    # In a file with no other words, the comments are the rules.
    has_card_text = has_text or any(c.is_prose and not is_note[key] for key, c in spare.items())
    numbers = {key: own for key, column in columns.items() if (own := _numbers(column))}
    numbers = dict(list(numbers.items())[:_MOST_COMPARED])
    reasons = {}
    for key, column in spare.items():
        if is_note[key] and has_card_text:
            reasons[key] = "notes"
        elif column.is_too_long and sum(other.is_prose for other in columns.values()) > 1:
            reasons[key] = "too long for a card"
        elif reason := _reason(column):
            reasons[key] = reason
        elif key in numbers and _is_worked_out(key, numbers, column.is_computed):
            reasons[key] = "working figures"
    return reasons


def _reason(column: ColumnValues) -> str | None:
    is_a_setting = column.has(_LAYOUT_WORDS) and column.words not in _ALSO_OF_PLAY
    is_a_setting |= column.words[:1] in (["show"], ["hide"]) and len(set(column.values)) <= 2
    is_a_setting |= column.has("text title border background") and column.has(_OF_LOOKS)
    if is_a_setting or column.share(_HEX_COLOR.fullmatch) > MOST:
        return "layout"
    if column.is_files or role_by_words(column.header) == "art":
        return "files or addresses"
    if column.is_code:
        return "code"
    # A formula often comes out round, so some long decimals are enough to give it away.
    if column.has(_WORKING_WORDS) or column.share(_COMPUTED.fullmatch) > SOME:
        return "working figures"
    values = set(column.values)
    is_a_switch = off_values(column.header, values) or may_include_cards(column.header, values)
    is_of_rows = column.words[:1] in (["row"], ["line"]) and len(values) == len(column.values) > 2
    is_of_the_work = plain_name(column.header) in _ABOUT_THE_WORK.split() and not column.is_prose
    if is_a_switch or is_of_the_work or (is_of_rows and column.is_whole_numbers):
        return "about the work"
    return None


def _numbers(column: ColumnValues) -> list[float]:
    if not all(map(_NUMBER.fullmatch, column.values)):
        return []
    return [float(value.replace(",", ".")) for value in column.values]


def _is_worked_out(key: str, numbers: Mapping[str, list[float]], is_computed: bool) -> bool:
    """Fractions that a formula gives, or that other columns add up to. Players count in ones."""
    own = numbers[key]
    if sum(not value.is_integer() for value in own) <= SOME * len(own):
        return False
    others = [each for other, each in numbers.items() if other != key and len(each) == len(own)]
    return is_computed or (
        len(own) >= _FEWEST_SUMMED
        and any(
            all(
                math.isclose(value, first + second * sign, abs_tol=0.011)
                for value, first, second in zip(own, *pair[::order], strict=True)
            )
            for pair in combinations(others, 2)
            for sign, order in ((1, 1), (-1, 1), (-1, -1))
        )
    )
