"""Rebuild cardgen/assets/icons/game.zip and emoji.zip from the unpacked npm packages.

usage: python tools/pack_iconify.py GAME_ICONS_DIR FLUENT_EMOJI_FLAT_DIR

Each picture is an SVG in a zip file, so that only those that are used are ever read.
"""

import json
import sys
import zipfile
from pathlib import Path

from cardgen.base.shipped_files import ASSETS

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{body}</svg>'


def pictures(package: Path) -> dict[str, str]:
    collection = json.loads((package / "icons.json").read_text("utf-8"))
    own = {name: SVG.format_map(collection | icon) for name, icon in collection["icons"].items()}
    return own | {name: own[alias["parent"]] for name, alias in collection["aliases"].items()}


def emoji(package: Path) -> dict[str, str]:
    """By code points, such as 1f9d9-200d-2642."""
    named, codes = pictures(package), json.loads((package / "chars.json").read_text("utf-8"))
    # A see-through group would have to be drawn as a bitmap, where see-through fills need not.
    return {
        code: named[name].replace(" opacity=", " fill-opacity=") for code, name in codes.items()
    }


def pack(name: str, files: dict[str, str]) -> None:
    with zipfile.ZipFile(ASSETS / "icons" / f"{name}.zip", "w") as archive:
        for key, svg in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(f"{key}.svg"), svg, zipfile.ZIP_DEFLATED, 9)
    print(f"{name}: {len(files)} pictures")


if __name__ == "__main__":
    pack("game", pictures(Path(sys.argv[1])))
    pack("emoji", emoji(Path(sys.argv[2])))
