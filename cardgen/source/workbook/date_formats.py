"""Dates, times and durations as a spreadsheet shows them."""

import datetime
import re

from cardgen.source.workbook.format_codes import Section, sections_of
from cardgen.source.workbook.format_locales import FormatLocale, locale_of

_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_SECONDS_IN = {"h": 3600, "m": 60, "s": 1}
_ELAPSED = re.compile(r"\[(h+|m+|s+)\]")
_MERIDIEMS = ("am/pm", "a/p", "上午/下午")
_DAY_ZERO = datetime.datetime(1899, 12, 30)
_DAY = datetime.timedelta(days=1)
# Excel counts a 29 February in 1900, so the days before this one are one later there.
_LEAP_DAY = 60
_DAYS_TO_1904 = 1462
_BUDDHIST_YEARS = 543
# Each Japanese era's first day, initial and name.
_ERAS = (
    (datetime.date(2019, 5, 1), "R", "令和"),
    (datetime.date(1989, 1, 8), "H", "平成"),
    (datetime.date(1926, 12, 25), "S", "昭和"),
    (datetime.date(1912, 7, 30), "T", "大正"),
    (datetime.date(1868, 1, 1), "M", "明治"),
)

Moment = datetime.date | datetime.time | datetime.timedelta


def days_of(value: Moment) -> float:
    """The number that a spreadsheet keeps for it."""
    if isinstance(value, datetime.timedelta):
        return value / _DAY
    if isinstance(value, datetime.time):
        value = datetime.datetime.combine(_DAY_ZERO, value)
    elif not isinstance(value, datetime.datetime):
        value = datetime.datetime.combine(value, datetime.time())
    return (value.replace(tzinfo=None) - _DAY_ZERO) / _DAY


def moment_of(days: float, is_from_1904: bool = False) -> datetime.datetime:
    """Raises OverflowError outside the years 1 to 9999."""
    start = _DAYS_TO_1904 if is_from_1904 else int(0 <= days < _LEAP_DAY)
    return _DAY_ZERO + datetime.timedelta(start, milliseconds=round(days * 86_400_000))


def shown_date(value: Moment, code: str) -> str:
    """A date that is stored as one. With no format for dates, ISO stands in."""
    section = sections_of(code)[0]
    if not section.is_of_a_date:
        return str(value).removesuffix(" 00:00:00")
    return shown_days(days_of(value), section)


def shown_days(days: float, section: Section, is_from_1904: bool = False) -> str:
    codes, locale = section.codes, locale_of(section)
    places = min(codes.count("0"), 3)
    is_elapsed = any(map(_ELAPSED.fullmatch, codes))
    sign = "-" if is_elapsed and days < 0 else ""
    days = abs(days) if is_elapsed else days
    # A clock drops what is left of a second, and a stopwatch rounds it.
    seconds = round(days * 86_400, places if places or is_elapsed else 3)
    moment = moment_of(seconds / 86_400, is_from_1904)
    hour = (moment.hour % 12 or 12) if set(_MERIDIEMS) & set(codes) else moment.hour
    clock = {"h": hour, "m": moment.minute, "s": moment.second}
    decimals = iter(f"{moment.microsecond:06}")
    texts = []
    for index, (code, text) in enumerate(section.tokens):
        if elapsed := _ELAPSED.fullmatch(code):
            text = f"{seconds // _SECONDS_IN[code[1]]:0{len(elapsed[1])}.0f}"
        elif code[:1] in ("h", "s") or (code in ("m", "mm") and _is_minutes(codes, index)):
            text = f"{clock[code[0]]:0{min(len(code), 2)}}"
        elif code in _MERIDIEMS:
            text = _meridiem(code, moment.hour >= 12, locale)
        elif code == "0":
            text = next(decimals, "0")
        elif code and (part := _calendar_part(code, moment.date(), codes, locale)) is not None:
            text = part
        texts.append(locale.with_its_digits(text) if code else text)
    return sign + "".join(texts).strip()


def _is_minutes(codes: tuple[str, ...], index: int) -> bool:
    """An `m` is the month, unless it follows hours or comes before seconds."""
    units = [code.strip("[]")[:1] if len(set(code.strip("[]"))) == 1 else "" for code in codes]
    before = [unit for unit in units[:index] if unit in tuple("ymdhs")]
    after = [unit for unit in units[index + 1 :] if unit in tuple("ymdhs")]
    return before[-1:] == ["h"] or after[:1] == ["s"] or before == ["s"]


def _meridiem(code: str, is_late: bool, locale: FormatLocale) -> str:
    if code != "am/pm":
        return code.split("/")[is_late]
    half = "pm" if is_late else "am"
    names = locale.names.day_periods["format"]["abbreviated"] if locale.names else {}
    return str(names.get(half, half.upper()))


def _calendar_part(
    code: str, day: datetime.date, codes: tuple[str, ...], locale: FormatLocale
) -> str | None:
    letter, length = code[0], len(code)
    if code != letter * length:
        return None
    if letter in "eg" and locale.language == "ja":
        first, initial, name = next((era for era in _ERAS if era[0] <= day), _ERAS[-1])
        era = {1: initial, 2: name[0]}.get(length, name)
        return era if letter == "g" else f"{day.year - first.year + 1:0{length}}"
    if letter in "yeb":
        year = day.year + (_BUDDHIST_YEARS if letter == "b" or locale.is_buddhist else 0)
        return f"{year:04}" if length > 2 or letter == "e" else f"{year % 100:02}"
    if letter in "md" and length <= 2:
        return f"{day.month if letter == 'm' else day.day:0{length}}"
    if letter == "m":
        name = _month(day, length == 3, "d" in codes or "dd" in codes, locale)
        return name[0] if length == 5 else name
    if letter in "da" and length > 2:
        return _weekday(day, length == 3, locale)
    return None


def _month(day: datetime.date, is_short: bool, has_a_day: bool, locale: FormatLocale) -> str:
    if not locale.names:
        return _MONTHS.split()[day.month - 1][: 3 if is_short else None]
    # Many languages decline a month's name after its day.
    forms = locale.names.months["format" if has_a_day and not is_short else "stand-alone"]
    return str(forms["abbreviated" if is_short else "wide"][day.month])


def _weekday(day: datetime.date, is_short: bool, locale: FormatLocale) -> str:
    if not locale.names:
        return _DAYS.split()[day.weekday()][: 3 if is_short else None]
    forms = locale.names.days["stand-alone"]
    return str(forms["abbreviated" if is_short else "wide"][day.weekday()])
