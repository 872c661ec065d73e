"""Rebuild cardgen/assets/icons/*.tsv from the unpacked npm packages.

usage: python tools/pack_icons.py HEALTHICONS_DIR MDI_SVG_DIR

Parsing SVG takes milliseconds an icon, so the bundled sets are stored as ready outlines.
"""

import json
import re
import sys
from pathlib import Path

from cardgen.base.shipped_files import ASSETS
from cardgen.graphics.frame import Drawing, Shape
from cardgen.layout.art.svg.reading import read_svg

GENERAL_TAGS = {
    "Agriculture", "Animal", "Clothing", "Emoji", "Food / Drink", "Gaming / RPG",
    "Hardware / Tools", "Health / Beauty", "Holiday", "Medical / Hospital", "Nature",
    "People / Family", "Places", "Religion", "Science", "Shape", "Sport",
    "Transportation + Other", "Transportation + Water", "Weather",
}  # fmt: skip
GENERAL_NAMES = Path(__file__).with_name("general_icons.txt").read_text().split()
TRADEMARK = re.compile(r"logo|microsoft|nintendo|sony|google|pokemon|pokeball|pac-man|one-up")


def health_icons(package: Path) -> dict[str, Path]:
    icons: dict[str, Path] = {}
    for file in sorted((package / "public/icons/svg/filled").rglob("*.svg")):
        name = file.stem.lower().replace("_", "-")
        if re.fullmatch(r"[a-z0-9-]{2,}", name):
            icons[f"{name}-{file.parent.name}" if name in icons else name] = file
    return icons


def general_icons(package: Path) -> dict[str, Path]:
    names = set(GENERAL_NAMES)
    for icon in json.loads((package / "meta.json").read_text()):
        wanted = GENERAL_TAGS & set(icon["tags"]) and "Brand / Logo" not in icon["tags"]
        if wanted and not icon["deprecated"] and not icon["name"].endswith("-outline"):
            names.add(icon["name"])
    return {name: package / "svg" / f"{name}.svg" for name in names}


def pack(name: str, icons: dict[str, Path]) -> None:
    lines = []
    for icon, file in sorted(icons.items()):
        art = read_svg(file.read_bytes(), file.name)
        shapes = [s for s in getattr(art, "items", ()) if isinstance(s, Shape) and s.tinted]
        flat = isinstance(art, Drawing) and len(shapes) == len(art.items)
        flat = flat and not any(shape.stroke for shape in shapes)
        if TRADEMARK.search(icon) or not isinstance(art, Drawing) or not flat:
            print(f"left out: {name}/{icon}")
            continue
        outlines = [shape.path.notation + ("*" if shape.even_odd else "") for shape in shapes]
        lines.append("\t".join([icon, f"{max(art.width, art.height):g}", *outlines]) + "\n")
    (ASSETS / "icons" / f"{name}.tsv").write_text("".join(lines), "utf-8")
    print(f"{name}: {len(lines)} icons")


if __name__ == "__main__":
    pack("health", health_icons(Path(sys.argv[1])))
    pack("general", general_icons(Path(sys.argv[2])))
