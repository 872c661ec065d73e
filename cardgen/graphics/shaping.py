"""Text to glyphs. Each word is shaped once, in ems, so that it serves every size and card."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, partial
from itertools import accumulate, groupby, pairwise, repeat
from operator import attrgetter
from typing import Any

import uharfbuzz as hb
from unicode_segmentation_rs import graphemes, line_break_units

from cardgen.graphics.fonts import BUNDLED_FAMILIES, Font
from cardgen.graphics.glyphs import Glyph, Word

# A word with its spaces. Punctuation that French sets apart stays with its word.
_CHUNK = re.compile(r"(?:« +)?[^ ]+(?: +[?!:;»%][^ ]*)* *| +")
_SET_APART = re.compile("[?!:;«»%]")
_PLAIN_CHUNK = re.compile(r"[^ ]+ *| +")
SOFT_HYPHEN = "\xad"
_CACHED_CHUNKS = 50_000
_NO_LIGATURES = {"liga": False, "clig": False}

_advance_of, _text_of = attrgetter("advance"), attrgetter("text")
_id_of, _cluster_of, _position_of = map(attrgetter, ("codepoint", "cluster", "position"))

# So few characters look stranded on either side of a dash or slash. Those before include it.
_STRANDED_BEFORE = 3
_STRANDED_AFTER = 2
# A slash is a break only in something as long as an address.
_SHORTEST_ADDRESS = 20


class Shaper:
    """Shapes in the first of `fonts` that has the characters, or else in an installed font."""

    def __init__(
        self, fonts: tuple[Font, ...], tracking: float, language: str, features: tuple[str, ...]
    ) -> None:
        self._fonts = fonts
        self.font = fonts[0]
        self._features = {tag.lstrip("-"): tag[0] != "-" for tag in features}
        self.cap_height = fonts[0].cap_height
        self._tracking = tracking
        self._language = language
        self._chunks: dict[Any, tuple[Word, ...]] = {}
        self._has_notable = False
        self._shape_hyphen = cache(partial(self._shape, "-"))

    def words(self, text: str, notable: list[Word], level: int | None = None) -> list[Word]:
        """The words of a line. Any with a flaw or an installed font are also added to `notable`.

        In a paragraph with right-to-left text, give the `level`. Spaces are then words of their
        own.
        """
        known, new = self._chunks, self._new
        if level is None:
            words: list[Word] = []
            for chunk in (_CHUNK if _SET_APART.search(text) else _PLAIN_CHUNK).findall(text):
                words += known[chunk] if chunk in known else new(chunk, None)
        else:
            chunks = re.findall(r"[^ ]+| +", text)
            words = [w for chunk in chunks for w in known.get((chunk, level)) or new(chunk, level)]
        if self._has_notable:
            notable += filter(_is_notable, words)
        return words

    def _new(self, chunk: str, level: int | None) -> tuple[Word, ...]:
        if len(self._chunks) >= _CACHED_CHUNKS:
            self._chunks.clear()
        units = _break_units(chunk.replace("\t", " "))
        words: list[Word] = []
        for index, unit in enumerate(units, 1):
            plain = unit.replace(SOFT_HYPHEN, "") or unit
            word = self._shape(plain, self._fonts[0], not words and level is None, level or 0)
            if word.flaw:
                words += self._fall_back(plain, level or 0)
            elif plain != unit:
                words += self.divided(word, accumulate(map(len, unit.split(SOFT_HYPHEN)[:-1])))
            else:
                words.append(word)
            words[-1].breaks_after = index < len(units) or unit.endswith(" ")
        self._has_notable = self._has_notable or any(map(_is_notable, words))
        shaped = self._chunks[chunk if level is None else (chunk, level)] = tuple(words)
        return shaped

    def divided(self, word: Word, places: Iterable[int]) -> list[Word]:
        """The word in parts, with a hyphen for a break after so many characters.

        It is shaped whole, so its kerning is kept. It is not divided within a ligature.
        """
        assert word.font
        wanted, ends = set(places), accumulate(map(len, map(_text_of, word.glyphs[:-1])))
        cuts = [at for at, end in enumerate(ends, 1) if end in wanted and word.glyphs[at].text]
        if word.level % 2 or not cuts:
            return [word]
        hyphen, parts = self._shape_hyphen(word.font, False, word.level), []
        for start, end in pairwise([0, *cuts, len(word.glyphs)]):
            glyphs, lead = word.glyphs[start:end], 0.0 if start else word.lead
            advance = lead + sum(map(_advance_of, glyphs)) / word.font.units
            advance += self._tracking * len(glyphs)
            text = "".join(map(_text_of, glyphs))
            parts.append(
                Word(
                    text, word.font, advance, advance, True, glyphs, lead, word.level, hyphen=hyphen
                )
            )
        last = parts[-1]
        last.width -= word.advance - word.width
        last.breaks_after, last.hyphen = word.breaks_after, None
        return parts

    def is_in_any_font(self, letter: str) -> bool:
        return any(font.covers(letter) for font in self._fonts)

    def is_in_own_font(self, letter: str) -> bool:
        """Whether a font that the game has chosen has it, and not just a bundled one."""
        return any(
            font.covers(letter) for font in self._fonts if font.family not in BUNDLED_FAMILIES
        )

    def _font_for(self, letter: str) -> Font:
        first = self._fonts[0]
        own = next((font for font in self._fonts if font.covers(letter)), None)
        if own or not letter.isprintable():
            return own or first
        from cardgen.graphics.installed_fonts import font_with

        return font_with(letter, "Bold" in first.name, self._language) or first

    def _fall_back(self, unit: str, level: int) -> list[Word]:
        stretches = groupby(graphemes(unit, True), self._font_for)
        return [self._shape("".join(letters), font, False, level) for font, letters in stretches]

    def _shape(self, text: str, font: Font, after_space: bool, level: int) -> Word:
        # Shaping after a space keeps the kerning across it, though words are shaped apart.
        after_space = after_space and (text.isascii() or unicodedata.category(text[0])[0] != "M")
        padded = " " + text if after_space else text
        buffer = hb.Buffer()
        buffer.add_codepoints([*map(ord, padded)])
        buffer.guess_segment_properties()
        buffer.direction = "rtl" if level % 2 else "ltr"
        # Spacing would pull apart the letters of a script that joins them.
        tracking = self._tracking if self._tracking and max(text) < "\u0590" else 0.0
        hb.shape(
            font.engine, buffer, _NO_LIGATURES | self._features if tracking else self._features
        )
        infos = buffer.glyph_infos
        untracked = 0 if tracking == self._tracking else round(self._tracking * font.units)
        ids, positions = [*map(_id_of, infos)], map(_position_of, buffer.glyph_positions)
        texts = _texts(padded, [*map(_cluster_of, infos)])
        glyphs = tuple(map(_glyph, ids, positions, texts, repeat(untracked)))
        units, lead = font.units, 0.0
        if after_space and len(glyphs) > 1 and texts[0] == " ":
            space, glyphs = glyphs[0], glyphs[1:]
            lead = (space.advance + untracked - font.engine.get_glyph_h_advance(space.id)) / units
        inked = len(glyphs)
        whole = width = sum(map(_advance_of, glyphs))
        while inked and glyphs[inked - 1].text == " ":
            inked -= 1
            width -= glyphs[inked].advance
        return Word(
            text,
            font,
            lead + width / units + self._tracking * (inked - 1) if inked else 0.0,
            lead + whole / units + self._tracking * len(glyphs),
            False,
            glyphs,
            lead,
            level,
            "" if all(ids) else "".join(glyph.text or text for glyph in glyphs if not glyph.id),
        )


@lru_cache(maxsize=20_000)
def _glyph(id_: int, position: tuple[int, int, int, int], text: str, untracked: int) -> Glyph:
    """Words share their glyphs, which saves most of their memory."""
    dx, dy, advance, _ = position
    return Glyph(id_, advance - untracked, dx, dy, text)


def _texts(text: str, clusters: list[int]) -> Sequence[str]:
    """For each glyph, the text of its cluster if it is the first glyph there."""
    if clusters == [*range(len(text))]:
        return text
    starts = sorted(set(clusters))
    parts = {a: text[a:b] for a, b in zip(starts, [*starts[1:], None], strict=True)}
    return [parts.pop(cluster, "") for cluster in clusters]


def _is_notable(word: Word) -> bool:
    return bool(word.flaw or (word.font and word.font.is_installed))


@lru_cache(maxsize=256)
def shaper(
    fonts: tuple[Font, ...], tracking: float, language: str = "", features: tuple[str, ...] = ()
) -> Shaper:
    """Shared between games, so that a game that is read again has its words ready."""
    return Shaper(fonts, tracking, language, features)


@cache
def _thai_parser() -> Any:
    import budoux

    return budoux.load_default_thai_parser()


def _break_units(chunk: str) -> list[str]:
    """Unicode's break opportunities, less those that strand a scrap, as in "–2" or "s/p"."""
    if chunk.isascii() and (chunk.rstrip(" .,") or "a").isalnum():
        return [chunk]
    if re.search("[\u0e01-\u0e5b]", chunk):
        # Thai has no spaces between words, and Unicode's rules know of no breaks in it.
        return list(_thai_parser().parse(chunk))
    units: list[str] = []
    for unit in line_break_units(chunk):
        strands = units and (
            len(units[-1]) <= _STRANDED_BEFORE or len(unit.strip(" .,;:)")) <= _STRANDED_AFTER
        )
        strands = strands or (units and units[-1][-1] == "/" and len(chunk) < _SHORTEST_ADDRESS)
        # A word is divided at its soft hyphens only after it is shaped.
        if units and (units[-1][-1] == SOFT_HYPHEN or (strands and units[-1][-1] in "/-–—")):
            units[-1] += unit
        else:
            units.append(unit)
    return units
