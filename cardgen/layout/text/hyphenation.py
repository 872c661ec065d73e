"""Where words may be divided."""

import re
from functools import cache, lru_cache
from typing import Any

from cardgen.graphics.glyphs import Word
from cardgen.graphics.shaping import Shaper

# Pyphen's dictionaries whose own notices offer a licence other than the GPL.
DICTIONARIES = {
    "en": "en_US",
    "en-gb": "en_GB",
    "de": "de_DE",
    "pt": "pt_BR",
    **{code: code for code in ("ca", "da", "el", "es", "et", "fr", "hr", "hu", "it", "lt", "lv")},
    **{code: code for code in ("pl", "sl", "sr", "sv")},
}
# In letters. A shorter word, or a shorter part of one, looks stranded.
_WORD = re.compile(r"[^\W\d_]{6,40}")
_FEWEST_BEFORE = 2
_FEWEST_AFTER = 3


def dictionary_for(language: str) -> str | None:
    """A game that names no language is taken to be in English."""
    return DICTIONARIES.get(language or "en") or DICTIONARIES.get(language[:2])


@cache
def _hyphenator(dictionary: str) -> Any:
    import pyphen

    return pyphen.Pyphen(lang=dictionary, left=_FEWEST_BEFORE, right=_FEWEST_AFTER)


@lru_cache(maxsize=20_000)
def syllables(word: Word, dictionary: str, shaper: Shaper) -> list[Word]:
    """Names stay whole, but in German every noun has a capital."""
    letters = _WORD.search(word.text)
    if not (letters and word.font) or word.hyphen or "-" in word.text:
        return [word]
    if letters[0][0].isupper() and not dictionary.startswith("de"):
        return [word]
    # A few dictionaries would change the spelling at a break, which is left out.
    places = (at for at in _hyphenator(dictionary).positions(letters[0]) if not at.data)
    return shaper.divided(word, (letters.start() + at for at in places))
