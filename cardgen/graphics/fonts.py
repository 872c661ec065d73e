"""Font files and families."""

import re
import unicodedata
from functools import cache, cached_property
from typing import Any, NamedTuple

import uharfbuzz as hb

from cardgen.base.findings import Problem
from cardgen.base.shipped_files import ASSETS

STYLES = ("regular", "bold", "italic", "bold_italic")
_GOOGLE_STYLES = ("400Regular", "700Bold", "400Regular_Italic", "700Bold_Italic")
BUNDLED_FAMILIES = {
    "Source Sans 3": ("SourceSans3-", ("Regular", "Bold", "It", "BoldIt")),
    "Roboto Condensed": ("RobotoCondensed_", _GOOGLE_STYLES),
    "Alegreya": ("Alegreya_", _GOOGLE_STYLES),
    "Cinzel": ("Cinzel_", _GOOGLE_STYLES[:2] * 2),
}
# The bits of the OS/2 table's fsType that say how a font may be embedded.
_EMBEDDING = 0xF
# Their value for "not at all".
_RESTRICTED = 0x2


class Font:
    """One face. Metrics are in ems. A variable font is fixed at its regular or bold weight."""

    def __init__(
        self,
        face: Any,
        file: str,
        bold: bool = False,
        is_installed: bool = False,
        italic: bool = False,
    ) -> None:
        if not has_outlines(face):
            message = f'"{file}" is not a font with outlines'
            raise Problem("unreadable-font", message, "use a TTF, OTF or TTC file")
        self.family = name_of(face, "TYPOGRAPHIC_FAMILY") or name_of(face, "FONT_FAMILY")
        self.name = re.sub(r"[^A-Za-z0-9-]", "", name_of(face, "POSTSCRIPT_NAME")) or "Font"
        self.is_variable = bool(face.has_var_data)
        self.is_installed = is_installed
        self.can_slant = any(axis.tag in ("ital", "slnt") for axis in face.axis_infos)
        permissions = int.from_bytes(face.reference_table("OS/2").data[8:10])
        self.forbids_embedding = permissions & _EMBEDDING == _RESTRICTED
        if self.is_variable:
            face = _instance(face, bold, italic)
            self.name += ("-Bold" if bold else "") + ("-Italic" if italic else "")
        self.face = face
        self.engine = hb.Font(face)
        self.units = int(face.upem)
        capital = self.engine.get_glyph_extents(self.engine.get_nominal_glyph(ord("H")) or 0)
        self.cap_height = (capital.y_bearing / self.units if capital else 0) or 0.7

    @cached_property
    def features(self) -> frozenset[str]:
        """The OpenType features that it has, such as smcp."""
        return frozenset(
            tag
            for table in ("GSUB", "GPOS")
            for script in range(len(self.face.get_table_script_tags(table)))
            for tag in self.face.get_language_feature_tags(table, script)
        )

    def covers(self, text: str) -> bool:
        return covers(self.engine, text)


def covers(engine: Any, text: str) -> bool:
    """Joiners and variation selectors need no glyph."""
    return all(
        engine.get_nominal_glyph(ord(character))
        or unicodedata.category(character) == "Cf"
        or "\ufe00" <= character <= "\ufe0f"
        for character in text
    )


def has_outlines(face: Any) -> bool:
    tables = set(face.table_tags)
    return bool(tables & {"glyf", "CFF ", "CFF2"}) and not tables & {"COLR", "CBDT", "sbix"}


def name_of(face: Any, which: str) -> str:
    return str(face.get_name(getattr(hb.OTNameIdPredefined, which)) or "")


def _instance(face: Any, bold: bool, italic: bool) -> Any:
    wanted = hb.SubsetInput()
    wanted.keep_everything()
    wanted.flags |= hb.SubsetFlags.DOWNGRADE_CFF2
    wanted.pin_all_axes_to_default(face)
    for axis in face.axis_infos:
        if axis.tag == "wght":
            weight = min(max(700 if bold else 400, axis.min_value), axis.max_value)
            wanted.pin_axis_location(face, "wght", weight)
        elif italic and axis.tag in ("ital", "slnt"):
            # A slant to the right is negative.
            most = axis.max_value if axis.tag == "ital" else axis.min_value
            wanted.pin_axis_location(face, axis.tag, most)
    return hb.subset(face, wanted)


class Family(NamedTuple):
    regular: Font
    bold: Font
    italic: Font
    bold_italic: Font

    def font(self, bold: bool, italic: bool) -> Font:
        if bold:
            return self.bold_italic if italic else self.bold
        return self.italic if italic else self.regular


def family_in(data: bytes, file: str, index: int = 0) -> Family:
    """One file as a whole family. `index` picks a face from a collection."""
    face = hb.Face(data, index)
    regular = Font(face, file)
    bold = Font(face, file, True) if regular.is_variable else regular
    if not regular.can_slant:
        return Family(regular, bold, regular, bold)
    return Family(regular, bold, Font(face, file, italic=True), Font(face, file, True, italic=True))


@cache
def bundled_family(name: str) -> Family:
    stem, styles = BUNDLED_FAMILIES[name]
    files = {style: ASSETS / "fonts" / f"{stem}{style}.ttf" for style in styles}
    fonts = {style: Font(hb.Face(file.read_bytes()), file.name) for style, file in files.items()}
    return Family(*(fonts[style] for style in styles))
