"""The fonts installed on this machine, by name or as a last resort for a character."""

import os
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

from cardgen.graphics.fonts import Family, Font, covers, has_outlines, name_of

_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.fonts",
    "~/.local/share/fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    "$WINDIR/Fonts",
    "$LOCALAPPDATA/Microsoft/Windows/Fonts",
)
# Han characters are drawn differently in each of these languages.
_REGIONS = {
    "ja": r" JP\b|Hiragino|Yu Gothic|Meiryo",
    "ko": r" KR\b|Malgun|SD Gothic",
    "zh-tw": r" TC\b|JhengHei",
    "zh": r" SC\b|YaHei",
}
_PLAIN_STYLES = {
    **dict.fromkeys(("regular", "book", "roman", "normal"), 0),
    "bold": 1,
    **dict.fromkeys(("italic", "oblique"), 2),
    **dict.fromkeys(("bold italic", "bold oblique"), 3),
}


class _Installed(NamedTuple):
    family: str
    style: int | None
    face: Any
    engine: Any


@cache
def _font_files() -> list[str]:
    """CARDGEN_FONT_PATH, if it is set, takes the place of the usual folders."""
    given = os.environ.get("CARDGEN_FONT_PATH")
    names = _FOLDERS if given is None else filter(None, given.split(os.pathsep))
    folders = (Path(os.path.expandvars(name)).expanduser() for name in names)
    return sorted(
        f"{parent}{os.sep}{name}"
        for folder in folders
        for parent, _, files in os.walk(folder)
        for name in files
        if name.lower().endswith((".ttf", ".otf", ".ttc", ".otc"))
    )


@cache
def _faces_in(path: str) -> list[_Installed]:
    try:
        blob = hb.Blob.from_file_path(path)
    except hb.HarfBuzzError:
        return []
    found = []
    for face in filter(has_outlines, (hb.Face(blob, n) for n in range(hb.Face(blob).count))):
        family = name_of(face, "TYPOGRAPHIC_FAMILY") or name_of(face, "FONT_FAMILY")
        style = name_of(face, "TYPOGRAPHIC_SUBFAMILY") or name_of(face, "FONT_SUBFAMILY")
        if "lastresort" not in family.lower().replace(" ", ""):
            found.append(_Installed(family, _PLAIN_STYLES.get(style.lower()), face, hb.Font(face)))
    return found


def _installed(word: str = "") -> list[_Installed]:
    return [face for path in _font_files() if word in path.casefold() for face in _faces_in(path)]


@cache
def _font(installed: _Installed, bold: bool, is_fallback: bool, slanted: bool = False) -> Font:
    return Font(installed.face, installed.family, bold, is_fallback, slanted)


def family_names() -> list[str]:
    return sorted({installed.family for installed in _installed()})


def installed_family(name: str) -> Family | None:
    # Files are mostly named after their family, which saves opening all the others.
    for word in name.casefold().replace(" ", ""), "":
        members = [each for each in _installed(word) if each.family.casefold() == name.casefold()]
        if {each.style for each in members} >= {0, 1, 2, 3}:
            break
    if not members:
        return None
    styles = {each.style: each for each in reversed(members)}
    regular = styles.get(0, members[0])
    chosen = [styles.get(style) or styles.get(style & 1, regular) for style in range(4)]
    can_slant = 2 not in styles and _font(regular, False, False, False).can_slant
    return Family(
        *(
            _font(each, bool(style & 1), False, can_slant and style > 1)
            for style, each in enumerate(chosen)
        )
    )


@lru_cache(maxsize=16)
def _by_preference(bold: bool, language: str) -> list[_Installed]:
    region = next(
        (pattern for code, pattern in _REGIONS.items() if language.startswith(code)), _REGIONS["zh"]
    )

    def rank(each: _Installed) -> tuple[object, ...]:
        is_special = bool(re.search("Mono|Serif|Nastaliq|Kufi|Display|Looped| UI", each.family))
        is_regional = bool(re.search("|".join(_REGIONS.values()) + r"| HK\b", each.family))
        is_foreign = is_regional and not re.search(region, each.family)
        is_preferred = each.family.startswith(("Noto Sans", "Segoe", "Arial"))
        return (
            each.style not in (0, 1),
            is_special,
            is_foreign,
            not is_preferred,
            each.style != bold,
        )

    return sorted(_installed(), key=rank)


@lru_cache(maxsize=20_000)
def font_with(letter: str, bold: bool, language: str) -> Font | None:
    found = next(
        (each for each in _by_preference(bold, language) if covers(each.engine, letter)), None
    )
    return found and _font(found, bold, True)
