"""Rebuild cardgen/assets/icons/game-makers.tsv, which says who made each icon in game.zip.

usage: python tools/pack_icon_makers.py CLONE_OF_GITHUB_GAME_ICONS_ICONS

That repository has a folder for each maker. Two makers may have an icon of one name, and a few
icons have been renamed, so in those cases the maker is the one whose picture matches.
"""

import io
import re
import sys
import zipfile
from collections import defaultdict
from functools import cache
from pathlib import Path

import resvg_py
from PIL import Image, ImageChops, ImageStat

from cardgen.base.shipped_files import ASSETS

# Of 255: the mean difference below which two small pictures are the same.
SAME = 4
# The later cards of one series are newer than the repository. This is the folder of the earlier
# ones, and the one in the later ones' addresses at game-icons.net.
ONLY_ON_THE_SITE = {"tarot-": "caro-asercion"}


def letters(text: str) -> str:
    return re.sub(r"[^a-z0-9]", "", text.lower())


def maker_of(folder: str, licence: str) -> str:
    """As the licence spells the name."""
    names = re.findall(r"^- (.+?)(?:,.*| - CC0)?$", licence, re.MULTILINE)
    spelt = (name for name in names if letters(folder).startswith(letters(name)))
    return next(spelt, folder.replace("-", " "))


@cache
def picture(svg: str) -> Image.Image:
    """White on black, as the repository has them."""
    data = resvg_py.svg_to_bytes(svg.replace("currentColor", "#fff"), width=48, background="#000")
    return Image.open(io.BytesIO(bytes(data))).convert("L")


def folder_of(name: str, svg: str, files: dict[str, list[Path]]) -> str:
    if len(files.get(name, ())) == 1:
        return files[name][0].parent.name

    def difference(file: Path) -> float:
        unlike = ImageChops.difference(picture(svg), picture(file.read_text()))
        return ImageStat.Stat(unlike).mean[0]

    best = min(files.get(name) or (file for own in files.values() for file in own), key=difference)
    if difference(best) < SAME:
        return best.parent.name
    for start, folder in ONLY_ON_THE_SITE.items():
        if name.startswith(start):
            return folder
    raise SystemExit(f"no maker has a picture like {name}")


def main(clone: Path) -> None:
    files, made = defaultdict(list), defaultdict(list)
    for file in sorted(clone.glob("*/*.svg")):
        if file.parent.name != "badges":
            files[file.stem].append(file)
    licence = (clone / "license.txt").read_text("utf-8")
    with zipfile.ZipFile(ASSETS / "icons" / "game.zip") as archive:
        for member in archive.namelist():
            name = member.removesuffix(".svg")
            folder = folder_of(name, archive.read(member).decode(), files)
            made[maker_of(folder, licence)].append(name)
    lines = (f"{maker}\t{' '.join(names)}\n" for maker, names in sorted(made.items()))
    (ASSETS / "icons" / "game-makers.tsv").write_text("".join(lines), "utf-8")
    print(f"{sum(map(len, made.values()))} icons by {len(made)} makers")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
