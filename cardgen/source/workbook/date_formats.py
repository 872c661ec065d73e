"""Dates, times and durations as a spreadsheet shows them."""

import datetime
import re

from cardgen.source.workbook.number_formats import Token, sections_of

_CALENDAR = {"yy": "%y", "yyyy": "%Y", "mm": "%m", "mmm": "%b", "mmmm": "%B"}
_CALENDAR |= {"dd": "%d", "ddd": "%a", "dddd": "%A"}
_SECONDS_IN = {"h": 3600, "m": 60, "s": 1}
_ELAPSED = re.compile(r"\[(h+|m+|s+)\]")
_DAY_ZERO = datetime.datetime(1899, 12, 31)

Moment = datetime.date | datetime.time | datetime.timedelta


def shown_date(value: Moment, code: str) -> str:
    """A format that is not spelt out depends on the reader's country, so ISO stands in."""
    tokens = sections_of(code)[0]
    if not any(token.code.strip("[")[:1] in tuple("ymdhs") for token in tokens):
        return str(value).removesuffix(" 00:00:00")
    moment, has_meridiem = _moment_of(value), any(token.code == "am/pm" for token in tokens)
    parts = {name: moment.strftime(pattern) for name, pattern in _CALENDAR.items()}
    parts |= {"m": str(moment.month), "d": str(moment.day), "mmmmm": parts["mmm"][0]}
    parts["am/pm"] = "AM" if moment.hour < 12 else "PM"
    clock = {"h": (moment.hour % 12 or 12) if has_meridiem else moment.hour, "s": moment.second}
    texts = []
    for index, (own, text) in enumerate(tokens):
        if elapsed := _ELAPSED.fullmatch(own):
            count = (moment - _DAY_ZERO).total_seconds() // _SECONDS_IN[own[1]]
            text = f"{count:0{len(elapsed[1])}.0f}"
        elif own in ("m", "mm") and _is_minutes(tokens, index):
            text = f"{moment.minute:0{len(own)}}"
        elif own[:1] in clock:
            text = f"{clock[own[0]]:0{len(own)}}"
        elif own == "0":
            place = sum(token.code == "0" for token in tokens[:index])
            text = f"{moment.microsecond:06}"[place : place + 1]
        texts.append(parts[own] if own in parts and text.lower() == own else text)
    return "".join(texts).strip()


def _moment_of(value: Moment) -> datetime.datetime:
    if isinstance(value, datetime.timedelta):
        return _DAY_ZERO + value
    if isinstance(value, datetime.time):
        return datetime.datetime.combine(_DAY_ZERO, value)
    if isinstance(value, datetime.datetime):
        return value
    return datetime.datetime.combine(value, datetime.time())


def _is_minutes(tokens: list[Token], index: int) -> bool:
    """An `m` is the month, unless it follows hours or comes before seconds."""
    units = [token.code.strip("[")[:1] for token in tokens]
    before = [unit for unit in units[:index] if unit in tuple("ymdhs")]
    after = [unit for unit in units[index + 1 :] if unit in tuple("ymdhs")]
    return before[-1:] == ["h"] or after[:1] == ["s"]
