"""The language, calendar and numerals that a format code names, as in `[$-407]` or `[DBNum1]`."""

import re
from contextlib import suppress
from functools import lru_cache
from locale import windows_locale
from typing import TYPE_CHECKING, NamedTuple

from cardgen.source.workbook.format_codes import Section

if TYPE_CHECKING:
    from babel import Locale

_TAG = re.compile(r"\[\$-(?:([0-9a-f]{1,8})|([a-z]{2,3}(?:-\w+)?).*)\]")
_NUMERALS = re.compile(r"\[dbnum([123])\]")
_BUDDHIST = 7
# The lowest ten bits of a Windows locale's number are its language.
_LANGUAGE_BITS = 0x3FF
_USUAL_COUNTRY = 0x400
# The zero of each script, from the second that a locale's number can name.
_ZEROS = dict(enumerate("٠۰०০੦૦୦௦౦೦൦๐໐༠၀", 2))
# The ten digits, and then the words for 10, 100, 1,000, 10,000 and 100,000,000.
_PLAIN_HAN = "〇一二三四五六七八九十百千"
_HAN = {
    ("1", "zh"): _PLAIN_HAN + "万亿",
    ("1", "ja"): _PLAIN_HAN + "万億",
    ("1", "ko"): "零" + _PLAIN_HAN[1:] + "萬億",
    ("2", "zh"): "零壹贰叁肆伍陆柒捌玖拾佰仟万亿",
    ("2", "ja"): "〇壱弐参四伍六七八九拾百阡萬億",
    ("2", "ko"): "零壹貳參四伍六七八九拾佰仟萬億",
}
_POWERS = {10**8: 14, 10**4: 13, 1000: 12, 100: 11, 10: 10}


class FormatLocale(NamedTuple):
    """`names` is None for English, which spares most workbooks the loading of Babel."""

    names: "Locale | None" = None
    is_buddhist: bool = False
    numerals: str = ""

    @property
    def language(self) -> str:
        return self.names.language if self.names else "en"

    def with_its_signs(self, number: str) -> str:
        """With this language's decimal sign and separator of thousands."""
        if not self.names:
            return number
        signs = self.names.number_symbols["latn"]
        return number.translate({ord("."): signs["decimal"], ord(","): signs["group"]})

    def with_its_digits(self, number: str) -> str:
        if not self.numerals:
            return number
        return number.translate(str.maketrans("0123456789", self.numerals[:10]))

    def spelt(self, number: str) -> str:
        """Han numerals name each power of ten before the point."""
        whole, point, rest = number.partition(".")
        if len(self.numerals) <= 10 or not whole.isdecimal():
            return self.with_its_digits(number)
        return self._in_words(int(whole)) + point + self.with_its_digits(rest)

    def _in_words(self, number: int) -> str:
        if number < 10:
            return self.numerals[number]
        power = next(power for power in _POWERS if power <= number)
        times, rest = divmod(number, power)
        is_bare = times == 1 and power <= 1000 and self.language == "ja"
        words = ("" if is_bare else self._in_words(times)) + self.numerals[_POWERS[power]]
        gap = self.numerals[0] if rest * 10 < power and self.language == "zh" else ""
        return words + gap + self._in_words(rest) if rest else words


@lru_cache(maxsize=256)
def locale_of(section: Section) -> FormatLocale:
    tag = next(filter(None, map(_TAG.fullmatch, section.codes)), None)
    number = int(tag[1], 16) if tag and tag[1] else 0
    usual = windows_locale.get(number & _LANGUAGE_BITS | _USUAL_COUNTRY, "en")
    name = tag[2] if tag and tag[2] else windows_locale.get(number & 0xFFFF, usual)
    names = _names_in(name.replace("-", "_"))
    numerals = ""
    if zero := _ZEROS.get(number >> 24):
        numerals = "".join(chr(ord(zero) + digit) for digit in range(10))
    elif names and (kind := next(filter(None, map(_NUMERALS.fullmatch, section.codes)), None)):
        wide = "０１２３４５６７８９" if kind[1] == "3" else ""
        numerals = _HAN.get((kind[1], names.language), wide)
    return FormatLocale(names, number >> 16 & 0xFF == _BUDDHIST, numerals)


def _names_in(name: str) -> "Locale | None":
    language = name.partition("_")[0]
    if language != "en":
        from babel import Locale, UnknownLocaleError

        for known in (name, language):
            with suppress(UnknownLocaleError, ValueError):
                return Locale.parse(known)
    return None
