"""Fonts embedded as subsets, with glyph ids for codes, so that any shaped glyph can be drawn."""

import hashlib
from functools import cached_property, lru_cache
from itertools import groupby
from typing import Any, NamedTuple

import uharfbuzz as hb

from cardgen.graphics.fonts import Font
from cardgen.graphics.geometry import number
from cardgen.graphics.glyphs import Glyph, Word
from cardgen.output.pdf.objects import array, deflate, dictionary, stream, string

_CACHED_WORDS = 50_000
_UNUSED_TABLES = ("GSUB", "GPOS", "GDEF", "BASE", "STAT", "kern", "gasp", "DSIG", "meta")
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class GlyphsUsed(NamedTuple):
    """The digest of a font, and what each of its glyphs was used to mean."""

    font: bytes
    meanings: dict[int, str]


@lru_cache(maxsize=64)
def _digest(font: Font) -> bytes:
    return hashlib.sha256(font.face.blob.data).digest() + font.name.encode()


class EmbeddedFont:
    """Notes each glyph that it encodes. Embed it only after the last page is painted."""

    def __init__(self, font: Font) -> None:
        self._words: dict[Word, str] = {}
        self._glyphs: dict[Glyph, str] = {}
        self.font = font
        self._is_cff = "CFF " in font.face.table_tags
        self._meanings: dict[int, str] = {}

    @property
    def used(self) -> GlyphsUsed:
        return GlyphsUsed(_digest(self.font), self._meanings)

    def taking_on(self, used: GlyphsUsed) -> "EmbeddedFont":
        """This one, with those glyphs too; or a copy, if one of them means something else here."""
        agrees = all(self._meanings.get(id_, text) == text for id_, text in used.meanings.items())
        font = self if agrees else EmbeddedFont(self.font)
        font._meanings |= used.meanings
        return font

    def encode(self, words: list[Word], size: float) -> list[str]:
        """Each word as part of a TJ array."""
        known = self._words
        return [known[word] if word in known else self._word(word, size) for word in words]

    def _word(self, word: Word, size: float) -> str:
        known = self._glyphs
        try:
            piece, is_plain = "".join(map(known.__getitem__, word.glyphs)), True
        except KeyError:
            piece = "".join(known.get(glyph) or self._glyph(glyph, size) for glyph in word.glyphs)
            is_plain = all(glyph in known for glyph in word.glyphs)
        if word.lead:
            piece = number(round(-word.lead * 1000, 1)) + piece
        if not is_plain and any(self._meanings[g.id] != g.text or not g.text for g in word.glyphs):
            # A glyph is mapped to one text, and a cluster has several glyphs, so
            # the word says what it reads as.
            piece = f"]TJ/Span<</ActualText{string(word.text)}>>BDC[{piece}]TJ EMC["
        if not piece.endswith(">"):
            piece += " "
        if is_plain or not any(glyph.dy for glyph in word.glyphs):
            if len(self._words) >= _CACHED_WORDS:
                self._words.clear()
            self._words[word] = piece
        return piece

    def _glyph(self, glyph: Glyph, size: float) -> str:
        """A plain glyph is remembered: one that means its own text, and is not raised."""
        meaning = self._meanings.setdefault(glyph.id, glyph.text)
        per_mille = 1000 / self.font.units
        code = f"<{glyph.id:04X}>"
        if glyph.dy:
            code = f"]TJ {number(glyph.dy * size / self.font.units)} Ts[{code}]TJ 0 Ts["
        if glyph.dx:
            code = f" {number(round(-glyph.dx * per_mille, 1))}{code}"
        short = self.font.engine.get_glyph_h_advance(glyph.id) + glyph.dx - glyph.advance
        code += number(round(short * per_mille, 1)) if short else ""
        if glyph.text and glyph.text == meaning and not glyph.dy:
            self._glyphs[glyph] = code
        return code

    @cached_property
    def _subset(self) -> bytes:
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(self._meanings)
        wanted.drop_table_tag_set.update(int.from_bytes(tag.encode()) for tag in _UNUSED_TABLES)
        flags = hb.SubsetFlags
        wanted.flags = flags.RETAIN_GIDS | flags.NO_HINTING | flags.NOTDEF_OUTLINE
        wanted.flags |= flags.CFF_IDENTITY_CHARSET
        subset = hb.subset(self.font.face, wanted)
        return bytes((subset.reference_table("CFF ") if self._is_cff else subset.blob).data)

    def pdf_object(self, document: Any) -> Any:
        font, program = self.font, self._subset
        tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(program).digest()[:6])
        name = f"/{tag}+{font.name}"
        extents = font.engine.get_font_extents("ltr")
        ascent, descent = (round(y * 1000 / font.units) for y in extents[:2])
        descriptor = dictionary(
            Type="/FontDescriptor",
            FontName=name,
            Flags=4,
            FontBBox=array([-1000, descent, 2000, ascent]),
            ItalicAngle=0,
            Ascent=ascent,
            Descent=descent,
            CapHeight=round(font.cap_height * 1000),
            StemV=80,
        )
        if self._is_cff:
            descriptor["FontFile3"] = stream(deflate(program), Subtype="/CIDFontType0C")
        else:
            descriptor["FontFile2"] = stream(deflate(program), Length1=len(program))
        glyphs = dictionary(
            Type="/Font",
            Subtype="/CIDFontType0" if self._is_cff else "/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo="<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>",
            FontDescriptor=document.Reference(descriptor),
            W=self._widths(),
            **{} if self._is_cff else {"CIDToGIDMap": "/Identity"},
        )
        return dictionary(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=array([document.Reference(glyphs)]),
            ToUnicode=stream(deflate(self._to_unicode())),
        )

    def _widths(self) -> str:
        advance, scale = self.font.engine.get_glyph_h_advance, 1000 / self.font.units
        runs = []
        for _, run in groupby(enumerate(sorted(self._meanings)), lambda pair: pair[1] - pair[0]):
            ids = [glyph for _, glyph in run]
            runs.append(f"{ids[0]}[{' '.join(number(advance(glyph) * scale) for glyph in ids)}]")
        return f"[{' '.join(runs)}]"

    def _to_unicode(self) -> str:
        pairs = [
            f"<{glyph:04X}> {string(text).replace('<FEFF', '<')}"
            for glyph, text in sorted(self._meanings.items())
            if text
        ]
        # A CMap allows a hundred mappings to a section.
        sections = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
        lines = (
            f"{len(part)} beginbfchar\n" + "\n".join(part) + "\nendbfchar" for part in sections
        )
        return _CMAP.format("\n".join(lines))
